"""From a request of Battlesnake's API to a game. There y grows upward, and here downward."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ..engine.battlesnake import FULL_HEALTH, MOST_HAZARDS, Battlesnake
from ..engine.checks import quoted
from ..engine.game import Game
from ..engine.rules import LONGEST_SIDE, MOST_APPLES, MOST_SEATS, SHORTEST_SIDE
from .starts import game_at, rules_of

if TYPE_CHECKING:
    from ..engine.direction import Cell

LONGEST_REQUEST = 1_000_000  # characters of JSON
_LEAST_DAMAGE, _MOST_DAMAGE = Battlesnake.parameters["damage"]

Side = Annotated[int, Field(ge=SHORTEST_SIDE, le=LONGEST_SIDE)]


class RequestError(ValueError):
    """A request is malformed, or asks for rules that are not played here."""


class RequestPart(BaseModel):
    model_config = ConfigDict(strict=True)


class RequestPoint(RequestPart):
    x: int
    y: int


class RequestId(RequestPart):
    id: str = Field(max_length=256)


class RequestSnake(RequestId):
    name: str = ""
    health: int = Field(ge=1, le=FULL_HEALTH)
    body: list[RequestPoint] = Field(min_length=1)


class RequestBoard(RequestPart):
    width: Side
    height: Side
    snakes: list[RequestSnake] = Field(min_length=1, max_length=MOST_SEATS)
    food: list[RequestPoint] = []
    hazards: list[RequestPoint] = Field([], max_length=MOST_HAZARDS)


class RequestSettings(RequestPart):
    chance: int = Field(Battlesnake.chance, alias="foodSpawnChance", ge=0, le=100)
    food: int = Field(1, alias="minimumFood", ge=0, le=MOST_APPLES)
    damage: int = Field(
        Battlesnake.damage, alias="hazardDamagePerTurn", ge=_LEAST_DAMAGE, le=_MOST_DAMAGE
    )


class RequestRuleset(RequestPart):
    name: Literal["standard", "wrapped", "solo"] = "standard"
    settings: RequestSettings = RequestSettings.model_validate({})


class RequestGame(RequestId):
    ruleset: RequestRuleset = RequestRuleset()


class RequestIds(RequestPart):
    """All that `/end` needs, when no snake may be left."""

    game: RequestId
    you: RequestId


class WholeRequest(RequestIds):
    game: RequestGame
    turn: int = Field(ge=0, lt=2**31)
    board: RequestBoard


def read_request(request: dict[str, Any] | str | bytes, seed: int = 0) -> Game:
    """The position, with seats in the order of `board.snakes`. The seed places later food."""
    text = _as_json(request)
    try:
        parts = WholeRequest.model_validate_json(text)
    except ValidationError as error:
        raise _refusal(error) from None
    board, ruleset = parts.board, parts.game.ruleset
    if len({snake.id for snake in board.snakes}) < len(board.snakes):
        raise RequestError("board.snakes: two snakes have the same id")
    settings, wrap = ruleset.settings, ruleset.name == "wrapped"
    rules = rules_of(
        board.width, board.height, wrap, settings.damage, settings.chance, settings.food
    )
    snakes = [
        (_cells_on(board, f"snakes.{seat}.body", snake.body), snake.health)
        for seat, snake in enumerate(board.snakes)
    ]
    food = _cells_on(board, "food", board.food)
    hazards = _cells_on(board, "hazards", board.hazards)
    try:
        game = game_at(rules, seed, snakes, food, hazards)
    except ValueError as error:
        raise RequestError(f"board, with y counted from the top: {error}") from None
    for snake, given in zip(game.snakes, board.snakes, strict=True):
        snake.name = given.name
    twist: Any = game.twists[0]
    twist.request = text
    return game


def read_turn(request: bytes) -> tuple[Game, int]:
    """For a bot: a game whose `tick` is the request's turn, and the seat that is asked."""
    game, fields = read_request(request), json.loads(request)
    ids = [snake["id"] for snake in fields["board"]["snakes"]]
    if fields["you"]["id"] not in ids:
        raise RequestError("you.id: no snake on the board has this id")
    game.tick = fields["turn"]
    twist: Any = game.twists[0]
    twist.request = json.dumps(fields | {"turn": 0})
    return game, ids.index(fields["you"]["id"])


def read_ids(request: str | bytes) -> tuple[str, str]:
    """The game's, and that of the snake that is asked."""
    try:
        parts = RequestIds.model_validate_json(request)
    except ValidationError as error:
        raise _refusal(error) from None
    return parts.game.id, parts.you.id


def _as_json(request: object) -> str:
    try:
        text = request.decode() if isinstance(request, bytes) else request
        text = text if isinstance(text, str) else json.dumps(text, separators=(",", ":"))
    except (TypeError, ValueError, RecursionError) as error:
        raise RequestError(f"the request is not JSON: {error}") from None
    if len(text) > LONGEST_REQUEST:
        raise RequestError(f"the request is longer than {LONGEST_REQUEST:,} characters")
    return text


def _refusal(error: ValidationError) -> RequestError:
    first = error.errors()[0]
    where = ".".join(map(str, first["loc"]))
    is_plain = where and isinstance(first["input"], str | int | float)
    given = f", not {quoted(first['input'])}" if is_plain else ""
    return RequestError(f"{where or 'the request'}: {first['msg']}{given}")


def _cells_on(board: RequestBoard, name: str, points: list[RequestPoint]) -> list[Cell]:
    width, height = board.width, board.height
    for point in points:
        if not (0 <= point.x < width and 0 <= point.y < height):
            cell = quoted((point.x, point.y))
            raise RequestError(f"board.{name}: {cell} is off the {width}x{height} board")
    return [(point.x, height - 1 - point.y) for point in points]
