"""Levels: boards that a person can type. See docs/formats.md."""

from .errors import LevelError
from .level import Level
from .warnings import LevelWarning

__all__ = ["Level", "LevelError", "LevelWarning"]
