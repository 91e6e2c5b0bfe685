"""The buttons whose code is compiled only when they are pressed, so that the page starts sooner."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .dom import by_id, on_click
from .input.buttons import game_button
from .panels.dialog import LazyDialog

if TYPE_CHECKING:
    from typing import Any

    from .input.keyboard import Keyboard
    from .page import Page


def add_menus(page: Page, keyboard: Keyboard) -> None:
    def presets() -> Any:
        from .panels.preset_menu import PresetMenu

        return PresetMenu(page)

    def settings() -> Any:
        from .panels.settings_panel import SettingsPanel

        return SettingsPanel(page)

    def records() -> Any:
        from .panels.records_panel import RecordsPanel

        return RecordsPanel(page)

    def twists() -> Any:
        from .panels.twist_picker import TwistsPanel

        return TwistsPanel(page)

    on_click(by_id("open-twists"), LazyDialog("twists", page, twists).open)
    for name, build in (("presets", presets), ("settings", settings), ("records", records)):
        on_click(by_id("open-" + name), LazyDialog(name, page, build).open)

    for action in ("watch", "share", "save", "race"):
        _add_replay_button(page, action)

    def show_keys() -> None:
        by_id("keys").hidden = not page.preferences["keys"]
        if page.preferences["keys"] and keyboard.on_key is None:
            from .panels.key_display import KeyDisplay

            keyboard.on_key = KeyDisplay().light

    page.preferences.watch(show_keys)


def _add_replay_button(page: Page, action: str) -> None:
    def act() -> None:
        from . import replays

        session = page.cabinet.session
        best = page.cabinet.mode.best()
        if action == "race" and best:
            replays.with_text(page, best.item["replay"], replays.race)
        else:
            getattr(replays, action)(page, session.replay())

    game_button(action, act)
