"""Snake, as one deterministic engine for the page, the server and bots."""

from typing import TYPE_CHECKING

from .engine.direction import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Direction
from .engine.food import Food
from .engine.game import Game, GameOverError
from .engine.piece import Piece, Warp
from .engine.rules import Rules
from .engine.snake import Snake

if TYPE_CHECKING:
    from .conformance import TwistError as TwistError  # not in `__all__`: the page lacks these
    from .conformance import check_twist as check_twist
    from .engine.level import Level
    from .engine.replay import Replay
    from .engine.terms import Terms
    from .engine.thinking import mark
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
    "Terms",
    "Twist",
    "Warp",
    "mark",
]


# The page starts sooner without these, so each is imported when it is first asked for.
_ON_DEMAND = {
    "Level": "engine.level",
    "Replay": "engine.replay",
    "TWISTS": "engine.twists",
    "Terms": "engine.terms",
    "Twist": "engine.twist",
    "TwistError": "conformance",
    "check_twist": "conformance",
    "mark": "engine.thinking",
}


def __getattr__(name: str) -> object:
    if name not in _ON_DEMAND:
        raise AttributeError(f"module 'greedysnake' has no attribute '{name}'")
    return getattr(__import__("greedysnake." + _ON_DEMAND[name], None, None, [name]), name)
