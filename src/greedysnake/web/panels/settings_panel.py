"""The settings panel. Changes take effect at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.settings import LOOK_OPTIONS, OPTIONS, PACE_OPTIONS, RULE_OPTIONS, Settings
from ...play.storage.preferences import DEVICE_OPTIONS
from ..dom import by_id, on_click
from .fields import Field, new_field
from .key_bindings import KeyBindings

if TYPE_CHECKING:
    from ..page import Page

_GROUPS = (("rules", RULE_OPTIONS), ("pace", PACE_OPTIONS), ("look", LOOK_OPTIONS))


class SettingsPanel:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._home = page.cabinet.home
        self._game_fields = [
            new_field(option, by_id(group + "-fields"), page.words, self._change_game)
            for group, options in _GROUPS
            for option in options
        ]
        self._device_fields = [
            Field(option, by_id("device-fields"), page.words, self._change_device)
            for option in DEVICE_OPTIONS
        ]
        KeyBindings(page)
        on_click(by_id("restore"), self._restore)

    def refresh(self) -> None:
        for field in self._game_fields:
            field.show(self._home.settings[field.option.name])
        for field in self._device_fields:
            field.show(self._page.preferences[field.option.name])

    def _change_game(self, name: str, value: object) -> None:
        changed = tuple(option for option in OPTIONS if option.name == name)
        self._page.configure(self._home.settings.changed(name, value), changed)

    def _change_device(self, name: str, value: object) -> None:
        self._page.preferences.set(name, value)
        if name == "relaxed":
            self._page.cabinet.configure(self._home.settings.paced(relaxed=bool(value)))
            self.refresh()

    def _restore(self) -> None:
        settings = self._home.settings
        self._page.configure(Settings(settings.preset, relaxed=settings.relaxed), OPTIONS)
        self.refresh()
