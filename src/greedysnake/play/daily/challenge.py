"""What a date picks."""

from __future__ import annotations

from ...engine.game import Game
from ...engine.random import Random
from ...engine.rules import Rules
from ..settings import Settings
from .dates import day_number
from .results import DAY_MARK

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
        return Settings("classic", {"twists": self.twists, "speed": _SPEED}).styled_as(look)

    @property
    def contest(self) -> str:
        return self.settings(Settings()).contest + DAY_MARK + self.day

    def new_game(self) -> Game:
        return Game(Rules.preset("classic", twists=self.twists), self.seed)
