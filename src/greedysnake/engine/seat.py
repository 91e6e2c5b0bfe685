"""A place in a game, which outlasts its snake's deaths."""

from __future__ import annotations

from .clone import clone


class Seat:
    """It is replaced and never changed, so copies of a game share it."""

    def __init__(self, team: int, lives: int | None) -> None:
        self.team = team
        self.lives = lives  # with the present one; None is no limit
        self.is_taken = True
        self.back_at: int | None = None  # the tick, while its snake waits to come back
        self.born_at = 0
        self.safe_until = 0
        self.deaths = 0
        self.kills = 0

    @property
    def is_in(self) -> bool:
        """Whether its snake is alive, or will be."""
        return self.lives != 0

    def replace(self, **changes: object) -> Seat:
        twin = clone(self)
        for name, value in changes.items():
            setattr(twin, name, value)
        return twin

    def __repr__(self) -> str:
        return f"<Seat of team {self.team}, lives {self.lives}>"
