"""Asking a twist, its food and its pieces all that may be asked, to see that nothing changes."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from ..engine.direction import DIRECTIONS
from ..engine.game import Game
from ..engine.piece import Piece
from ..engine.sketch import Sketch
from ..engine.snake import Snake, Stride
from ..engine.thing import Thing
from ..engine.twist import Twist
from .facts import Facts
from .twist_code import TwistError


def ask_questions(game: Game) -> None:
    before, luck = Facts(game), game._random.state
    for owners, hook, choices in _questions(game):
        for kind in dict.fromkeys(map(type, owners)):
            if getattr(kind, hook) in [
                getattr(k, hook, None) for k in (Twist, Piece, Thing, Snake)
            ]:
                continue
            for owner, *arguments in product([o for o in owners if type(o) is kind], *choices):
                getattr(owner, hook)(*arguments)
            changed = "the game's luck" * (game._random.state != luck)
            if changed := changed or before.difference(Facts(game)):
                fault = f"{kind.__name__}.{hook} changes {changed}"
                raise TwistError(f"{fault}, but it may be asked at any time: do that in `moved`")


def _questions(game: Game) -> Iterator[tuple[list[Any], str, list[Any]]]:
    """Who is asked, the hook, and the choices for each of its arguments."""
    twists, snakes = game.twists, game.living
    near = [game.landing(snake.head, way) for snake in snakes for way in DIRECTIONS]
    things = [thing.cell for thing in [*game.food, *game.pieces]]
    cells = [cell for cell in near + things if game.board.contains(cell)]
    yield game.pieces, "leads_to", [[game], DIRECTIONS]
    yield game.pieces, "blocks", [[game], snakes, DIRECTIONS]
    yield [*game.food, *game.pieces, *snakes], "draw", [[Sketch()]]
    yield twists, "guards", [[game], snakes, game.food, DIRECTIONS]
    yield twists, "goals", [[game], snakes, [[food.cell for food in game.food]]]
    yield twists, "urges", [[game], snakes]
    yield twists, "is_gap", [[game], cells]
    yield twists, "crosses", [[game], snakes, snakes, cells]
    yield twists, "threatens", [[game], snakes, cells]
    yield twists, "threat_area", [[game], snakes]
    yield twists, "hides", [[game], snakes, cells]
    yield twists, "sight", [[game], snakes]
    yield twists, "sketch", [[game]]
    yield twists, "winner", [[game], [None, *snakes]]
    yield twists, "judge", [[game], [_strides(game, turn) for turn in range(3)]]


def _strides(game: Game, turn: int) -> list[Stride]:
    """Moves that are never made. The turn to the left is fatal, so that deaths are judged too."""
    strides = []
    for snake in game.living:
        way = (snake.direction, snake.direction.right, snake.direction.left)[turn]
        target = game.landing(snake.head, way)
        strides.append(Stride(snake, way, target, game.food_at(target)))
        strides[-1].death = "wall" if turn == 2 or game.board.is_wall(target) else None
    return strides
