"""Opponents in three strengths. docs/bots.md says how each thinks."""

from .easy import Easy
from .hard import Hard
from .normal import Normal
from .rival import Rival

RIVALS: "dict[str, type[Rival]]" = {"easy": Easy, "normal": Normal, "hard": Hard}

__all__ = ["RIVALS", "Easy", "Hard", "Normal", "Rival"]
