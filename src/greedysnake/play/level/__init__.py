"""Playing a level alone."""

from .mode import LevelMode
from .session import LevelSession

__all__ = ["LevelMode", "LevelSession"]
