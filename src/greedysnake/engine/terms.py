"""Who plays with whom, how often they come back, and for how long."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .checks import as_list, whole_number
from .rules import MOST_SEATS

if TYPE_CHECKING:
    from collections.abc import Iterable

MOST_LIVES = 99
LONGEST_WAIT = 1000
LATEST_STEP = 5_000_000

_FIELDS = ("teams", "lives", "wait", "safe", "remains", "last_step")


class Terms:
    """A value, like `Rules`. For `lives`, `remains` and `last_step`, 0 is no limit or none.

    `teams` has a number for each seat, and so may `lives`. A dead snake is back after `wait`
    steps, and is then protected for `safe`. Every `remains` cells of it leave one food.
    """

    def __init__(
        self,
        *,
        teams: Iterable[int] = (),
        lives: int | Iterable[int] = 1,
        wait: int = 10,
        safe: int = 15,
        remains: int = 0,
        last_step: int = 0,
    ) -> None:
        teams = as_list("teams", teams)
        self.teams = tuple([whole_number("a team", team, 0, MOST_SEATS - 1) for team in teams])
        given = as_list("lives", [lives] if isinstance(lives, (int, float, str)) else lives)
        each = [whole_number("lives", count, 0, MOST_LIVES) for count in given]
        self.lives: int | tuple[int, ...] = each[0] if len(set(each)) == 1 else tuple(each)
        self.wait = whole_number("wait", wait, 0, LONGEST_WAIT)
        self.safe = whole_number("safe", safe, 0, LONGEST_WAIT)
        self.remains = whole_number("remains", remains, 0, LONGEST_WAIT)
        self.last_step = whole_number("last_step", last_step, 0, LATEST_STEP)
        self._sealed = True

    def teams_for(self, seats: int) -> tuple[int, ...]:
        """Without teams, each seat is a team of its own."""
        return _one_each("teams", self.teams or tuple(range(seats)), seats)

    def lives_for(self, seats: int) -> tuple[int, ...]:
        lives = self.lives
        return _one_each("lives", lives if isinstance(lives, tuple) else (lives,) * seats, seats)

    def _values(self) -> tuple[object, ...]:
        return tuple([getattr(self, name) for name in _FIELDS])

    def __setattr__(self, name: str, value: object) -> None:
        if hasattr(self, "_sealed"):
            raise AttributeError("terms cannot change: make new ones")
        object.__setattr__(self, name, value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Terms) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __repr__(self) -> str:
        return "Terms(" + ", ".join([n + "=" + repr(getattr(self, n)) for n in _FIELDS]) + ")"


USUAL_TERMS = Terms()


def _one_each(name: str, numbers: tuple[int, ...], seats: int) -> tuple[int, ...]:
    if len(numbers) != seats:
        raise ValueError(f"{name} has {len(numbers)} numbers, but there are {seats} seats")
    return numbers
