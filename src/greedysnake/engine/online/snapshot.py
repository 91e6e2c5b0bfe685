"""All of a game but its seed and its history, as data that JSON can carry."""

from __future__ import annotations

from binascii import hexlify, unhexlify
from typing import TYPE_CHECKING

from ..body import Body
from ..clone import recast
from ..direction import DIRECTIONS
from ..food import Food
from ..opening import pack_start, unpack_start
from ..start import Start
from .games import ClientGame

if TYPE_CHECKING:
    from typing import Any

    from ..board import Board
    from ..game import Game


def take_snapshot(game: Game) -> dict[str, Any]:
    """Equal for equal games. Cells are written as y * width + x."""
    width = game.rules.width
    start = Start(game.rules, 0, game.start.snakes, [])
    return {
        "start": hexlify(pack_start(start)).decode(),
        "rule_fields": dict(game.start.rule_fields),
        "tick": game.tick,
        "over": game.over,
        "snakes": [
            {
                "body": [y * width + x for x, y in snake.body],
                "direction": DIRECTIONS.index(snake.direction),
                "score": snake.score,
                "death": snake.death,
                "killer": snake.killer,
            }
            for snake in game.snakes
        ],
        "food": [dict(food.__dict__) for food in game.food],
        "twists": [dict(twist.copy().__dict__) for twist in game.twists],
        "walls": _raised_walls(game) if game.twists else [],
    }


def restore_snapshot(snapshot: dict[str, Any]) -> ClientGame:
    start = unpack_start(unhexlify(snapshot["start"]))
    start.rule_fields = snapshot["rule_fields"]
    game = recast(start.new_game(), ClientGame)
    board, width = game.board, game.rules.width
    game.tick, game.over = snapshot["tick"], snapshot["over"]
    for snake, facts in zip(game.snakes, snapshot["snakes"]):
        for cell in snake.body:
            board.uncover(snake.seat, cell)
        snake.body = Body([(index % width, index // width) for index in facts["body"]])
        snake.direction = DIRECTIONS[facts["direction"]]
        snake.score, snake.death, snake.killer = facts["score"], facts["death"], facts["killer"]
        for cell in snake.body if snake.alive else ():
            board.cover(snake.seat, cell)
    game.living = [snake for snake in game.snakes if snake.alive]
    game.food = [Food(facts["cell"]) for facts in snapshot["food"]]
    for food, facts in zip(game.food, snapshot["food"]):
        for name, value in facts.items():
            setattr(food, name, _as_tuples(value))
    for twist, facts in zip(game.twists, snapshot["twists"]):
        for name, value in facts.items():
            setattr(twist, name, list(_as_tuples(value)) if isinstance(value, list) else value)
    _raise_walls(board, snapshot["walls"])
    return game


def _raised_walls(game: Game) -> list[tuple[int, int, int]]:
    """The cells where twists have added to the walls in the rules."""
    board = game.board
    walls, lasting, given = board.walls, board.lasting_walls, game.rules.wall_map
    if bytes(walls) == given:
        return []
    return [(i, lasting[i], count) for i, count in enumerate(walls) if count != given[i]]


def _raise_walls(board: Board, walls: list[list[int]]) -> None:
    for index, is_lasting, count in walls:
        cell = (index % board.width, index // board.width)
        if is_lasting:
            board.add_wall(cell)
        for _ in range(count - is_lasting):
            board.block(cell)


def _as_tuples(value: Any) -> Any:
    """JSON turns every tuple into a list."""
    return tuple([_as_tuples(item) for item in value]) if isinstance(value, list) else value
