"""All of a game but its seed and its history, as data that JSON can carry."""

from __future__ import annotations

from binascii import hexlify, unhexlify
from typing import TYPE_CHECKING

from ..board import Board
from ..body import Body
from ..clone import recast
from ..opening import pack_start, unpack_start
from ..plain import PlainReader, PlainWriter
from ..rule_fields import read_rule_fields, write_rule_fields
from ..start import Start
from ..state import owners
from .games import ClientGame

if TYPE_CHECKING:
    from typing import Any

    from ..game import Game


def take_snapshot(game: Game) -> dict[str, Any]:
    """Equal for equal games. Bodies' cells are written as y * width + x."""
    width, writer = game.rules.width, PlainWriter(owners(game))
    start = Start(game.rules, 0, game.start.snakes, [])
    start.rule_fields = game.start.rule_fields
    return {
        "start": hexlify(pack_start(start)).decode(),
        "rule_fields": write_rule_fields(start),
        "tick": game.tick,
        "over": game.over,
        "apples_eaten": game.apples_eaten,
        "bodies": [[y * width + x for x, y in snake.body] for snake in game.snakes],
        "snakes": [writer.whole(snake, but=("body", "stride")) for snake in game.snakes],
        "twists": [writer.attributes(twist) for twist in game.twists],
        "food": [writer.whole(food) for food in game.food],
        "pieces": [writer.whole(piece) for piece in game.pieces],
        "walls": _raised_walls(game) if game.twists or game.pieces else [],
    }


def restore_snapshot(snapshot: dict[str, Any]) -> ClientGame:
    start = unpack_start(unhexlify(snapshot["start"]))
    read_rule_fields(start, snapshot["rule_fields"])
    game = recast(start.new_game(), ClientGame)
    reader, width = PlainReader(start.rules.twist_classes), start.rules.width
    game.board = Board(game.rules, len(game.snakes))  # without what twists did as they began
    game.tick, game.over = snapshot["tick"], snapshot["over"]
    game.apples_eaten = snapshot["apples_eaten"]
    # First every object, since any may refer to any other.
    game.twists = [object.__new__(type(twist)) for twist in game.twists]
    game.snakes, game.food, game.pieces = [
        [reader.blank(name) for name, _ in snapshot[kind]] for kind in ("snakes", "food", "pieces")
    ]
    reader.known = dict(enumerate(owners(game)))
    things = [facts for _, facts in snapshot["food"] + snapshot["pieces"]]
    all_facts = [facts for _, facts in snapshot["snakes"]] + snapshot["twists"] + things
    for owner, facts in zip(owners(game)[2:], all_facts):
        reader.fill(owner, facts)
    for snake, body in zip(game.snakes, snapshot["bodies"]):
        snake.body, snake.stride = Body([(index % width, index // width) for index in body]), None
        for cell in snake.body if snake.alive else ():
            game.board.cover(snake.seat, cell)
    game.living = [snake for snake in game.snakes if snake.alive]
    _raise_walls(game.board, snapshot["walls"])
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
