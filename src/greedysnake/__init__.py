"""Snake, as one deterministic engine for the page, the server and bots."""

from typing import TYPE_CHECKING

from .engine.direction import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Direction
from .engine.food import Food
from .engine.game import Game, GameOverError
from .engine.rules import Rules
from .engine.snake import Snake

if TYPE_CHECKING:
    from .engine.replay import Replay

__all__ = [
    "DIRECTIONS",
    "DOWN",
    "LEFT",
    "RIGHT",
    "UP",
    "Direction",
    "Food",
    "Game",
    "GameOverError",
    "Replay",
    "Rules",
    "Snake",
]


def __getattr__(name: str) -> object:
    # The page compiles whatever it imports, and it starts sooner without the replay format.
    if name == "Replay":
        from .engine.replay import Replay  # noqa: PLC0415

        return Replay
    raise AttributeError(f"module 'greedysnake' has no attribute '{name}'")
