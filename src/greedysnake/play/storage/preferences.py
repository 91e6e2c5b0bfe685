"""The player's choices: for this device, and for each preset."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..options import Choice, KeyCode, Look, Switch, Text
from ..settings import CONTEST_OPTIONS, DETAILS, LOOK_OPTIONS, PRESET, Settings
from .store import Kind

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..options import Option
    from .store import Item, Store

DEVICE_OPTIONS = (
    Choice("language", ("auto", "en", "zh", "ja")),
    Choice("theme", ("auto", "light", "dark", "contrast")),
    Choice("motion", ("auto", "full", "reduced")),
    Switch("sound", usual=True),
    Choice("vibration", ("auto", "on", "off")),
    Switch("relaxed"),
    Switch("pad"),
    Switch("keys"),
)
KEY_OPTIONS = (
    KeyCode("key-up", "KeyW"),
    KeyCode("key-left", "KeyA"),
    KeyCode("key-down", "KeyS"),
    KeyCode("key-right", "KeyD"),
    KeyCode("key-start", "Enter"),
    KeyCode("key-pause", "Space"),
    KeyCode("key-reset", "Escape"),
)
_IN_A_LOOK = LOOK_OPTIONS + DETAILS + (Text("name", 20), Switch("alone"))
LOOKS = tuple([Look("look-" + part, _IN_A_LOOK) for part in ("board", "snake", "fruit")])
_FOR_THE_DEVICE = (
    DEVICE_OPTIONS
    + KEY_OPTIONS
    + LOOKS
    + (PRESET, Switch("asked-to-keep"), Switch("asked-for-name"))
)
_FOR_A_PRESET = CONTEST_OPTIONS + LOOK_OPTIONS
_BY_NAME = {option.name: option for option in _FOR_THE_DEVICE + _FOR_A_PRESET}


def _check(name: str, item: Item) -> None:
    """A later version may add a theme or a preset without changing the format."""
    option = _BY_NAME.get(name.rpartition(":")[2])
    if option:
        option.parse(item["value"])


SETTING = Kind("setting", {"value": str}, _check)  # named SCOPE:OPTION
DEVICE = "device"


def combined(looks: list[dict[str, Any]]) -> dict[str, Any]:
    """A board, a snake and a fruit. A board that stands alone has its own snake and fruit."""
    values: dict[str, Any] = {}
    for look in looks[:1] if looks[0].get("alone") else looks:
        values.update(look)
    return values


class Preferences:
    """Every choice is stored by itself, so two tabs that change different ones keep both."""

    def __init__(self, store: Store, *, touch: bool) -> None:
        self._store = store
        self._listeners: list[Callable[[], None]] = []
        self._values = {option.name: option.usual for option in _FOR_THE_DEVICE}
        self._values["relaxed"] = touch
        self._values.update(self._stored(DEVICE))

    def watch(self, listener: Callable[[], None]) -> None:
        """Call a listener now, and after each change."""
        self._listeners.append(listener)
        listener()

    def set(self, name: str, value: object) -> None:
        self._values[name] = value
        self._write(DEVICE, _BY_NAME[name], value)
        for listener in self._listeners:
            listener()

    def bind(self, name: str, code: str) -> str:
        """Give an action a key. An action that had it gets this one's old key, and is returned."""
        others = [key.name for key in KEY_OPTIONS if key.name != name and self[key.name] == code]
        for other in others:
            self.set(other, self[name])
        self.set(name, code)
        return "".join(others[:1])

    def settings(self, preset: str = "") -> Settings:
        """A preset as the player last left it. With no name, the one that they last chose."""
        preset = preset or self["preset"]
        return Settings(preset, self._stored(preset), relaxed=self["relaxed"])

    def look(self) -> dict[str, Any]:
        """What the looks chosen in the gallery set."""
        return combined([self[part.name] for part in LOOKS])

    def remember(self, settings: Settings, options: tuple[Option, ...] = ()) -> None:
        """Keep the choice of preset, and how some of its options now stand. A seed is not kept."""
        self.set("preset", settings.preset)
        for option in options:
            if option.name in settings.chosen(_FOR_A_PRESET):
                self._write(settings.preset, option, settings[option.name])
            else:
                self._store.remove(SETTING, f"{settings.preset}:{option.name}")

    def _write(self, scope: str, option: Option, value: object) -> None:
        self._store.write(SETTING, f"{scope}:{option.name}", {"value": option.format(value)})

    def _stored(self, scope: str) -> dict[str, Any]:
        values = {}
        for name in self._store.names(SETTING):
            its_scope, _, option = name.partition(":")
            item = self._store.read(SETTING, name) if its_scope == scope else None
            if item and option in _BY_NAME:
                values[option] = _BY_NAME[option].parse(item["value"])
        return values

    def __getitem__(self, name: str) -> Any:
        return self._values[name]
