"""A preset, and what the player has changed about it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..engine.presets import PRESET_NAMES, PRESET_STYLES
from ..engine.random import LARGEST_SEED
from ..engine.rules import BITES, LONGEST_SIDE, MOST_APPLES, SHORTEST_SIDE, Rules
from .options import Choice, Colour, Number, OptionalNumber, Picture, Switch, Text, Twists
from .pace import Pace

if TYPE_CHECKING:
    from typing import Any

    from .options import Option

PRESET = Choice("preset", PRESET_NAMES)
SEED = OptionalNumber("seed", 0, LARGEST_SEED)
SPEED = Number("speed", 40, 1000, usual=150)
TWISTS_OPTION = Twists("twists")

# A line here gives a setting its field, its link parameter and its place in storage.
RULE_OPTIONS = (
    Number("width", SHORTEST_SIDE, LONGEST_SIDE),
    Number("height", SHORTEST_SIDE, LONGEST_SIDE),
    Number("apples", 0, MOST_APPLES),
    Switch("wrap"),
    Choice("bite", BITES),
    TWISTS_OPTION,
)
PACE_OPTIONS = (SPEED, Switch("ramp"), Switch("boost"))
LOOK_OPTIONS = (
    Choice("shape", ("square", "round", "smooth")),
    Switch("numbered"),
    Colour("head"),
    Colour("body"),
    Colour("food", "#e83333"),
    Colour("board", "#000000"),
)
# Only presets and the gallery's looks set these.
DETAILS = (
    Number("checks", 0, 100, usual=0),  # how strongly the floor is chequered, in thousandths
    Number("ruled", 0, 1000, usual=0),
    Picture("floor"),  # repeated every TILE cells
    Colour("sheen", ""),  # of the light at the top of the floor
    Colour("border", ""),
    Colour("wall", ""),
    Picture("fruit"),
    Text("markings", 20),
    Colour("accent", ""),  # of the markings
    Colour("eyes"),
    Switch("glow"),  # round a snake of cells
    Picture("wears"),  # on the head
)
TILE = 8
CONTEST_OPTIONS: tuple[Option, ...] = RULE_OPTIONS + PACE_OPTIONS
OPTIONS: tuple[Option, ...] = CONTEST_OPTIONS + LOOK_OPTIONS + (SEED,)

RELAXED_PACE = 1.3  # a swipe takes longer than a key press

# Stored bests are filed under these. Any other is named only where it has an unusual value, so
# that adding a setting renames no contest.
_IN_EVERY_CONTEST = ("width", "height", "apples", "wrap", "bite", "speed", "ramp", "boost")
_SET_ONLY_BY_PRESETS = {"dead": None, "ending": None}


class Settings:
    """A value: `settings["speed"]` reads one, and `changed` gives new settings.

    `relaxed` slows the preset's own pace for touch screens. A speed that was asked for stands.
    """

    def __init__(
        self,
        preset: str = "classic",
        changes: dict[str, Any] | None = None,
        *,
        relaxed: bool = False,
    ) -> None:
        self.preset = preset
        self.changes = changes or {}
        self.relaxed = relaxed
        board = Rules.preset(preset)
        self._values = {option.name: option.usual for option in OPTIONS + DETAILS}
        self._values.update(_SET_ONLY_BY_PRESETS)
        self._values.update({option.name: getattr(board, option.name) for option in RULE_OPTIONS})
        self._values.update(PRESET_STYLES[preset])
        if relaxed:
            self._values["speed"] = relaxed_speed(self["speed"])
        self._values.update(self.changes)
        self._rules: Rules | None = None

    @property
    def rules(self) -> Rules:
        """Made only now, since the page may have had to fetch its twists."""
        self._rules = self._rules or Rules.preset(self.preset, **self.values(RULE_OPTIONS))
        return self._rules

    @classmethod
    def from_texts(cls, texts: dict[str, str]) -> Settings:
        """Read settings as a link spells them. Names that are not settings are passed over."""
        changes = {o.name: o.parse(texts[o.name]) for o in OPTIONS if o.name in texts}
        return cls(PRESET.parse(texts.get("preset", PRESET.usual)), changes)

    @classmethod
    def from_query(cls, query: str) -> Settings:
        return cls.from_texts(read_query(query))

    def as_query(self) -> str:
        """The settings as a link spells them. No value needs escaping."""
        chosen = [o for o in OPTIONS if self.changes.get(o.name) is not None]
        return "&".join(["preset=" + self.preset] + self._pairs(chosen))

    def as_played(self) -> str:
        """A query that gives this very pace on any device."""
        return self.updated({"speed": self["speed"], "seed": None}).as_query()

    @property
    def contest(self) -> str:
        """What makes scores comparable: the rules and the pace, but not the look."""
        named = [
            o for o in CONTEST_OPTIONS if o.name in _IN_EVERY_CONTEST or self[o.name] != o.usual
        ]
        return "&".join(self._pairs(named))

    def values(self, options: tuple[Option, ...]) -> dict[str, Any]:
        return {option.name: self[option.name] for option in options}

    def chosen(self, options: tuple[Option, ...]) -> dict[str, Any]:
        """The values of those options that the player has changed."""
        return {o.name: self[o.name] for o in options if o.name in self.changes}

    def changed(self, name: str, value: object) -> Settings:
        return self.updated({name: value})

    def updated(self, values: dict[str, Any]) -> Settings:
        changes = dict(self.changes)
        changes.update(values)
        return Settings(self.preset, changes, relaxed=self.relaxed)

    def paced(self, *, relaxed: bool) -> Settings:
        if relaxed == self.relaxed:
            return self
        return Settings(self.preset, self.changes, relaxed=relaxed)

    def on_rules(self, rules: Rules) -> Settings:
        values = {option.name: getattr(rules, option.name) for option in RULE_OPTIONS}
        return self.updated({name: value for name, value in values.items() if value != self[name]})

    def styled_as(self, other: Settings) -> Settings:
        """These rules and this pace, in the look of some other settings."""
        usual = Settings(other.preset)
        changes = {o.name: self[o.name] for o in CONTEST_OPTIONS if self[o.name] != usual[o.name]}
        changes.update(other.chosen(LOOK_OPTIONS))
        return Settings(other.preset, changes)

    def new_pace(self) -> Pace:
        return Pace(self["speed"], ramp=self["ramp"], boost=self["boost"])

    def _pairs(self, options: list[Option]) -> list[str]:
        return [o.name + "=" + o.format(self[o.name]).lstrip("#") for o in options]

    def __getitem__(self, name: str) -> Any:
        return self._values[name]


def relaxed_speed(step_ms: int) -> int:
    return min(round(step_ms * RELAXED_PACE), SPEED.highest)


def read_query(query: str) -> dict[str, str]:
    pairs = [pair.partition("=") for pair in query.split("&")]
    return {name: text for name, _, text in pairs}
