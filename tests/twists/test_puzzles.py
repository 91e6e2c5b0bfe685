"""Keys, crates, mines, arrows, shields and magnet keep their promises."""

import pytest

from engine.positions import moves
from greedysnake import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Food, Game, Replay, Rules, Snake
from greedysnake.bots import RIVALS
from greedysnake.engine.level import Level
from greedysnake.engine.twists.arrows import Arrow
from greedysnake.engine.twists.crates import Crate, Mark
from greedysnake.engine.twists.keys import Key, lock_of
from greedysnake.engine.twists.mines import FUSE, Mine
from greedysnake.engine.twists.shields import shielded_sides

NAMES = ["keys", "crates", "mines", "arrows", "shields", "magnet"]


def placed(twists, *things, rival=None, **rules):
    """A snake whose head is on (2, 4), heading right."""
    return Game(
        Rules(12, 9, twists=twists.split(), **{"apples": 0, **rules}),
        snakes=[Snake([(2, 4), (1, 4)])] + ([rival] if rival else []),
        food=[thing for thing in things if isinstance(thing, Food)],
        pieces=[thing for thing in things if not isinstance(thing, Food)],
    )


def play(game, arrows):
    for move in moves(arrows):
        game.step(move)
    assert str(Replay.parse(str(game.replay())).run()) == str(game)
    return game.snakes[0]


def cells(game, kind):
    return [thing.cell for thing in game.pieces + game.food if isinstance(thing, kind)]


def test_a_locked_apple_kills_and_its_key_opens_it():
    game = placed("keys", Food((4, 4)), Key((3, 5)))
    assert (str(game).split()[4], game.goals(game.snakes[0])) == (".o>.&.......", [(3, 5)])
    assert play(game.copy(), "--").death == "keys"
    assert (play(game, "v>>^").score, game.pieces) == (1, [])


def test_placed_keys_are_dealt_to_apples_in_reading_order():
    apples = [Food((9, 1)), Food((1, 2)), Food((5, 7))]
    game = placed("keys", Key((0, 8)), Key((3, 4)), *apples)
    assert [lock_of(food) for food in game.food] == [1, 2, 1]
    play(game, "-")
    assert [lock_of(food) for food in game.food] == [0, 2, 0]


def test_a_placed_key_comes_back_for_the_next_apple():
    game = placed("keys", Key((3, 4)), Food((4, 4)), apples=1)
    assert play(game, "--").score == 1
    assert (cells(game, Key), lock_of(game.food[0])) == ([(3, 4)], 1)


def test_a_key_that_is_walled_up_opens_its_apple():
    game = placed("keys", Key((8, 8)), Food((9, 4)))
    game.board.add_wall((8, 8))
    game.step()
    assert (game.pieces, lock_of(game.food[0])) == ([], 0)


def test_only_the_portal_that_is_entered_has_to_be_open():
    game = placed("keys portals", Key((3, 4)), Key((0, 8)), Food((4, 4)), Food((8, 6)))
    assert (play(game.copy(), "--").head, play(game, "vv>>>>>>").death) == ((8, 6), "keys")


def test_a_crate_on_a_mark_releases_the_apple_that_it_held():
    game = placed("crates", Crate((4, 4)), Mark((6, 4)), apples=1)
    assert (game.goals(game.snakes[0]), game.goals(play(game, "-"))) == ([(3, 4)], [(4, 4)])
    assert game.food == []
    play(game, "--")
    assert (game.pieces, cells(game, Food)) == ([], [(6, 4)])
    assert play(game, "-").score == 1


@pytest.mark.parametrize(
    ("walls", "route"), [([(6, 4)], "---"), ([], "-^>vvvv")], ids=["at a wall", "along an edge"]
)
def test_a_crate_that_is_stuck_comes_back_and_harms_nobody(walls, route):
    game = placed("crates", Crate((4, 4)), Mark((5, 1)), walls=walls)
    play(game, route[:-1])
    assert cells(game, Crate) != [(4, 4)]
    assert (play(game, route[-1]).alive, cells(game, Crate)) == (True, [(4, 4)])


def test_a_crate_that_cannot_reach_a_mark_holds_no_apple_back():
    game = placed("crates", Crate((0, 0)), Mark((5, 1)), apples=1)
    play(game, "-")
    assert len(game.food) == 1


def test_a_dealt_crate_that_breaks_is_dealt_afresh():
    game = Game(Rules(twists=["crates"]), 1)
    crate = game.pieces[1]
    crate.cell = game.landing(game.snakes[0].head, RIGHT)
    game.board.block(game.landing(crate.cell, RIGHT))
    game.step()
    assert ([piece.kind for piece in game.pieces], game.food) == (["mark", "crate"], [])
    assert crate not in game.pieces


def test_a_mine_lets_a_snake_go_straight_by():
    game = placed("mines", Mine((5, 3)))
    play(game, "-")
    assert str(game).split()[3] == "...66M66...."
    assert (play(game, "-" * FUSE).alive, game.pieces) == (True, [])


@pytest.mark.parametrize(("twists", "death"), [("mines", "mine"), ("mines zen", None)])
def test_a_blast_takes_a_head_that_lingers(twists, death):
    game = placed(twists, Mine((5, 3)))
    snake = play(game, "----^")
    assert [game.is_safe(snake, way) for way in (UP, RIGHT)] == [False, True]
    play(game, "^")
    assert [game.is_safe(snake, way) for way in (LEFT, UP, RIGHT)] == [False, False, False]
    assert play(game, "<").death == death


def test_a_blast_lights_the_next_mine_and_a_mine_is_solid():
    game = placed("mines", Mine((5, 3)), Mine((5, 1)))
    play(game, "-" * (FUSE + 1))
    assert [mine.fuse for mine in game.pieces] == [FUSE]
    assert play(placed("mines", Mine((4, 4))), "--").death == "mine"


def test_a_head_that_jumps_beside_a_mine_gets_the_whole_count():
    game = placed("mines portals", Mine((9, 1), fuse=2), Food((3, 4)), Food((8, 2)))
    assert (play(game, "-").head, game.pieces[0].fuse) == ((8, 2), FUSE)


@pytest.mark.parametrize("way", DIRECTIONS)
def test_an_arrow_kills_only_against_its_direction(way):
    game = placed("arrows", Arrow((3, 4), direction=way))
    assert play(game, "-").death == ("arrow" if way is LEFT else None)
    assert len(game.pieces) == 1


def test_a_flip_never_turns_a_snake_against_an_arrow():
    game = placed("arrows flip", Food((3, 4)), Arrow((0, 4)))
    assert play(game, "--").alive


@pytest.mark.parametrize(("side", "death"), [("left", "shields"), ("right", None), ("up", None)])
def test_a_shield_guards_its_own_side(side, death):
    game = placed("shields", Food((4, 4)))
    game.food[0].shields = (side,)
    assert {"left": ">|*", "right": "*|", "up": "....-...."}[side] in str(game)
    game.step(), game.step()
    assert game.snakes[0].death == death


def test_an_apple_that_is_shut_in_loses_its_shields():
    game = placed("shields", Food((8, 1)), wrap=True, walls=[(8, 2)])
    game.food[0].shields = ("up", "left", "right")
    for _ in range(10):
        game.step()
    assert shielded_sides(game.food[0]) == ()


@pytest.mark.parametrize(("apple", "score"), [((6, 2), 1), ((6, 7), 1), ((6, 8), 0)])
def test_the_magnet_brings_in_an_apple_within_reach(apple, score):
    assert play(placed("magnet", Food(apple)), "-" * 7).score == score


def test_the_magnet_pulls_across_a_wrapped_edge_but_not_through_walls():
    assert play(placed("magnet", Food((2, 8)), wrap=True), "^^^^").score == 1
    walled = placed("magnet", Food((6, 2)), walls=[(x, 3) for x in range(12)])
    assert play(walled, "-" * 8).score == 0


def test_an_apple_between_two_magnets_stays():
    game = placed("magnet", Food((4, 2)), rival=Snake([(2, 0), (1, 0)]))
    game.step()
    assert cells(game, Food) == [(4, 2)]


def test_the_magnet_leaves_poison_alone():
    toadstool = Food((5, 5))
    toadstool.points = -2
    game = placed("magnet", toadstool)
    game.step()
    assert cells(game, Food) == [(5, 5)]


def test_a_level_places_every_piece():
    text = "twists: keys crates mines arrows\n\n.>.kcxm*\nURDL....\n........\n........"
    game = Level.parse(text).new_game()
    assert str(game).split()[:2] == ["o>.kcxm&", "URDL...."]
    assert [piece.direction for piece in game.pieces[-4:]] == [UP, RIGHT, DOWN, LEFT]


def dangers_near(game, snake):
    """The ways into cells that kill, within two cells of the head."""
    near = [t.cell for t in game.pieces + game.food if game.board.span(t.cell, snake.head) < 3]
    return [(cell, way) for cell in near for way in DIRECTIONS if game.obstacle(snake, cell, way)]


@pytest.mark.parametrize("other", ["drift", "magnet", "portals", "crates", "closing"])
@pytest.mark.parametrize("name", ["keys", "mines", "arrows", "shields"])
def test_no_danger_appears_beside_a_head(name, other):
    game = Game(Rules(apples=5, wrap=other == "drift", twists=[name, other]), 1, players=2)
    bot, met = RIVALS["easy"](1), 0
    while not game.over and game.tick < 120:
        before = game.copy()
        game.step(*[bot.move(game, snake) if snake.alive else None for snake in game.snakes])
        for snake in game.living:
            for cell, way in dangers_near(game, snake):
                met += 1
                assert before.obstacle(before.snakes[snake.seat], cell, way)
    assert met


@pytest.mark.parametrize("name", NAMES)
def test_a_nearly_full_board_gets_ordinary_apples_and_is_won(name):
    lane = [(x if y % 2 == 0 else 7 - x, y) for y in range(8) for x in range(8)]
    game = Game(Rules(8, 8, apples=99, twists=[name]), snakes=[Snake(lane[51::-1])])
    assert (game.pieces, len(game.food)) == ([], 12)
    while not game.over:
        head = game.snakes[0].head
        game.step(game.board.direction_between(head, lane[lane.index(head) + 1]))
    assert game.won


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(("size", "apples", "players"), [(4, 1, 1), (16, 0, 8), (16, 99, 8)])
def test_any_board_plays_and_replays(name, size, apples, players):
    game = Game(Rules(size, size, apples=apples, wrap=True, twists=[name]), 2, players=players)
    bot = RIVALS["easy"](2)
    while not game.over and game.tick < 20:
        game.step(*[bot.move(game, snake) if snake.alive else None for snake in game.snakes])
    assert bool(game.apples_eaten) == bool(apples)
    assert str(Replay.parse(str(game.replay())).run()) == str(game)


@pytest.mark.parametrize("name", ["keys", "shields"])
def test_an_apple_placed_by_hand_stays_where_it_is_when_its_turn_comes(name):
    game = placed(name + " sequence", Food((3, 4)), Food((5, 4)))
    assert play(game, "---").score == 2
