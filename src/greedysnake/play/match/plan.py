"""What a match is before it starts."""

from __future__ import annotations

from ...engine.game import Game
from ...engine.level import Level, LevelError
from ...engine.setup import fair_snakes, longest_start
from ...engine.stamps import ModNeededError
from ..lineup import CONTROLS, Contestant, bot_drivers, read_lineup, write_lineup
from ..options import Number
from ..settings import Settings, read_query

ROUNDS = Number("rounds", 1, 20)
FEWEST_SNAKES = 2
MOST_PEOPLE = 4
SET_BY_A_LEVEL = ("width", "height", "wrap")
ROOMY = Settings("classic", {"width": 26, "height": 20, "apples": 3})


class MatchPlan:
    def __init__(
        self, settings: Settings, lineup: list[Contestant], rounds: int, level: Level | None = None
    ) -> None:
        self.settings = settings
        self.lineup = lineup
        self.rounds = rounds  # the wins that take the match
        self.level = level

    @classmethod
    def usual(cls, *, touch: bool) -> MatchPlan:
        """With a keyboard, a second person takes the first bot's place."""
        plan = cls.against_bots(touch=touch)
        if not touch:
            plan.lineup[1].driver = "wasd"
        return plan

    @classmethod
    def against_bots(cls, *, touch: bool) -> MatchPlan:
        drivers = ("arrows", "easy", "normal")
        settings = ROOMY.changed("width", 20) if touch else ROOMY
        return cls(settings, [Contestant(seat, driver) for seat, driver in enumerate(drivers)], 3)

    @classmethod
    def from_query(cls, query: str) -> MatchPlan:
        """Raises ValueError for text that `as_query` did not write."""
        texts = read_query(query)
        lineup = read_lineup(texts.get("snakes", ""))
        if len(lineup) < FEWEST_SNAKES:
            raise ValueError("a match needs two snakes")
        for driver in [c.driver for c in lineup if c.is_bot and c.driver not in bot_drivers()]:
            raise ModNeededError("needs-mod", driver.partition("-")[0] + ".py")
        level = Level.from_link(texts["level"]) if "level" in texts else None
        return cls(Settings.from_texts(texts), lineup, ROUNDS.parse(texts.get("rounds", "")), level)

    def as_query(self) -> str:
        snakes = write_lineup(self.lineup)
        query = f"{self.settings.as_query()}&rounds={self.rounds}&snakes={snakes}"
        return query + ("&level=" + self.level.link_text() if self.level else "")

    def choose_level(self, level: Level | None) -> None:
        """The level's speed is taken too, and may be changed afterwards."""
        self.level = level
        if level and level.speed:
            self.settings = self.settings.changed("speed", level.speed)

    @property
    def played_settings(self) -> Settings:
        """A level sets the board and adds its twists. `settings` keeps those for without it."""
        settings, level = self.settings, self.level
        changes = dict(settings.changes, boost=False)
        if level:
            changes.update({name: getattr(level, name) for name in SET_BY_A_LEVEL})
            changes["twists"] = tuple(sorted(set(settings["twists"] + level.twists)))
            changes["apples"] = max(1, settings["apples"])  # rivals never run out of food
        return Settings(settings.preset, changes, relaxed=settings.relaxed)

    def new_game(self, seed: int, shift: int) -> Game:
        """`shift` moves each snake that many places on. Raises ValueError if they do not fit."""
        rules = self.played_settings.rules
        lengths = [contestant.length for contestant in self.lineup]
        if self.level is None:
            return Game(rules, seed, snakes=fair_snakes(rules, lengths, shift))
        chosen = {"bite": rules.bite, "apples": rules.apples, "twists": rules.twists}
        rules = self.level.rules_for(len(lengths)).replace(**chosen)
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
        if self.level and not self._has_room():
            return "no-room"
        if not self.level and max([c.length for c in self.lineup]) > self.longest_start:
            return "too-long"
        names = [c.name.lower() for c in self.lineup if c.name]
        return "shared-name" if len(set(names)) < len(names) else ""

    def _has_room(self) -> bool:
        """In every round: snakes of unlike lengths take other room as they move on."""
        alike = len({contestant.length for contestant in self.lineup}) == 1
        try:
            for shift in range(1 if alike else len(self.lineup)):
                self.new_game(0, shift)
        except LevelError:
            return False
        return True
