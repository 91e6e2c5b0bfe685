"""Achievements. Each is a goal for something that can be counted in the records."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..storage.store import Kind
from .catalogue import LOCKS
from .counts import Counter

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..session import Session
    from ..storage.records import Records

EARNED = Kind("earned", {"when": str})  # named by its achievement, so tabs and imports only add

# Its name, what is counted, and the goal.
ACHIEVEMENTS = (
    ("snack", "score", 10),
    ("feast", "score", 30),
    ("banquet", "score", 75),
    ("harvest", "points", 1000),
    ("regular", "games", 25),
    ("quick", "fast-score", 15),
    ("full-house", "full-boards", 1),
    ("tourist", "presets", 6),
    ("curious", "twists", 3),
    ("twisted", "twists", 12),
    ("ghost-hunter", "races", 1),
    ("first-steps", "levels", 1),
    ("perfectionist", "perfect-levels", 10),
    ("explorer", "levels", 30),
    ("today", "days", 1),
    ("three-days", "streak", 3),
    ("full-week", "streak", 7),
    ("victor", "rounds-won", 1),
    ("giant-killer", "hard-rounds-won", 1),
    ("last-one", "most-beaten", 5),
    ("good-company", "online-rounds", 1),
    ("student", "lessons", 1),
    ("graduate", "lessons", 5),
)


class Achievements:
    def __init__(self, records: Records) -> None:
        self._records = records
        self._counter = Counter(records)
        self.counts: dict[str, int] = {}
        self.news: list[str] = []  # earned here, and not yet announced

    def is_earned(self, name: str) -> bool:
        return self._records.store.read(EARNED, name) is not None

    def is_open(self, look: str) -> bool:
        lock = LOCKS.get(look, 0)
        return (
            self.is_earned(lock) if isinstance(lock, str) else self.counts.get("stars", 0) >= lock
        )

    def notice(self, session: Session, mode: str) -> None:
        """A room's rounds are in no record, so they are counted as they end."""
        has_mod = any(twist.mod for twist in session.game.twists)
        if mode == "online" and session.finished and session.players and not has_mod:
            self._award({"online-rounds": 1})

    def update(self) -> Iterator[None]:
        """Count what is stored, and award what is due. Each step is short."""
        counts: dict[str, int] = {}
        yield from self._counter.count(counts)
        self.counts = counts
        self._award(counts)

    def _award(self, counts: dict[str, int]) -> None:
        for name, counted, goal in ACHIEVEMENTS:
            if counts.get(counted, 0) >= goal and not self.is_earned(name):
                self._records.store.write(EARNED, name, {"when": self._records.time()})
                self.news.append(name)
