"""Computer players. A bot is any object with `move(game, snake)`; use a new one for each game."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .autopilot import Autopilot
    from .rivals import RIVALS, Easy, Expert, Hard, Normal

__all__ = ["RIVALS", "Autopilot", "Easy", "Expert", "Hard", "Normal"]


def __getattr__(name: str) -> object:
    # Each half loads when it is first asked for, so a match does not pay for the autopilot.
    if name == "Autopilot":
        from .autopilot import Autopilot

        return Autopilot
    if name in __all__:
        from .rivals import RIVALS

        return RIVALS if name == "RIVALS" else RIVALS[name.lower()]
    raise AttributeError(f"module 'greedysnake.bots' has no attribute '{name}'")
