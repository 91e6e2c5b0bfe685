"""Teams, lives, coming back, remains, joins and leaves."""

import json
import pickle
import random

import pytest

from greedysnake import (
    DIRECTIONS,
    DOWN,
    LEFT,
    RIGHT,
    TWISTS,
    UP,
    Food,
    Game,
    Replay,
    Rules,
    Snake,
    Terms,
    Twist,
    TwistError,
    check_twist,
)
from greedysnake.bots import RIVALS, Autopilot
from greedysnake.engine import names
from greedysnake.engine.envelope import UnreadableError
from greedysnake.engine.online.games import PredictedGame, ServerGame
from greedysnake.engine.online.snapshot import restore_snapshot, take_snapshot
from greedysnake.engine.remains import MOST, remains_in

OPEN = Rules(30, 20, apples=0)
FIELD = Terms(lives=0, remains=2)


def straight(head, way, length=3):
    return Snake([(head[0] - way.dx * n, head[1] - way.dy * n) for n in range(length)], way)


def meeting(kind, food=(), **terms):
    """Snake 0 is about to meet snake 1, and snake 2 is far away."""
    other = {"body": ((6, 4), UP), "head": ((7, 5), LEFT), "swap": ((6, 5), LEFT)}[kind]
    snakes = [straight((5, 5), RIGHT), straight(*other), straight((5, 15), RIGHT)]
    return Game(OPEN, snakes=snakes, food=[Food(cell) for cell in food], terms=Terms(**terms))


def deaths(game):
    return [snake.death for snake in game.snakes]


def lay(game, seat, head, way):
    """Put a snake somewhere by hand."""
    snake = game.snakes[seat]
    for cell in snake.body:
        game.board.uncover(seat, cell)
    snake.body, snake.direction = straight(head, way).body, way
    for cell in snake.body:
        game.board.cover(seat, cell)


@pytest.mark.parametrize("kind", ["body", "head", "swap"])
def test_team_mates_pass_through_each_other_and_rivals_do_not(kind):
    mates, rivals = meeting(kind, teams=[0, 0, 1]), meeting(kind, teams=[0, 1, 0])
    for game in (mates, rivals):
        for _ in range(4):
            game.over or game.step()
    assert deaths(mates) == [None] * 3
    assert sum(mates.board.load) == 9
    assert deaths(rivals)[0] == ("head-on" if kind == "head" else "snake")


def test_team_mates_on_one_apple_both_eat():
    game = meeting("head", food=[(6, 5)], teams=[0, 0, 1])
    game.step()
    assert ([snake.score for snake in game.snakes], game.food) == ([1, 1, 0], [])


def test_the_last_team_standing_wins_as_its_best_snake():
    game = Game(OPEN, players=4, terms=Terms(teams=[0, 1, 0, 1]))
    game.snakes[2].score, game.snakes[1].score = 2, 9
    for seat in (2, 1, 3):
        assert not game.over
        game.kill(game.snakes[seat], "test")
    assert game.winner is game.snakes[2]


@pytest.mark.parametrize(("scores", "winner"), [((2, 3, 2, 0), 0), ((1, 2, 1, 0), None)])
def test_at_the_last_step_the_team_with_most_points_wins(scores, winner):
    game = Game(OPEN, players=4, terms=Terms(teams=[0, 1, 0, 1], last_step=2))
    for snake, score in zip(game.snakes, scores, strict=True):
        snake.score = score
    game.step()
    assert not game.over
    game.step()
    assert game.over
    assert (game.winner and game.winner.seat) == winner


def test_a_snake_comes_back_after_the_wait_with_its_score_until_its_lives_are_gone():
    game = meeting("body", lives=[2, 9, 9], wait=2, safe=2)
    snake = game.snakes[0]
    snake.score = 5
    game.step()
    assert (game.seats[0].lives, game.seats[0].deaths, game.seats[1].kills) == (1, 1, 1)
    seen = []
    for _ in range(4):
        game.step()
        seen.append((snake.alive, game.is_protected(snake)))
    assert seen == [(False, False), (True, True), (True, True), (True, False)]
    assert (snake.score, len(snake.body), game.living[0]) == (5, 3, snake)
    game.kill(snake, "test")
    assert (game.seats[0].is_in, game.seats[0].back_at, game.over) == (False, None, False)


@pytest.mark.parametrize("protected", [0, 1])
@pytest.mark.parametrize(("safe", "death"), [(1, None), (0, "snake")])
def test_a_protected_snake_neither_dies_of_another_nor_kills_it(protected, safe, death):
    game = Game(OPEN, players=2, terms=Terms(lives=2, wait=0, safe=safe))
    game.kill(game.snakes[protected], "test")
    game.step()
    lay(game, 0, (5, 5), RIGHT)
    lay(game, 1, (6, 4), UP)
    game.step()
    assert [game.seats[0].deaths - (protected == 0), game.snakes[1].death] == [bool(death), None]


def test_a_lone_snake_has_lives_too_and_the_autopilot_plays_them():
    game, pilot = Game(Rules(12, 10), terms=Terms(lives=3, wait=1)), Autopilot()
    while not game.over:
        snake = game.snakes[0]
        game.step(pilot.move(game, snake) if snake.alive else None)
        if game.tick % 30 == 0:
            game.kill(snake, "test")
    assert (game.tick, game.won, game.seats[0].deaths) == (90, False, 3)
    assert str(Replay.parse(str(game.replay())).run()) == str(game)


def test_a_snake_comes_back_far_from_heads_with_a_clear_run_and_anywhere():
    game, heads = Game(Rules(40, 30), players=6, terms=Terms(lives=0, wait=0)), set()
    for _ in range(100):
        game.kill(game.snakes[0], "test")
        game.step()
        snake, board = game.snakes[0], game.board
        (x, y), way = snake.head, snake.direction
        assert all(board.span(snake.head, other.head) >= 5 for other in game.living[1:])
        newer = [other.seat for other in game.living[1:] if other.stride is None]
        ahead = [(x + way.dx * n, y + way.dy * n) for n in range(1, 9)]
        assert all(set(board.seats_at(c)) <= set(newer) and not board.is_wall(c) for c in ahead)
        heads.add((x // 20, y // 15))
    assert len(heads) == 4


def test_with_no_room_a_snake_waits_and_the_game_goes_on():
    walls = [(x, y) for x in range(4) for y in range(4) if y or x > 2]
    game = Game(Rules(4, 4, walls=walls, apples=0), snakes=[Snake([(0, 0)])], terms=FIELD)
    for _ in range(30):
        game.step(UP)
    assert (game.living, game.over, game.seats[0].is_in) == ([], False, True)


def test_the_dead_turn_into_food_that_takes_no_apples_place():
    snakes = [straight((9, 0), RIGHT, 5), straight((5, 15), RIGHT)]
    game = Game(OPEN.replace(apples=2), snakes=snakes, food=[], terms=FIELD)
    game.step(UP)
    assert [(f.cell, f.seat) for f in remains_in(game)] == [((9, 0), 0), ((7, 0), 0), ((5, 0), 0)]
    assert [food.kind for food in game.food].count("apple") == 2


@pytest.mark.parametrize(("side", "most"), [(80, MOST), (24, 72)])
def test_remains_are_bounded_and_the_newest_stay(side, most):
    snakes = [straight((side - 1, y), RIGHT, side) for y in range(12)]
    game = Game(Rules(side, side, apples=0), snakes=snakes, terms=Terms(lives=0, remains=1))
    game.step()
    assert (len(game.food), game.food[-1].cell) == (most, (0, 11))


def test_a_seat_is_left_and_joined():
    game = Game(OPEN, players=3, terms=Terms(lives=2, remains=1))
    game.leave(2)
    game.leave(2)
    game.step()
    assert (game.food, "c" in str(game), game.seats[2].is_taken) == ([], False, False)
    game.snakes[1].score = 4
    game.leave(1)
    assert game.winner is game.snakes[0]
    game.join(1)
    game.step()
    assert (game.over, game.snakes[1].score, len(game.food)) == (False, 0, 3)
    assert game.is_protected(game.snakes[1])
    with pytest.raises(ValueError, match="seat 1 is taken"):
        game.join(1)
    with pytest.raises(ValueError, match="seat must be a whole number from 0 to 2"):
        game.leave(-1)
    with pytest.raises(ValueError, match="rivals or terms"):
        Game(OPEN).leave(0)


def test_with_unlimited_lives_an_empty_field_goes_on_whatever_its_twists():
    game = Game(Rules(16, 12, twists=TWISTS), players=2, terms=Terms(lives=0, last_step=95))
    game.leave(0)
    game.leave(1)
    while not game.over:
        game.step()
    assert (game.tick, game.winner) == (95, None)


@pytest.mark.parametrize("size", [(80, 60), (80, 56), (40, 90), (200, 40)])
def test_forty_start_in_pairs_with_time_to_react(size):
    game = Game(Rules(*size), players=40)
    for left, right in zip(game.snakes[::2], game.snakes[1::2], strict=True):
        assert right.head == (size[0] - 1 - left.head[0], size[1] - 1 - left.head[1])
    for _ in range(8):
        game.step()
    assert len(game.living) == 40


@pytest.mark.parametrize(
    ("terms", "words"),
    [
        ({"teams": [0]}, "teams has 1 numbers, but there are 2 seats"),
        ({"teams": 2}, "teams must be a list"),
        ({"teams": [0, 40]}, "a team must be"),
        ({"lives": [1, 2, 3]}, "lives has 3 numbers"),
        ({"lives": True}, "lives must be a whole number"),
        ({"lives": "3"}, "lives must be a whole number"),
        ({"wait": -1}, "wait must be"),
        ({"last_step": 1.5}, "last_step must be"),
    ],
)
def test_bad_terms_name_their_cause(terms, words):
    with pytest.raises(ValueError, match=words):
        Game(OPEN, players=2, terms=Terms(**terms))


def stirred(twists, seed, steps):
    """Random play, with comings and goings in any order. Yields before each step."""
    luck = random.Random(seed)
    terms = Terms(teams=[0, 1, 0, 1, 2], lives=0, wait=seed % 3, safe=3, remains=1 + seed % 2)
    rules = Rules(16, 13, wrap=seed % 4 == 0, apples=4, twists=twists)
    game = ServerGame.of(Game(rules, seed, players=5, terms=terms))
    for _ in range(steps):
        while luck.random() < 0.2:
            seat = luck.choice([0, 0, 0, 1, 2, 3, 4])
            if not game.seats[seat].is_taken:
                game.join(seat)
            elif luck.random() < 0.6:
                game.leave(seat)
            else:
                game.kill(game.snakes[seat], "test")
        safe = [[w for w in DIRECTIONS if game.is_safe(s, w)] or [None] for s in game.snakes]
        yield game, [luck.choice(ways) for ways in safe]


@pytest.mark.parametrize(("seed", "twist"), list(enumerate([*sorted(TWISTS), None])))
def test_a_client_and_a_replay_follow_a_field(seed, twist):
    for game, moves in stirred([twist] if twist else TWISTS, seed, 100):
        is_followed = game.tick % 5 == 0
        if is_followed:
            client = restore_snapshot(json.loads(json.dumps(take_snapshot(game))))
            before = take_snapshot(game)
            game.view(1).step()
            assert take_snapshot(game) == before
        game.step(*moves)
        luck = game.take_luck()
        if is_followed:
            client.luck = luck
            client.step(*moves)
            assert (take_snapshot(client), client.luck) == (take_snapshot(game), [])
        cells = [(s.seat, cell) for s in game.living for cell in s.body]
        assert sum(game.board.load) - sum(game.board.walls) == len(cells)
        assert all(game.board.segments(*it) == cells.count(it) for it in cells)
    replay = Replay.parse(str(game.replay()))
    assert replay == game.replay() == pickle.loads(pickle.dumps(replay))
    assert take_snapshot(replay.run()) == take_snapshot(game)
    assert any(seat.born_at for seat in game.seats)


def test_a_prediction_passes_through_a_team_mate_and_brings_nobody_back():
    game = meeting("body", teams=[0, 0, 1], lives=2, wait=0)
    game.kill(game.snakes[2], "test")
    guess = PredictedGame.of(game, 0)
    guess.step()
    assert (guess.tick, guess.over, deaths(guess)) == (1, False, [None, None, "test"])


def test_a_plain_match_may_be_left_and_a_seat_joined_first_begins_empty():
    game = Game(OPEN, players=3)
    game.leave(1)
    game.step()
    game.join(1)
    game.step()
    replay = game.replay()
    assert (replay.leaves, replay.joins, replay.start.terms) == ([(0, 1)], [(1, 1)], None)
    replay.leaves = []
    assert str(Replay.parse(str(replay)).run()) == str(game)


@pytest.mark.parametrize(
    "fields",
    [
        {"teams": "0"},
        {"teams": "0,x"},
        {"lives": "1,100"},
        {"respawn": "5"},
        {"remains": "-1"},
        {"last-step": "1"},
        {"leaves": "1 2"},
        {"leaves": "1 0 more"},
        {"leaves": "2 0\n1 1"},
        {"joins": "9 0"},
        {"joins": "1 0\n1 0"},
    ],
)
def test_a_damaged_field_is_refused(fields):
    game = Game(OPEN, players=2)
    game.step()
    game.step()
    replay = game.replay()
    replay.start.rule_fields.update(fields)
    with pytest.raises(UnreadableError) as refusal:
        Replay.parse(str(replay)).run()
    assert refusal.value.reason in ("altered", "strayed")


def test_names_travel_in_a_replay_as_one_line_each():
    replay = Game(OPEN, players=2).replay()
    names.write_names(replay, [(0, 0, 'A "蛇"\\'), (5, 0, "B\x1b[2J\nb")], ["赤", "Blue"])
    replay = Replay.parse(str(replay))
    assert [names.names_at(replay, tick) for tick in (4, 5)] == [['A "蛇"\\', ""], ["B [2J b", ""]]
    assert names.read_team_names(replay) == ["赤", "Blue"]


@pytest.mark.parametrize("text", ["", "{}", "[1]", '[[0,2,"x"]]', "[[0,0,0]]", "[" * 100_000])
def test_damaged_names_read_as_none(text):
    replay = Game(OPEN, players=2).replay()
    replay.fields = {"names": text, "team-names": text}
    assert names.read_names(replay) == names.read_team_names(replay) == []


class Fuse(Twist):
    def begin(self, game):
        self.left = [12] * len(game.snakes)

    def moved(self, game, _):
        for snake in game.living:
            self.left[snake.seat] -= 1
            if self.left[snake.seat] <= 0:
                game.kill(snake, "fuse")


class NewFuse(Fuse):
    def spawned(self, _, snake):
        self.left[snake.seat] = 12


class Leader(Twist):
    def plan(self, game, _):
        self.best = max(snake.score for snake in game.living)


def test_check_twist_finds_twists_for_which_the_dead_stay_dead():
    with pytest.raises(TwistError, match=r"dies of 'fuse' each time .* `spawned`"):
        check_twist(Fuse, steps=40)
    with pytest.raises(TwistError, match=r"(?s)Leader\.plan crashed.*die and come back"):
        check_twist(Leader, steps=8)
    check_twist(NewFuse, steps=40)


@pytest.mark.parametrize("strength", sorted(RIVALS))
def test_a_rival_gets_out_through_a_team_mate(strength):
    snakes = [
        straight((5, 0), RIGHT),
        Snake([(3, 1), (4, 1), (5, 1), (6, 1), (6, 0), (7, 0), (8, 0)], LEFT),
    ]
    rules = OPEN.replace(walls=[(7, 1)])
    game = Game(
        rules,
        snakes=[*snakes, straight((5, 15), RIGHT)],
        food=[Food((5, 3))],
        terms=Terms(teams=[0, 0, 1]),
    )
    moves = [RIVALS[strength](seed).move(game, game.snakes[0]) for seed in range(8)]
    assert DOWN in moves  # with a rival there, it would run straight on


def test_hard_hunts_neither_a_team_mate_nor_a_protected_snake():
    def move(**terms):
        snakes = [straight((15, 10), RIGHT, 8), straight((16, 14), DOWN), straight((2, 19), RIGHT)]
        game = Game(OPEN, snakes=snakes, food=[Food((15, 2))], terms=Terms(**terms))
        if "safe" in terms:
            game.seats[1] = game.seats[1].replace(safe_until=5)
        return RIVALS["hard"](1).move(game, snakes[0])

    assert move() is not UP
    assert move(teams=[0, 0, 0]) is UP
    assert move(teams=[0, 1, 0], safe=5) is UP
