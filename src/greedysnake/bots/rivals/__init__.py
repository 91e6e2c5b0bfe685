"""Opponents in four strengths. docs/bots.md says how each thinks."""

from .easy import Easy
from .expert import Expert
from .hard import Hard
from .normal import Normal
from .rival import Rival

RIVALS: "dict[str, type[Rival]]" = {"easy": Easy, "normal": Normal, "hard": Hard, "expert": Expert}

__all__ = ["RIVALS", "Easy", "Expert", "Hard", "Normal", "Rival"]
