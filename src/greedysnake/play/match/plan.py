"""What a match is before it starts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.setup import longest_start
from ..lineup import CONTROLS, Contestant, read_lineup, write_lineup
from ..options import Number
from ..settings import Settings, read_query

if TYPE_CHECKING:
    from typing import Any

ROUNDS = Number("rounds", 1, 20)
FEWEST_SNAKES = 2
MOST_PEOPLE = 4
ROOMY_BOARD: dict[str, Any] = {"width": 26, "height": 20, "apples": 3}


class Plan:
    def __init__(self, settings: Settings, lineup: list[Contestant], rounds: int) -> None:
        self.settings = settings
        self.lineup = lineup
        self.rounds = rounds  # the wins that take the match

    @classmethod
    def usual(cls, *, touch: bool) -> Plan:
        drivers = ("arrows", "easy", "normal") if touch else ("arrows", "wasd", "normal")
        board = dict(ROOMY_BOARD)
        if touch:
            board.update(width=20, height=20)
        lineup = [Contestant(seat, driver) for seat, driver in enumerate(drivers)]
        return cls(Settings("classic", board), lineup, 3)

    @classmethod
    def from_query(cls, query: str) -> Plan:
        """Raises ValueError for text that `as_query` did not write."""
        texts = read_query(query)
        lineup = read_lineup(texts.get("snakes", ""))
        if len(lineup) < FEWEST_SNAKES:
            raise ValueError("a match needs two snakes")
        return cls(Settings.from_texts(texts), lineup, ROUNDS.parse(texts.get("rounds", "")))

    def as_query(self) -> str:
        return f"{self.settings.as_query()}&rounds={self.rounds}&snakes={write_lineup(self.lineup)}"

    @property
    def longest_start(self) -> int:
        return longest_start(self.settings.rules, len(self.lineup))

    def flaw(self) -> str:
        """A word for what keeps this match from starting, if anything does."""
        controls = [c.driver for c in self.lineup if c.driver in CONTROLS]
        if len(controls) > MOST_PEOPLE:
            return "too-many-people"
        if len(set(controls)) < len(controls):
            return "shared-keys"
        if max([contestant.length for contestant in self.lineup]) > self.longest_start:
            return "too-long"
        return ""

    def add(self) -> None:
        """One more bot, in a colour and a pattern that nobody has."""
        newcomer = Contestant(len(self.lineup))
        for look in ("colour", "pattern"):
            taken = [getattr(contestant, look) for contestant in self.lineup]
            usual = [getattr(Contestant(seat), look) for seat in range(len(self.lineup) + 1)]
            setattr(newcomer, look, next(value for value in usual if value not in taken))
        self.lineup.append(newcomer)
