"""What a match is before it starts."""

from __future__ import annotations

from ...engine.game import Game
from ...engine.level import Level, LevelError
from ...engine.rules import MOST_SEATS, MOST_SNAKES
from ...engine.setup import USUAL_LENGTH, fair_snakes, longest_start
from ...engine.stamps import ModNeededError
from ...engine.terms import Terms
from ..lineup import (
    CONTROLS,
    EMPTY,
    LOOKS,
    MOST_TEAMS,
    Contestant,
    bot_drivers,
    read_lineup,
    write_lineup,
)
from ..options import Choice, Number
from ..settings import Settings, read_query
from .round import Tally, filler


class Teams(Number):
    """None, or at least two."""

    def _read(self, text: str) -> int | None:
        number = super()._read(text)
        return None if number == 1 else number


ROUNDS = Number("rounds", 1, 20)
MODE = Choice("mode", ("match", "field"))
TEAMS = Teams("teams", 0, MOST_TEAMS, usual=0)
TEAM_COUNT = Choice("teams", ("0", "2", "3", "4"))  # as a form offers it
LIVES = Number("lives", 1, 9, usual=1)
SECONDS = Number("seconds", 30, 600, usual=180)
FILL = Number("fill", 0, MOST_SEATS, usual=MOST_SEATS)
TERM_OPTIONS = (MODE, TEAMS, LIVES, SECONDS, FILL)
FEWEST_SNAKES = 2
MOST_PEOPLE = 4
SET_BY_A_LEVEL = ("width", "height", "wrap")
ROOMY = Settings("classic", {"width": 26, "height": 20, "apples": 3})
FIELD = Settings("classic", {"width": 80, "height": 56, "apples": 60})
SMALLEST_FIELD = 30  # cells a side

_WAIT_MS, _SAFE_MS = 2000, 2500  # until a snake is back, and for which it is then protected
_REMAINS = 2  # every second cell


class MatchPlan:
    def __init__(
        self, settings: Settings, lineup: list[Contestant], rounds: int, level: Level | None = None
    ) -> None:
        self.settings = settings
        self.lineup = lineup
        self.rounds = rounds  # the wins that take the match
        self.level = level
        self.mode: str = MODE.usual
        self.teams: int = TEAMS.usual
        self.lives: int = LIVES.usual  # in a match; a field has no limit
        self.seconds: int = SECONDS.usual  # that a field lasts
        self.fill: int = FILL.usual  # bots fill a field up to so many snakes

    @classmethod
    def field(cls, lineup: list[Contestant]) -> MatchPlan:
        plan = cls(ROOMY, lineup, 3)
        plan.choose_mode("field")
        return plan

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
        for driver in [c.driver for c in lineup if c.is_bot and c.driver not in bot_drivers()]:
            raise ModNeededError("needs-mod", driver.partition("-")[0] + ".py")
        level = Level.from_link(texts["level"]) if "level" in texts else None
        plan = cls(Settings.from_texts(texts), lineup, ROUNDS.parse(texts.get("rounds", "")), level)
        plan.read_terms(texts)
        if not plan.fewest_snakes <= len(lineup) <= plan.most_snakes:
            raise ValueError(f"a match needs two snakes, and has at most {MOST_SNAKES}")
        return plan

    def as_query(self) -> str:
        snakes = write_lineup(self.lineup)
        query = f"{self.settings.as_query()}&rounds={self.rounds}&snakes={snakes}"
        query += self.terms_query() and "&" + self.terms_query()
        return query + ("&level=" + self.level.link_text() if self.level else "")

    def read_terms(self, texts: dict[str, str]) -> None:
        for option in TERM_OPTIONS:
            name = option.name
            setattr(self, name, option.parse(texts[name]) if name in texts else option.usual)

    def terms_query(self) -> str:
        """Only what is unusual."""
        unusual = [o.name for o in TERM_OPTIONS if getattr(self, o.name) != o.usual]
        return "&".join([f"{name}={getattr(self, name)}" for name in unusual])

    @property
    def is_field(self) -> bool:
        return self.mode == "field"

    @property
    def fewest_snakes(self) -> int:
        return 1 if self.is_field else FEWEST_SNAKES

    @property
    def most_snakes(self) -> int:
        return MOST_SEATS if self.is_field else MOST_SNAKES

    def choose_mode(self, mode: str) -> None:
        """Each mode brings its own size of board."""
        if mode != self.mode:
            self.mode = mode
            self.settings = self.settings.updated((FIELD if self.is_field else ROOMY).changes)

    def share_teams(self) -> None:
        _share_teams(self.lineup, self.teams)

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
        if self.is_field:
            changes["ramp"] = False  # its clock counts steps
        elif level:
            changes.update({name: getattr(level, name) for name in SET_BY_A_LEVEL})
            changes["twists"] = tuple(sorted(set(settings["twists"] + level.twists)))
            changes["apples"] = max(1, settings["apples"])  # rivals never run out of food
        return Settings(settings.preset, changes, relaxed=settings.relaxed)

    def new_tally(self) -> Tally:
        """Each round of a field stands alone."""
        return Tally(self._seated(), 1 if self.is_field else self.rounds, self.fill)

    def new_game(self, seed: int, shift: int) -> Game:
        """`shift` moves each snake that many places on. Raises ValueError if they do not fit."""
        rules, lineup = self.played_settings.rules, self._seated()
        lengths, terms = [contestant.length for contestant in lineup], self._terms(lineup)
        if self.level and not self.is_field:
            chosen = {"bite": rules.bite, "apples": rules.apples, "twists": rules.twists}
            rules = self.level.rules_for(len(lengths)).replace(**chosen)
            return self.level.lay_out(rules, seed, lengths, shift, terms=terms)
        shift += MOST_SEATS // 2 if self.is_field else 0  # the first seats begin near the middle
        game = Game(rules, seed, snakes=fair_snakes(rules, lengths, shift), terms=terms)
        for seat, contestant in enumerate(lineup):
            if contestant.is_empty:
                game.leave(seat)
        return game

    def _seated(self) -> list[Contestant]:
        """By seat. A field has all its seats from the start, so that anyone can join."""
        lineup = list(self.lineup) if self.is_field else self.lineup
        taken = [contestant.look for contestant in lineup]
        free = [look for look in range(MOST_SEATS) if LOOKS[look] not in taken]
        for seat in range(len(lineup), MOST_SEATS if self.is_field else 0):
            lineup.append(Contestant(free.pop(0), filler(seat) if seat < self.fill else EMPTY))
        _share_teams(lineup, self.teams)
        return lineup

    def _terms(self, lineup: list[Contestant]) -> Terms | None:
        if not (self.is_field or self.teams or self.lives > 1):
            return None
        step_ms = self.settings["speed"]
        return Terms(
            teams=[contestant.team - 1 for contestant in lineup if self.teams],
            lives=0 if self.is_field else self.lives,
            wait=_WAIT_MS // step_ms,
            safe=_SAFE_MS // step_ms,
            remains=_REMAINS if self.is_field else 0,
            last_step=1000 * self.seconds // step_ms if self.is_field else 0,
        )

    @property
    def longest_start(self) -> int:
        return (
            USUAL_LENGTH if self.is_field else longest_start(self.settings.rules, len(self.lineup))
        )

    def flaw(self) -> str:
        """A word for what keeps this match from starting, if anything does."""
        controls = [c.driver for c in self.lineup if c.driver in CONTROLS]
        if len(controls) > MOST_PEOPLE:
            return "too-many-people"
        if len(set(controls)) < len(controls):
            return "shared-keys"
        if self.is_field and min(self.settings["width"], self.settings["height"]) < SMALLEST_FIELD:
            return "field-too-small"
        if self.teams and len({contestant.team for contestant in self._seated()}) == 1:
            return "one-team"
        has_level = self.level and not self.is_field
        if has_level and not self._has_room():
            return "no-room"
        if not has_level and any(c.length > self.longest_start for c in self.lineup):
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


def _share_teams(lineup: list[Contestant], teams: int) -> None:
    """Whoever has no team, or one that is not playing, goes to the smallest."""
    sizes = [[c.team for c in lineup].count(team) for team in range(1, teams + 1)]
    for contestant in lineup:
        if not teams:
            contestant.team = 0
        elif not 1 <= contestant.team <= teams:
            contestant.team = 1 + sizes.index(min(sizes))
            sizes[contestant.team - 1] += 1
