"""What a date picks."""

from __future__ import annotations

from ...engine.random import Random
from ..settings import LOOK_OPTIONS, Settings
from .dates import day_number

# Never change this list, even for a new twist: it would change every day's game.
_POOL = (
    "rubble",
    "portals",
    "sieve",
    "flip",
    "drift",
    "mirror",
    "poison",
    "statues",
    "dark",
    "bonus",
    "closing",
)
_FEWEST_TWISTS = 2
_SEEDS = 1 << 30
_SPEED = 160  # on every device, so between the usual paces for keys and for touch


class Challenge:
    def __init__(self, day: str) -> None:
        self.day = day
        random = Random(day_number(day))
        self.seed = random.below(_SEEDS)
        pool = list(_POOL)
        count = _FEWEST_TWISTS + random.below(2)
        self.twists = tuple(sorted([pool.pop(random.below(len(pool))) for _ in range(count)]))

    def settings(self, look: Settings) -> Settings:
        """The day's rules and pace, in the player's own colours and shapes."""
        changes = {o.name: look[o.name] for o in LOOK_OPTIONS if o.name in look.changes}
        changes.update({"twists": self.twists, "speed": _SPEED})
        return Settings("classic", changes)
