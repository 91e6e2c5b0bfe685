"""Bots play twists and pieces that they have never heard of."""

import ast
import re
from pathlib import Path

import pytest

from greedysnake import LEFT, RIGHT, TWISTS, UP, Food, Game, Rules, Snake, bots
from greedysnake.bots import RIVALS, Autopilot, Hard, Normal
from greedysnake.engine.piece import Piece, Warp
from greedysnake.engine.twist import Twist

every_bot = pytest.mark.parametrize("bot", [*RIVALS.values(), Autopilot])
careful_bots = pytest.mark.parametrize("bot", [Normal, Hard, Autopilot])


class Lava(Piece):
    def entered(self, game, snake):
        game.kill(snake, "lava")


class Ratchet(Piece):
    def blocks(self, _game, _snake, direction):
        return direction is not LEFT


class Checkpoint(Twist):
    cell = (1, 6)

    def goals(self, _game, _snake, _cells):
        return [self.cell]

    def moved(self, game, _strides):
        if game.snakes[0].head == self.cell:
            game.snakes[0].score += 1
            self.cell = (7 - self.cell[0], 7 - self.cell[1])


class FromBelow(Twist):
    def guards(self, _game, _snake, _food, direction):
        return direction is not UP


class Fence(Twist):
    def judge(self, _game, strides):
        for stride in strides:
            if stride.target == (3, 3):
                stride.death = "fence"


class Ghost(Twist):
    def crosses(self, _game, snake, other, _cell):
        return snake is other


def play(game, bot, steps, points=1):
    snake = game.snakes[0]
    while not game.over and game.tick < steps and snake.score < points:
        game.step(bot.move(game, snake))
    return snake


def corridor(twists=(), pieces=(), apple=(6, 3), walls=()):
    """The apple is straight ahead, past (3, 3)."""
    rules, snake = Rules(8, 8, twists=twists, walls=walls), Snake([(2, 3), (1, 3), (0, 3)])
    return Game(rules, snakes=[snake], food=[Food(apple)], pieces=pieces)


@every_bot
@pytest.mark.parametrize(
    "pieces",
    [[Piece((3, 3), solid=True)], [Lava((3, 3))], [Ratchet((3, 3))], [Warp((3, 3)), Warp((7, 0))]],
    ids=repr,
)
def test_it_goes_round_a_piece_that_kills(bot, pieces):
    assert play(corridor(pieces=pieces), bot(), 100).score == 1


@every_bot
def test_it_heeds_a_twist_that_only_judges(bot):
    assert play(corridor([Fence]), bot(), 100).score == 1


@every_bot
def test_it_takes_guarded_food_from_the_open_side(bot):
    assert play(corridor([FromBelow]), bot(), 200).score == 1


@careful_bots
def test_it_heads_for_goals_that_are_not_food(bot):
    assert play(Game(Rules(8, 8, apples=0, twists=[Checkpoint])), bot(), 80, 5).score == 5


@every_bot
def test_solid_pieces_make_a_dead_end(bot):
    pieces = [Piece(cell, solid=True) for cell in [(3, 2), (3, 4), (4, 3)]]
    game = corridor(pieces=pieces, apple=(3, 3))
    assert bot().move(game, game.snakes[0]) is not RIGHT


@every_bot
def test_it_crosses_a_body_where_it_may(bot):
    snake = Snake([(0, 0), (0, 1), (1, 1), (1, 0), (2, 0)], UP)
    assert play(Game(Rules(6, 6, apples=0, twists=[Ghost]), snakes=[snake]), bot(), 10).alive


@every_bot
def test_it_does_not_follow_a_tail_that_stays(bot):
    snake = Snake([(1, 0), (1, 1), (2, 1), (2, 0)], UP)
    game = Game(Rules(6, 6), snakes=[snake], food=[Food((4, 0))])
    game.snakes[0].owed = 1
    assert bot().move(game, game.snakes[0]) is LEFT


def test_the_autopilot_takes_a_warp_through_a_wall():
    walls, warps = [(4, y) for y in range(8)], [Warp((1, 6)), Warp((6, 6))]
    assert play(corridor(pieces=warps, walls=walls), Autopilot(), 12).score == 1


def test_the_autopilot_explores_the_dark_without_peeking():
    def route(apple, steps):
        game = Game(Rules(40, 40, twists=["dark"]), snakes=[Snake([(20, 20)])], food=[Food(apple)])
        return play(game, Autopilot(), steps)

    assert route((0, 0), 8).head == route((39, 39), 8).head
    assert route((0, 0), 600).score == route((39, 39), 600).score == 1


@pytest.mark.parametrize("twist", TWISTS)
def test_the_autopilot_gets_far_with_each_twist(twist):
    snake = play(Game(Rules.preset("classic", twists=[twist]), 1), Autopilot(), 600, 12)
    assert snake.score >= 12 or len(snake.body) >= 144


def test_no_bot_names_a_twist():
    modules = list(Path(bots.__file__).parent.rglob("*.py"))
    assert len(modules) > 10
    for module in modules:
        for node in ast.walk(ast.parse(module.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Constant):
                assert node.value not in TWISTS, module.name
            if isinstance(node, ast.ImportFrom):
                assert not re.search(r"\btwists\b", node.module or ""), module.name
