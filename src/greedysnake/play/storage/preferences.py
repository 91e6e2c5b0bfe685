"""The player's choices: for this device, and for each preset."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..options import Choice, Key, Switch
from ..settings import OPTIONS, PRESET, Settings

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..options import Option
    from .archive import Archive

DEVICE_OPTIONS = (
    Choice("language", ("auto", "en", "zh", "ja")),
    Choice("theme", ("auto", "light", "dark", "contrast")),
    Choice("motion", ("auto", "full", "reduced")),
    Switch("sound"),
    Switch("relaxed"),
    Switch("pad"),
    Switch("keys"),
)
USUAL_KEYS = (
    ("key-up", "KeyW"),
    ("key-left", "KeyA"),
    ("key-down", "KeyS"),
    ("key-right", "KeyD"),
    ("key-start", "Enter"),
    ("key-pause", "Space"),
    ("key-reset", "Escape"),
)
KEY_OPTIONS = tuple(Key(name) for name, _ in USUAL_KEYS)
STORED_OPTIONS = {o.name: o for o in OPTIONS + DEVICE_OPTIONS + KEY_OPTIONS + (PRESET,)}


class Preferences:
    """Every choice is stored by itself, so two tabs that change different ones keep both."""

    def __init__(self, archive: Archive, *, touch: bool) -> None:
        self._archive = archive
        self._listeners: list[Callable[[], None]] = []
        self._values: dict[str, Any] = {
            "language": "auto",
            "theme": "auto",
            "motion": "auto",
            "sound": True,
            "relaxed": touch,
            "pad": False,
            "keys": False,
        }
        self._values.update(USUAL_KEYS)
        self.load()

    def load(self) -> None:
        self._values.update(self._stored("device", DEVICE_OPTIONS + KEY_OPTIONS))
        self._announce()

    def watch(self, listener: Callable[[], None]) -> None:
        """Call a listener now, and after each change."""
        self._listeners.append(listener)
        listener()

    def set(self, name: str, value: object) -> None:
        self._values[name] = value
        self._store("device", STORED_OPTIONS[name], value)
        self._announce()

    def bind(self, name: str, code: str) -> None:
        """Give an action a key. An action that had it gets this one's old key."""
        for other, _ in USUAL_KEYS:
            if other != name and self[other] == code:
                self.set(other, self[name])
        self.set(name, code)

    def settings(self, preset: str = "") -> Settings:
        """A preset as the player last left it. With no name, the one that they last chose."""
        preset = preset or self._stored("device", (PRESET,)).get("preset", "classic")
        return Settings(preset, self._stored(preset, OPTIONS), relaxed=self["relaxed"])

    def remember(self, settings: Settings, options: tuple[Option, ...] = ()) -> None:
        """Keep the choice of preset, and how some of its options now stand."""
        self._store("device", PRESET, settings.preset)
        for option in options:
            if option.name in settings.changes:
                self._store(settings.preset, option, settings[option.name])
            else:
                self._archive.remove(f"setting:{settings.preset}:{option.name}")

    def _announce(self) -> None:
        for listener in self._listeners:
            listener()

    def _store(self, scope: str, option: Option, value: object) -> None:
        self._archive.write(f"setting:{scope}:{option.name}", {"value": option.format(value)})

    def _stored(self, scope: str, options: tuple[Option, ...]) -> dict[str, Any]:
        values = {}
        for option in options:
            item = self._archive.read(f"setting:{scope}:{option.name}")
            if item:
                values[option.name] = option.parse(item["value"])
        return values

    def __getitem__(self, name: str) -> Any:
        return self._values[name]
