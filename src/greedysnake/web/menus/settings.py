"""The settings panel. Changes take effect at once, on the screen that is behind it."""

from typing import TYPE_CHECKING

from ...play.settings import LOOK_OPTIONS, OPTIONS, PACE_OPTIONS, RULE_OPTIONS, SEED, Settings
from ...play.storage.preferences import DEVICE_OPTIONS
from ..dialog import Dialog
from ..dom import by_id, on_click
from .fields import Form
from .key_bindings import KeyBindings

if TYPE_CHECKING:
    from ...play.navigator import Navigator

_GROUPS = (("rules", RULE_OPTIONS + (SEED,)), ("pace", PACE_OPTIONS), ("look", LOOK_OPTIONS))


class SettingsMenu:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        dialog = Dialog("settings")
        self._options = OPTIONS if navigator.mode.uses_rules else LOOK_OPTIONS
        dialog.element.toggleAttribute("data-look-only", not navigator.mode.uses_rules)
        self._forms = [
            Form(by_id(group + "-fields"), options, self._change_game) for group, options in _GROUPS
        ]
        device = Form(by_id("device-fields"), DEVICE_OPTIONS, self._change_device)
        device.show(navigator.preferences)
        self._keys = KeyBindings(navigator.preferences)
        self._show()
        on_click("restore", self._restore)
        dialog.open()

    def _show(self) -> None:
        settings, look = self._navigator.settings, self._navigator.preferences.look()
        for form in self._forms:
            form.show(settings.updated(look).updated(settings.changes))

    def _change_game(self, name: str, value: object) -> None:
        changed = tuple([option for option in OPTIONS if option.name == name])
        self._navigator.configure(self._navigator.settings.changed(name, value), changed)

    def _change_device(self, name: str, value: object) -> None:
        self._navigator.preferences.set(name, value)
        self._navigator.configure(self._navigator.settings)
        self._keys.show()
        self._show()

    def _restore(self) -> None:
        settings = self._navigator.settings
        kept = settings.chosen(tuple([o for o in OPTIONS if o not in self._options]))
        self._navigator.configure(Settings(settings.preset, kept), self._options)
        self._show()


open_menu = SettingsMenu
