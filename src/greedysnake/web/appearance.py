"""Theme and motion: the player's choice, or else the system's."""

from typing import TYPE_CHECKING

from .dom import document, window

if TYPE_CHECKING:
    from typing import Any

    from ..play.settings import Settings
    from ..play.storage.preferences import Preferences

_HIGH_CONTRAST = {"board": "#000000", "head": "#ffff00", "body": "#ffffff", "food": "#00ffff"}


def styled(settings: Settings, look: dict[str, Any]) -> Settings:
    """The settings to draw with. The player's own colours come first, then a look's, then those
    of the high-contrast theme, and last the preset's.
    """
    values: dict[str, Any] = {}
    if document.documentElement.getAttribute("data-theme") == "contrast":
        values.update(_HIGH_CONTRAST, checks=0, floor="")
    values.update(look)
    values.update(settings.changes)
    return settings.updated(values) if values != settings.changes else settings


class Appearance:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._original: Settings | None = None
        self._dark = window.matchMedia("(prefers-color-scheme: dark)")
        self._contrast = window.matchMedia("(prefers-contrast: more), (forced-colors: active)")
        self._reduced = window.matchMedia("(prefers-reduced-motion: reduce)")
        for query in (self._dark, self._contrast, self._reduced):
            query.addEventListener("change", lambda _event: self._apply())
        preferences.watch(self._apply)

    def look(self, settings: Settings) -> Settings:
        """The settings to draw with."""
        if self._original is not settings:
            self._original, self._look = settings, styled(settings, self._preferences.look())
        return self._look

    def _apply(self) -> None:
        theme, motion = self._preferences["theme"], self._preferences["motion"]
        if theme == "auto":
            theme = "dark" if self._dark.matches else "light"
            theme = "contrast" if self._contrast.matches else theme
        self._original = None
        self.still: bool = self._reduced.matches if motion == "auto" else motion == "reduced"
        root = document.documentElement
        root.setAttribute("data-theme", theme)
        root.toggleAttribute("data-still", self.still)
        root.toggleAttribute("data-pad", self._preferences["pad"])
