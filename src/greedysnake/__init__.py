"""Snake, as one deterministic engine for the page, the server and bots."""

from typing import TYPE_CHECKING

from .engine.direction import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Direction
from .engine.food import Food
from .engine.game import Game, GameOverError
from .engine.piece import Piece, Warp
from .engine.rules import Rules
from .engine.snake import Snake

if TYPE_CHECKING:
    from .engine.level import Level
    from .engine.replay import Replay
    from .engine.twist import Twist
    from .engine.twists import TWISTS

__all__ = [
    "DIRECTIONS",
    "DOWN",
    "LEFT",
    "RIGHT",
    "TWISTS",
    "UP",
    "Direction",
    "Food",
    "Game",
    "GameOverError",
    "Level",
    "Piece",
    "Replay",
    "Rules",
    "Snake",
    "Twist",
    "Warp",
]


# The page starts sooner without these, so each is imported when it is first asked for.
_ON_DEMAND = {"Level": "level", "Replay": "replay", "TWISTS": "twists", "Twist": "twist"}


def __getattr__(name: str) -> object:
    if name not in _ON_DEMAND:
        raise AttributeError(f"module 'greedysnake' has no attribute '{name}'")
    return getattr(__import__("greedysnake.engine." + _ON_DEMAND[name], None, None, [name]), name)
