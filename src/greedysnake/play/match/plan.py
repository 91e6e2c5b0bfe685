"""What a match is before it starts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.game import Game
from ...engine.level import Level, LevelError
from ...engine.setup import fair_snakes, longest_start
from ..lineup import CONTROLS, Contestant, read_lineup, write_lineup
from ..options import Number
from ..settings import Settings, read_query

if TYPE_CHECKING:
    from typing import Any

ROUNDS = Number("rounds", 1, 20)
FEWEST_SNAKES = 2
MOST_PEOPLE = 4
SET_BY_A_LEVEL = ("width", "height", "wrap")
ROOMY_BOARD: dict[str, Any] = {"width": 26, "height": 20, "apples": 3}


class Plan:
    def __init__(
        self, settings: Settings, lineup: list[Contestant], rounds: int, level: Level | None = None
    ) -> None:
        self.settings = settings
        self.lineup = lineup
        self.rounds = rounds  # the wins that take the match
        self.level = level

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
        level = Level.from_link(texts["level"]) if "level" in texts else None
        return cls(Settings.from_texts(texts), lineup, ROUNDS.parse(texts.get("rounds", "")), level)

    def as_query(self) -> str:
        snakes = write_lineup(self.lineup)
        query = f"{self.settings.as_query()}&rounds={self.rounds}&snakes={snakes}"
        return query + ("&level=" + self.level.link_text() if self.level else "")

    @property
    def played_settings(self) -> Settings:
        """A level sets the board and adds its twists. `settings` keeps those for without it."""
        settings, level = self.settings, self.level
        if level is None:
            return settings
        changes = dict(settings.changes)
        changes.update({name: getattr(level, name) for name in SET_BY_A_LEVEL})
        changes["twists"] = tuple(sorted(set(settings["twists"] + level.twists)))
        changes["apples"] = max(1, settings["apples"])
        return Settings(settings.preset, changes, relaxed=settings.relaxed)

    def new_game(self, seed: int, shift: int) -> Game:
        """`shift` moves each snake that many places on."""
        rules = self.played_settings.rules
        lengths = [contestant.length for contestant in self.lineup]
        if self.level is None:
            return Game(rules, seed, snakes=fair_snakes(rules, lengths, shift))
        rules = rules.replace(walls=self.level.rules_for(len(lengths)).walls)
        return self.level.lay_out(rules, seed, lengths, shift)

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
        if self.level:
            return "" if self._has_room() else "no-room"
        if max([contestant.length for contestant in self.lineup]) > self.longest_start:
            return "too-long"
        return ""

    def _has_room(self) -> bool:
        """In every round: snakes of unlike lengths take other room as they move on."""
        alike = len({contestant.length for contestant in self.lineup}) == 1
        try:
            for shift in range(1 if alike else len(self.lineup)):
                self.new_game(0, shift)
        except LevelError:
            return False
        return True

    def add(self) -> None:
        """One more bot, in a colour and a pattern that nobody has."""
        newcomer = Contestant(len(self.lineup))
        for look in ("colour", "pattern"):
            taken = [getattr(contestant, look) for contestant in self.lineup]
            usual = [getattr(Contestant(seat), look) for seat in range(len(self.lineup) + 1)]
            setattr(newcomer, look, next(value for value in usual if value not in taken))
        self.lineup.append(newcomer)
