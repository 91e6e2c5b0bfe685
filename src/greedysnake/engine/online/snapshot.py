"""All of a game but its seed and its history, as data that JSON can carry."""

from __future__ import annotations

from binascii import hexlify, unhexlify
from typing import TYPE_CHECKING

from ..board import Board
from ..body import Body
from ..clone import recast
from ..direction import DIRECTIONS
from ..food import Food
from ..opening import pack_start, unpack_start
from ..plain import CLASSES, PlainReader, PlainWriter
from ..remains import Remains
from ..rule_fields import read_rule_fields, write_rule_fields
from ..start import Start
from ..state import owners
from .games import ClientGame

if TYPE_CHECKING:
    from typing import Any

    from ..game import Game
    from ..snake import Snake

_SEAT = ("is_taken", "lives", "back_at", "born_at", "safe_until", "deaths", "kills")
CLASSES[Remains.__name__] = Remains


def take_snapshot(game: Game) -> dict[str, Any]:
    """Equal for equal games. Bodies' cells are written as y * width + x."""
    width, writer = game.rules.width, PlainWriter(owners(game))
    start = Start(game.rules, 0, game.start.snakes, [])
    start.rule_fields, start.pieces = game.start.rule_fields, game.start.pieces
    start.terms = game.terms
    return {
        "start": hexlify(pack_start(start)).decode(),
        "rule_fields": write_rule_fields(start),
        "tick": game.tick,
        "over": game.over,
        "apples_eaten": game.apples_eaten,
        "snakes": [_write_snake(writer, snake, width) for snake in game.snakes],
        "twists": [_swap_arrays(writer.attributes(t), "list", "tuple") for t in game.twists],
        "food": [_write_food(writer, food) for food in game.food],
        "pieces": [_write(writer, piece) for piece in game.pieces],
        "walls": _raised_walls(game) if game.twists or game.pieces else [],
        "seats": [[getattr(seat, name) for name in _SEAT] for seat in game.seats],
        "fallen": sorted(game.referee.fallen) if game.referee else [],
    }


def restore_snapshot(snapshot: dict[str, Any]) -> ClientGame:
    start = unpack_start(unhexlify(snapshot["start"]))
    read_rule_fields(start, snapshot["rule_fields"])
    game = recast(start.new_game(), ClientGame)
    reader, width = PlainReader(start.rules.twist_classes), start.rules.width
    game.board = Board(game.rules)  # without what twists did as they began
    game.tick, game.over = snapshot["tick"], snapshot["over"]
    game.apples_eaten = snapshot["apples_eaten"]
    # First every object, since any may refer to any other.
    game.twists = [object.__new__(type(twist)) for twist in game.twists]
    game.snakes, game.food, game.pieces = [
        [reader.blank(facts["class"]) for facts in snapshot[kind]]
        for kind in ("snakes", "food", "pieces")
    ]
    reader.known = dict(enumerate(owners(game)))
    twists = [_swap_arrays(facts, "tuple", "list") for facts in snapshot["twists"]]
    all_facts = snapshot["snakes"] + twists + snapshot["food"] + snapshot["pieces"]
    for owner, facts in zip(owners(game)[2:], all_facts):
        skipped = ["class", "inherited"] + facts.get("inherited", [])
        reader.fill(owner, {name: facts[name] for name in facts if name not in skipped})
    for snake, facts in zip(game.snakes, snapshot["snakes"]):
        snake.body = Body([(index % width, index // width) for index in facts["body"]])
        snake.direction, snake.stride = DIRECTIONS[facts["direction"]], None
        for cell in snake.body if snake.alive else ():
            game.board.cover(snake.seat, cell)
    game.living = [snake for snake in game.snakes if snake.alive]
    _raise_walls(game.board, snapshot["walls"])
    if game.referee:
        seats = [dict(zip(_SEAT, values)) for values in snapshot["seats"]]
        game.referee.restore(seats, snapshot["fallen"])
    return game


def _write(writer: PlainWriter, owner: object, but: tuple[str, ...] = ()) -> dict[str, Any]:
    name, facts = writer.whole(owner, but)
    return dict(facts, **{"class": name})


def _write_snake(writer: PlainWriter, snake: Snake, width: int) -> dict[str, Any]:
    facts = _write(writer, snake, but=("body", "direction", "stride"))
    facts["body"] = [y * width + x for x, y in snake.body]
    facts["direction"] = DIRECTIONS.index(snake.direction)
    return facts


def _write_food(writer: PlainWriter, food: Food) -> dict[str, Any]:
    """With what its class gives it, for a client that lacks the class."""
    facts = _write(writer, food)
    for name in ("kind", "points", "symbol"):
        if name not in facts and getattr(food, name) != getattr(Food, name):
            facts[name], facts["inherited"] = (
                getattr(food, name),
                facts.get("inherited", []) + [name],
            )
    return facts


def _swap_arrays(facts: dict[str, Any], untag: str, tag: str) -> dict[str, Any]:
    """A twist's own attribute is an array if it is a list, where any other is if it is a tuple."""
    swapped = dict(facts)
    for name, data in facts.items():
        if isinstance(data, list):
            swapped[name] = {tag: data}
        elif isinstance(data, dict) and untag in data:
            swapped[name] = data[untag]
    return swapped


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
