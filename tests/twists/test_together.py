"""What holds for any set of twists."""

import ast
import re
import runpy
from pathlib import Path

import pytest

import greedysnake
from greedysnake import TWISTS, Game, Replay, Rules, Snake
from greedysnake.bots import Autopilot

SCRIPT = runpy.run_path(str(Path(__file__).parents[1] / "parity/scripts/twists.py"))
new_game, steps, describe = SCRIPT["new_game"], SCRIPT["steps"], SCRIPT["describe"]
CASES = range(140)  # 66 pairs, then larger sets


def check_the_board(game):
    board, width = game.board, game.rules.width
    cells = [(x, y) for y in range(board.height) for x in range(width)]
    for snake in game.snakes:
        counts = [0] * len(cells)
        for x, y in snake.body if snake.alive else ():
            assert board.contains((x, y))
            counts[y * width + x] += 1
        assert counts == [board.segments(snake.seat, cell) for cell in cells]
        assert snake.score >= 0
    covered = {cell for snake in game.living for cell in snake.body}
    free = {cell for cell in cells if cell not in covered and not board.is_wall(cell)}
    assert free == {cell for cell in cells if board.is_free(cell)}
    assert board.free_cells == len(free)
    assert len({food.cell for food in game.food} & free) == len(game.food)


def is_plain(value):
    if isinstance(value, tuple):
        return all(is_plain(item) for item in value)
    return value is None or isinstance(value, int | str)


def test_every_pair_plays_and_replays_alike_online():
    script = runpy.run_path(str(Path(__file__).parents[1] / "parity/scripts/pairs.py"))
    replays = [line.split()[0] for c in script["CASES"] for line in script["run"](c).splitlines()]
    assert len({Replay.parse(text).rules.twists for text in replays}) == 276


@pytest.mark.parametrize("case", CASES)
def test_a_game_stays_sound_and_its_replay_ends_the_same(case):
    game = new_game(case)
    for _ in steps(game):
        check_the_board(game)
    assert describe(Replay.parse(str(game.replay())).run()) == describe(game)
    for thing in game.twists + game.food:
        for value in vars(thing).values():
            assert is_plain(tuple(value) if isinstance(value, list | set) else value)


@pytest.mark.parametrize("case", CASES[66:86])
def test_copies_and_views_are_games_of_their_own(case):
    game = new_game(case)
    for _ in steps(game):
        if game.tick % 30 == 10:
            before = describe(game)
            for twin in (game.copy(), game.view(0)):
                list(zip(range(8), steps(twin), strict=False))
            assert describe(game) == before
    assert describe(game) == SCRIPT["run"](case).partition("\n")[2]


@pytest.mark.parametrize("case", [c for c in CASES[:100] if len(new_game(c).snakes) > 1])
def test_the_order_of_snakes_and_twists_does_not_matter(case):
    game = new_game(case)
    other = Game(
        game.rules.replace(twists=game.rules.twists[::-1]),
        game.seed,
        snakes=[Snake(snake.body, snake.direction) for snake in game.snakes[::-1]],
    )
    for _ in steps(game):
        other.step(*[snake.stride.direction for snake in game.snakes[::-1]])
        ours, theirs = [
            [(list(s.body), s.direction, s.score, s.death) for s in snakes]
            for snakes in (game.snakes, other.snakes[::-1])
        ]
        assert ours == theirs


@pytest.mark.parametrize("twists", [*[[name] for name in TWISTS], list(TWISTS)], ids="+".join)
def test_the_autopilot_eats(twists):
    game, pilot, meals = Game(Rules(10, 10, twists=twists), 1), Autopilot(), 0
    while not game.over and game.tick < 120:
        game.step(pilot.move(game, game.snakes[0]))
        meals += game.snakes[0].stride.food is not None
    assert meals > 0


def test_the_core_names_no_twist():
    modules = list((Path(greedysnake.__file__).parent / "engine").glob("*.py"))
    assert len(modules) > 10
    for module in modules:
        code = ast.unparse(ast.parse(module.read_text(encoding="utf-8")))
        named = re.findall(r"(?:twists\.|')([a-z]+)(?:'| import)", code)
        assert not set(named) & set(TWISTS), module.name
