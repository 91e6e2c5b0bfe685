"""Where the page starts: this makes the parts and introduces them to each other."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..engine.checks import LONGEST_QUOTE
from ..play.cabinet import Cabinet
from ..play.options import OptionError
from ..play.settings import Settings
from .dom import by_id, on_click, window
from .input.attention import pause_when_away
from .input.buttons import Buttons
from .input.keyboard import Keyboard
from .link import Link
from .panels.dialog import LazyDialog
from .panels.key_display import KeyDisplay
from .panels.notice import Notice
from .panels.overlay import Overlay
from .panels.scoreboard import Scoreboard
from .stage import Stage
from .words import Words

if TYPE_CHECKING:
    from typing import Any


def start(host: Any) -> None:
    words = Words(host.strings)
    notice = Notice(words)
    link = Link()
    try:
        settings = link.read()
    except OptionError as error:
        notice.show(
            "bad-link", name=error.name, text=error.text[:LONGEST_QUOTE], allowed=error.allowed
        )
        settings = Settings()
    cabinet = Cabinet(settings, link.next_seed)

    def configure(settings: Settings) -> None:
        cabinet.configure(settings)
        link.write(settings)

    def preset_menu() -> Any:
        from .panels.preset_menu import PresetMenu

        return PresetMenu(cabinet, configure, words)

    def settings_panel() -> Any:
        from .panels.settings_panel import SettingsPanel

        return SettingsPanel(cabinet, configure, words)

    on_click(by_id("open-presets"), LazyDialog("presets", cabinet, preset_menu).open)
    on_click(by_id("open-settings"), LazyDialog("settings", cabinet, settings_panel).open)
    Keyboard(cabinet)
    KeyDisplay()
    pause_when_away(cabinet)
    displays = (Stage(), Scoreboard(words), Overlay(words), Buttons(cabinet, words))

    def show() -> None:
        for display in displays:
            display.show(cabinet)

    def frame(now: float) -> None:
        cabinet.frame(now)
        show()
        window.requestAnimationFrame(frame)

    show()
    window.requestAnimationFrame(frame)
