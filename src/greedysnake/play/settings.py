"""A preset, and what the player has changed about it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..engine.presets import PRESET_NAMES
from ..engine.random import LARGEST_SEED
from ..engine.rules import BITES, LONGEST_SIDE, MOST_APPLES, SHORTEST_SIDE, Rules
from .options import Choice, Colour, Number, Switch, Twists
from .pace import Pace
from .presets import PRESET_STYLES, USUAL_STYLE

if TYPE_CHECKING:
    from typing import Any

    from .options import Option

PRESET = Choice("preset", PRESET_NAMES)
SEED = Number("seed", 0, LARGEST_SEED)
TWISTS_OPTION = Twists("twists")

RULE_OPTIONS = (
    Number("width", SHORTEST_SIDE, LONGEST_SIDE),
    Number("height", SHORTEST_SIDE, LONGEST_SIDE),
    Number("apples", 0, MOST_APPLES),
    Switch("wrap"),
    Choice("bite", BITES),
    TWISTS_OPTION,
)
PACE_OPTIONS = (Number("speed", 40, 1000), Switch("ramp"), Switch("boost"))
LOOK_OPTIONS = (
    Choice("shape", ("smooth", "round", "square")),
    Switch("numbered"),
    Colour("head"),
    Colour("body"),
    Colour("food"),
    Colour("board"),
)
OPTIONS: tuple[Option, ...] = RULE_OPTIONS + PACE_OPTIONS + LOOK_OPTIONS

RELAXED_PACE = 1.3  # a swipe takes longer than a key press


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
        self._values = {option.name: getattr(board, option.name) for option in RULE_OPTIONS}
        self._values.update(USUAL_STYLE)
        self._values.update(PRESET_STYLES[preset])
        if relaxed:
            self._values["speed"] = round(self["speed"] * RELAXED_PACE)
        self._values.update(self.changes)
        self.rules = board.replace(**{option.name: self[option.name] for option in RULE_OPTIONS})

    @classmethod
    def from_texts(cls, texts: dict[str, str]) -> Settings:
        """Read settings as a link spells them. Names that are not settings are passed over."""
        changes = {o.name: o.parse(texts[o.name]) for o in OPTIONS if o.name in texts}
        return cls(PRESET.parse(texts.get("preset", "classic")), changes)

    @classmethod
    def from_query(cls, query: str) -> Settings:
        return cls.from_texts(read_query(query))

    def as_query(self) -> str:
        """The settings as a link spells them. No value needs escaping."""
        return _query([("preset", self.preset)] + self._texts(OPTIONS, self.changes))

    def as_played(self) -> str:
        """A query that gives this very pace on any device."""
        return self.changed("speed", self["speed"]).as_query()

    @property
    def contest(self) -> str:
        """What makes scores comparable: the rules and the pace, but not the look."""
        texts = self._texts(RULE_OPTIONS + PACE_OPTIONS, self._values)
        return _query([(name, text) for name, text in texts if text])

    def changed(self, name: str, value: object) -> Settings:
        changes = dict(self.changes)
        changes[name] = value
        return Settings(self.preset, changes, relaxed=self.relaxed)

    def with_defaults(self, defaults: dict[str, Any]) -> Settings:
        """These settings, with other values for whatever the player has not chosen."""
        changes = dict(defaults)
        changes.update(self.changes)
        return Settings(self.preset, changes, relaxed=self.relaxed)

    def paced(self, *, relaxed: bool) -> Settings:
        if relaxed == self.relaxed:
            return self
        return Settings(self.preset, self.changes, relaxed=relaxed)

    def new_pace(self) -> Pace:
        return Pace(self["speed"], ramp=self["ramp"], boost=self["boost"])

    def _texts(self, options: tuple[Option, ...], values: dict[str, Any]) -> list[tuple[str, str]]:
        return [(o.name, o.format(values[o.name])) for o in options if o.name in values]

    def __getitem__(self, name: str) -> Any:
        return self._values[name]


def read_query(query: str) -> dict[str, str]:
    pairs = [pair.partition("=") for pair in query.split("&")]
    return {name: text for name, _, text in pairs}


def _query(texts: list[tuple[str, str]]) -> str:
    return "&".join([name + "=" + text.lstrip("#") for name, text in texts])
