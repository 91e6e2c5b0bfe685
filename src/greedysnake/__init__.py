"""Snake, as one deterministic engine for the page, the server and bots."""

from .engine.direction import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Direction
from .engine.food import Food
from .engine.game import Game, GameOverError
from .engine.rules import Rules
from .engine.snake import Snake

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
    "Rules",
    "Snake",
]
