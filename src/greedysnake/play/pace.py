"""How long a step takes."""

from __future__ import annotations

RAMP_APPLES = 10
RAMP_MS = 10
BOOST_MS = 50
TOP_SPEED_MS = 50


class Pace:
    """A starting interval, shortened by the ramp as the score grows and by the player's boosts."""

    def __init__(self, step_ms: int, *, ramp: bool = False, boost: bool = False) -> None:
        self.step_ms = step_ms
        self.ramp = ramp
        self.can_boost = boost
        self.boosts = 0

    def interval(self, score: int) -> int:
        saved = self.boosts * BOOST_MS
        if self.ramp:
            saved += score // RAMP_APPLES * RAMP_MS
        return max(self.step_ms - saved, min(self.step_ms, TOP_SPEED_MS))

    def at_top_speed(self, score: int) -> bool:
        return self.interval(score) <= TOP_SPEED_MS

    def boost(self) -> None:
        self.boosts += 1

    def end_boost(self) -> None:
        self.boosts = 0
