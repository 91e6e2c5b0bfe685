"""A preset, and what the player has changed about it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..engine.presets import PRESET_NAMES
from ..engine.random import LARGEST_SEED
from ..engine.rules import BITES, LONGEST_SIDE, MOST_APPLES, SHORTEST_SIDE, Rules
from .options import Choice, Colour, Number, Switch
from .pace import Pace
from .presets import PRESET_STYLES, USUAL_STYLE

if TYPE_CHECKING:
    from typing import Any

    from .options import Option

PRESET = Choice("preset", PRESET_NAMES)
SEED = Number("seed", 0, LARGEST_SEED)

RULE_OPTIONS = (
    Number("width", SHORTEST_SIDE, LONGEST_SIDE),
    Number("height", SHORTEST_SIDE, LONGEST_SIDE),
    Number("apples", 0, MOST_APPLES),
    Switch("wrap"),
    Choice("bite", BITES),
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


class Settings:
    """A value: `settings["speed"]` reads one, and `changed` gives new settings."""

    def __init__(self, preset: str = "classic", changes: dict[str, Any] | None = None) -> None:
        self.preset = preset
        self.changes = changes or {}
        board = Rules.preset(preset)
        self._values = {option.name: getattr(board, option.name) for option in RULE_OPTIONS}
        for layer in (USUAL_STYLE, PRESET_STYLES[preset], self.changes):
            self._values.update(layer)
        self.rules = board.replace(**{option.name: self[option.name] for option in RULE_OPTIONS})

    @classmethod
    def from_texts(cls, texts: dict[str, str]) -> Settings:
        """Read settings as a link spells them. Names that are not settings are passed over."""
        changes = {o.name: o.parse(texts[o.name]) for o in OPTIONS if o.name in texts}
        return cls(PRESET.parse(texts.get("preset", "classic")), changes)

    def as_texts(self) -> list[tuple[str, str]]:
        changed = [(o.name, o.format(self[o.name])) for o in OPTIONS if o.name in self.changes]
        return [("preset", self.preset)] + changed

    def changed(self, name: str, value: object) -> Settings:
        changes = dict(self.changes)
        changes[name] = value
        return Settings(self.preset, changes)

    def plays_like(self, other: Settings) -> bool:
        """Whether the two differ in looks at most."""
        same_pace = all(self[option.name] == other[option.name] for option in PACE_OPTIONS)
        return same_pace and self.rules == other.rules

    def new_pace(self) -> Pace:
        return Pace(self["speed"], ramp=self["ramp"], boost=self["boost"])

    def __getitem__(self, name: str) -> Any:
        return self._values[name]
