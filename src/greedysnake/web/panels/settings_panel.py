"""The settings panel. Changes take effect at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.settings import LOOK_OPTIONS, PACE_OPTIONS, RULE_OPTIONS, Settings
from ..dom import by_id, on_click
from .fields import Field

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.cabinet import Cabinet
    from ..words import Words

_GROUPS = (("rules", RULE_OPTIONS), ("pace", PACE_OPTIONS), ("look", LOOK_OPTIONS))


class SettingsPanel:
    def __init__(
        self, cabinet: Cabinet, configure: Callable[[Settings], None], words: Words
    ) -> None:
        self._cabinet = cabinet
        self._configure = configure
        self._fields = [
            Field(option, by_id(group + "-fields"), words, self._change)
            for group, options in _GROUPS
            for option in options
        ]
        on_click(by_id("restore"), self._restore)

    def refresh(self) -> None:
        for field in self._fields:
            field.show(self._cabinet.settings[field.option.name])

    def _change(self, name: str, value: object) -> None:
        self._configure(self._cabinet.settings.changed(name, value))

    def _restore(self) -> None:
        self._configure(Settings(self._cabinet.settings.preset))
        self.refresh()
