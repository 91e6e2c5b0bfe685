"""Computer players. A bot is any object with `move(game, snake)`; use a new one for each game."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .autopilot import Autopilot
    from .rivals import RIVALS, Easy, Hard, Normal

__all__ = ["RIVALS", "Autopilot", "Easy", "Hard", "Normal"]


def __getattr__(name: str) -> object:
    # Each half loads when it is first asked for, so a match does not pay for the autopilot.
    if name == "Autopilot":
        from .autopilot import Autopilot

        return Autopilot
    if name in __all__:
        from .rivals import RIVALS, Easy, Hard, Normal

        return {"RIVALS": RIVALS, "Easy": Easy, "Normal": Normal, "Hard": Hard}[name]
    raise AttributeError(f"module 'greedysnake.bots' has no attribute '{name}'")
