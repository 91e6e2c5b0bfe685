"""Theme and motion: the player's choice, or else the system's."""

from typing import TYPE_CHECKING

from .dom import document, window

if TYPE_CHECKING:
    from ..play.settings import Settings
    from ..play.storage.preferences import Preferences

_HIGH_CONTRAST = {
    "board": "#000000",
    "head": "#ffff00",
    "body": "#ffffff",
    "food": "#00ffff",
    "floor": "plain",
}


def in_contrast(settings: Settings) -> Settings:
    """The high-contrast theme replaces the colours that nobody chose."""
    if document.documentElement.getAttribute("data-theme") != "contrast":
        return settings
    return settings.updated({k: v for k, v in _HIGH_CONTRAST.items() if k not in settings.changes})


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
            self._original, self._look = settings, in_contrast(settings)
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
