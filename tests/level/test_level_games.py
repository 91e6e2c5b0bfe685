"""What a level means, alone and in a match."""

import itertools
import random

import pytest

from greedysnake import DOWN, LEFT, RIGHT, TWISTS, UP, Food, Game, Level, Replay, Rules, Snake
from greedysnake.engine.level import LevelError
from greedysnake.play.lineup import Contestant
from greedysnake.play.match.plan import MatchPlan
from greedysnake.play.settings import Settings
from greedysnake.play.storage.records import BEST, Record
from support.fake_tab import FakeTab

LANE = ["..>.*.*.", "........", "........", "........"]
YARD = ["..>.........", "............", "....##..*...", "....##......"] + ["." * 12] * 4


def played(level, steps):
    game = level.new_game()
    for _ in range(steps):
        game.step()
    return game


def test_snakes_lie_back_over_plain_floor_in_reading_order():
    game = Level(["...>.", "#.>..", "*>...", ">...v"]).new_game(players=5)
    assert [len(snake.body) for snake in game.snakes] == [3, 2, 1, 1, 3]
    assert [snake.direction for snake in game.snakes] == [RIGHT] * 4 + [DOWN]


def test_placed_apples_are_not_restocked_and_clear_the_level():
    level = Level(LANE)
    assert (level.progress(played(level, 2)), level.is_complete(played(level, 3))) == (
        (1, 2),
        False,
    )
    assert (played(level, 4).food, level.is_complete(played(level, 4))) == ([], True)


@pytest.mark.parametrize(
    ("rows", "options"),
    [
        (["####", "#>##", "####", "####"], {}),
        (["####", "#>#*", "###.", "####"], {}),
        (["..>#", "####", "####", "####"], {"twists": ["zen"]}),
        (["...>", "####", "####", "####"], {}),
        (["*>##", "####", "####", "####"], {"goal": 3}),
        (["#>##", "####", "....", ">..."], {}),
        (["#####", "#####", ".>...", "#####", "#####"], {"twists": ["mirror"]}),
    ],
)
def test_a_start_with_no_first_step_is_refused(rows, options):
    with pytest.raises(LevelError) as caught:
        Level(rows, **options)
    x, y = caught.value.cell
    assert (caught.value.reason, rows[y][x]) == ("stuck", ">")


@pytest.mark.parametrize("options", [{"wrap": True}, {"twists": ["zen"]}])
def test_the_rules_may_open_a_dead_end(options):
    assert played(Level(["...>", "####", "####", "####"], **options), 1).living


def test_only_levels_with_no_first_step_are_refused_as_stuck():
    chance, verdicts = random.Random(3), []
    for _ in range(300):
        cells = chance.choices("#*.", [5, 1, 3], k=25)
        x, y = chance.randrange(5), chance.randrange(5)
        cells[5 * y + x] = ">"
        rows = ["".join(cells[at : at + 5]) for at in range(0, 25, 5)]
        options = {"wrap": chance.random() < 0.3, "twists": chance.choice([[], ["mirror"]])}
        body = [
            (x, y),
            *itertools.takewhile(
                lambda cell, rows=rows: cell[0] >= 0 and rows[cell[1]][cell[0]] == ".",
                [(x - 1, y), (x - 2, y)],
            ),
        ]
        walls, food = ([(i % 5, i // 5) for i in range(25) if cells[i] == c] for c in "#*")
        rules = Rules(5, 5, apples=0, walls=walls, **options)
        start = Game(rules, snakes=[Snake(body)], food=[Food(cell) for cell in food])
        tries = [start.copy() for _ in range(3)]
        for game, move in zip(tries, (UP, RIGHT, DOWN), strict=True):
            game.step(move)
        try:
            reason = Level(rows, **options) and ""
        except LevelError as error:
            reason = error.reason
        verdicts.append(reason == "stuck")
        assert verdicts[-1] != any(game.living for game in tries), rows
    assert 30 < sum(verdicts) < 270


def circle(level, steps):
    game = level.new_game()
    while game.tick < steps and not game.over:
        game.step((DOWN, LEFT, UP, RIGHT)[game.tick % 4])
    return game


def test_apples_that_a_ring_walls_in_are_not_eaten():
    rows = ["*......*", *["........"] * 2, "....>...", *["........"] * 3, "*......*"]
    level = Level(rows, twists=["closing"])
    game = circle(level, 90)
    assert (game.tick, level.progress(game), level.is_complete(game)) == (90, (0, 4), False)


def test_a_board_that_closes_round_the_snake_completes_nothing():
    rows = ["*.......", "#.>#####", *["########"] * 6]
    level = Level(rows, goal=9, twists=["closing"])
    game = level.new_game()
    game.tick = 89
    game.step(UP)
    assert game.won
    assert not level.is_complete(game)


def test_filling_the_board_completes_a_level_whose_goal_is_out_of_reach():
    level = Level([">*##"] + ["####"] * 3, goal=9)
    assert level.is_complete(played(level, 1))


@pytest.mark.parametrize(("twist", "steps"), [("portals", 5), ("poison", 9), ("bonus", 9)])
def test_only_placed_apples_count_and_a_pair_of_portals_is_two(twist, steps):
    level = Level([">*********..", *["." * 12] * 5], twists=[twist])
    game, done = level.new_game(), []
    while not level.is_complete(game):
        game.step()
        done.append(level.progress(game)[0])
        assert done[-1] == 9 - len([food for food in game.food if food.kind == "apple"])
    assert (done[-1], len(done)) == (9, steps)


def test_shedding_gives_no_apple_back():
    level = Level(["..>**...", "........", "........", ".......*"])
    game = level.lay_out(level.rules.replace(bite="shed"), 0, [3])
    for move in (RIGHT, RIGHT, DOWN, LEFT, UP):
        game.step(move)
    assert (game.snakes[0].score, level.progress(game)) == (0, (2, 3))


def test_a_goal_restocks_once_the_placed_apples_run_out():
    level = Level(LANE, goal=3)
    assert [food.cell for food in played(level, 2).food] == [(6, 0)]
    game = played(level, 4)
    assert (len(game.food), level.progress(game), level.is_complete(game)) == (1, (2, 3), False)


def test_with_neither_it_is_endless():
    level = Level([">..."] + ["...."] * 3)
    game = level.new_game()
    assert (len(game.food), level.progress(game), level.is_complete(game)) == (1, (0, 0), False)


def test_closed_rooms_are_wall_unless_wrap_a_portal_or_a_snake_leads_there():
    rows = [">.#.", "..#.", "..#.", "..#."]
    assert len(Level(rows).rules.walls) == 8
    assert len(Level(rows, wrap=True).rules.walls) == 4
    assert played(Level([">*#.", "..#*", *rows[2:]], twists=["portals"]), 1).snakes[0].head == (
        3,
        1,
    )
    duel = Level([">.#v", *rows[1:]])
    assert [len(duel.new_game(players=count).rules.walls) for count in (1, 2)] == [8, 4]


def test_further_seats_keep_off_the_food_and_it_is_restocked():
    game = Level(YARD).new_game(players=8)
    assert (len(game.living), game.food[0].cell, game.rules.apples) == (8, (8, 2), 1)
    with pytest.raises(LevelError, match="no room for 3"):
        Level([">.##"] + ["####"] * 3).new_game(players=3)


def test_the_best_is_the_quickest_win_at_any_pace():
    level, tab = Level(LANE, "Lane", speed=100), FakeTab()
    for turn, relaxed in ((DOWN, False), (RIGHT, True), (DOWN, False)):
        tab = FakeTab(tab.device, "?preset=neon#level=" + level.link_text(), touch=relaxed)
        session = tab.session
        assert (session.interval, session.settings["shape"]) == (130 if relaxed else 100, "round")
        tab.mode.turn(turn)
        tab.wind(lambda session=session: session.finished)
        assert session.state == ("won" if relaxed else "over")
    (best,) = tab.records.bests()
    assert (best.is_won, best.steps, best.item["title"]) == (True, 4, "Lane")
    for steps, kept in ((5, 4), (3, 3)):
        tab.records.offer_best(Record(BEST, best.name, {**best.item, "steps": steps}))
        assert tab.reload().mode.best.steps == kept


@pytest.mark.parametrize("twist", sorted(TWISTS))
def test_rivals_play_a_round_on_a_level_with_a_twist(twist):
    lineup = [Contestant(seat, "easy") for seat in range(3)]
    plan = MatchPlan(
        Settings("classic", {"twists": (twist,)}), lineup, 2, Level(YARD, twists=["bonus"])
    )
    session = FakeTab(address="?seed=3#match=" + plan.as_query()).session
    session.start()
    while not session.finished and session.game.tick < 60:
        session.advance(200)
    assert set(session.game.rules.twists) == {twist, "bonus"}
    assert len(session.game.rules.walls) == 4
    assert str(Replay.parse(str(session.replay())).run()) == str(session.game)


def test_a_match_that_does_not_fit_its_level_cannot_start():
    lineup = [Contestant(seat, "easy") for seat in range(3)]
    assert MatchPlan(Settings(), lineup, 1, Level([">.##"] + ["####"] * 3)).flaw() == "no-room"
