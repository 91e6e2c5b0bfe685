"""From a game to a request of Battlesnake's API."""

from __future__ import annotations

import json
from collections.abc import Iterable
from copy import deepcopy
from typing import TYPE_CHECKING, Any

from ..engine.battlesnake import FULL_HEALTH, Battlesnake
from ..engine.checks import whole_number
from ..engine.game import Game
from ..engine.rules import Rules
from ..engine.snake import Snake

if TYPE_CHECKING:
    from ..engine.direction import Cell

USUAL_TIMEOUT = 500  # ms
Json = dict[str, Any]


def check_rules(rules: Rules) -> None:
    """Raises ValueError for rules that a request could not describe."""
    twists = [twist.name() for twist in rules.twist_classes if twist is not Battlesnake]
    if twists:
        raise ValueError(f"Battlesnake's API cannot express the twist {twists[0]}")
    if rules.bite != "die":
        raise ValueError(f"Battlesnake's API cannot express bite {rules.bite}")


def write_request(game: Game, seat: int) -> Json:
    """What a seat is sent now. All that a step does not change is as `read_request` was given."""
    source = getattr(game.twists[0], "request", "") if game.twists else ""
    return fill_request(json.loads(source) if source else blank_request(game), game, seat)


def blank_request(game: Game) -> Json:
    """For a game of our own, at its start. Walls become hazards that kill."""
    rules = game.rules
    check_rules(rules)
    if game.pieces or game.terms:
        raise ValueError("Battlesnake's API cannot express pieces, teams, lives or a last step")
    twist: Any = game.twists[0] if game.twists else None
    settings = {
        "foodSpawnChance": twist.chance if twist else 0,
        "minimumFood": rules.apples,
        "hazardDamagePerTurn": twist.damage if twist else FULL_HEALTH,
    }
    name = "wrapped" if rules.wrap else "standard" if len(game.snakes) > 1 else "solo"
    return {
        "game": {
            "id": "greedysnake",
            "ruleset": {"name": name, "version": "greedysnake", "settings": settings},
            "map": "standard",
            "timeout": USUAL_TIMEOUT,
            "source": "custom",
        },
        "turn": 0,
        "board": {
            "height": rules.height,
            "width": rules.width,
            "food": [],
            "hazards": _points(game, twist.hazards.cells if twist else rules.walls),
            "snakes": [_blank_snake(snake) for snake in game.snakes],
        },
        "you": {},
    }


def fill_request(first: Json, game: Game, seat: int) -> Json:
    """A game's first request, brought up to date. The two share what has not changed."""
    seat = whole_number("seat", seat, 0, len(game.snakes) - 1)
    board, entries = dict(first["board"]), first["board"]["snakes"]
    board["snakes"] = [_filled(entries[snake.seat], game, snake) for snake in game.living]
    if game.food or "food" in board:
        board["food"] = _points(game, [food.cell for food in game.food])
    own = first["you"] if first["you"].get("id") == entries[seat]["id"] else entries[seat]
    you = _filled(deepcopy(own), game, game.snakes[seat])
    return first | {"turn": first["turn"] + game.tick, "board": board, "you": you}


def _blank_snake(snake: Snake) -> Json:
    return {
        "id": f"snake-{snake.seat}",
        "name": snake.name or f"Snake {snake.seat}",
        **dict.fromkeys(("health", "body", "head", "length")),
        "latency": "0",
        "shout": "",
        "squad": "",
        "customizations": {"color": "#888888", "head": "default", "tail": "default"},
    }


def _filled(entry: Json, game: Game, snake: Snake) -> Json:
    body = _points(game, [*snake.body, *[snake.body.tail] * snake.owed])
    health = getattr(snake, "health", FULL_HEALTH)
    now = {"health": health, "body": body, "head": dict(body[0]), "length": len(body)}
    return {key: now.get(key, value) for key, value in entry.items()}


def _points(game: Game, cells: Iterable[Cell]) -> list[Json]:
    top = game.rules.height - 1
    return [{"x": x, "y": top - y} for x, y in cells]
