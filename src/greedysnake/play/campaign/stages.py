"""The campaigns' levels, each with its place, its seed and its par."""

from __future__ import annotations

from ...engine.level import Level
from ..options import OptionError
from .levels import TEXTS
from .pars import PARS

MOST_STARS = 3
_STAGES_IN_A_CAMPAIGN = 30


class Stage:
    """Made from a file's name, such as `07-sweetheart`. Its number is also its seed."""

    def __init__(self, file_name: str) -> None:
        number, _, self.name = file_name.partition("-")
        self.number = self.seed = int(number)
        self.campaign = 1 + (self.number - 1) // _STAGES_IN_A_CAMPAIGN
        self.text = TEXTS[file_name]
        self._level: Level | None = None

    @property
    def level(self) -> Level:
        """Parsed when first needed, since thirty at once would stall the page."""
        if self._level is None:
            self._level = Level.parse(self.text)
        return self._level

    @property
    def par(self) -> int:
        return PARS[self.name]

    @property
    def following(self) -> Stage | None:
        return STAGES[self.number] if self.number < len(STAGES) else None

    def stars(self, steps: int | None) -> int:
        """Three within par, two within half as much again, and one for finishing at all."""
        if steps is None:
            return 0
        return 1 + (2 * steps <= 3 * self.par) + (steps <= self.par)


STAGES = [Stage(file_name) for file_name in sorted(TEXTS)]


def stages_of(campaign: int) -> list[Stage]:
    return [stage for stage in STAGES if stage.campaign == campaign]


def stage_named(name: str) -> Stage:
    """By its name, or by its number."""
    for stage in STAGES:
        if name in (stage.name, str(stage.number)):
            return stage
    raise OptionError("campaign", name, f"1–{len(STAGES)}")
