"""The fields for everything about a level but its cells."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.editor.draft import OPTIONS
from ...play.options import Number, OptionError, Switch, Text
from ..dom import by_id
from ..panels.twist_picker import TwistPicker

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.editor.draft import Draft
    from ...play.options import Option
    from ..dom import Element
    from ..words import Words


class Form:
    """Unlike the settings' fields, these may be left empty, and are saved letter by letter."""

    def __init__(self, words: Words, report: Callable[[str, object], None]) -> None:
        self._words = words
        self._report = report
        self._twists = TwistPicker(by_id("editor-twists"), words, report)
        self._inputs = [
            (option, self._bind(option)) for option in OPTIONS if option is not self._twists.option
        ]
        self._shown: dict[str, object] = {}

    def show(self, draft: Draft) -> None:
        if draft.details == self._shown:
            return
        self._shown = draft.details
        self._twists.show(draft.details["twists"])
        for option, field in self._inputs:
            value = draft.details[option.name]
            if isinstance(option, Switch):
                field.checked = value
            else:
                field.value = option.format(value)
                self._complain(field, "")

    def _bind(self, option: Option) -> Element:
        field = by_id("editor-fields").querySelector(f"[name={option.name}]")
        if isinstance(option, Number):
            field.min, field.max = option.lowest, option.highest
        if isinstance(option, Text):
            field.maxLength = option.longest
        event = "input" if isinstance(option, Text) else "change"
        field.addEventListener(event, lambda _event: self._read(option, field))
        return field

    def _read(self, option: Option, field: Element) -> None:
        text = option.format(field.checked) if isinstance(option, Switch) else field.value
        try:
            value = option.parse("?" if field.validity.badInput else text)
        except OptionError as error:
            self._complain(field, self._words.say("bad-value", allowed=error.allowed))
            return
        self._complain(field, "")
        self._shown = dict(self._shown)
        self._shown[option.name] = value  # so that what is being typed is not written over
        self._report(option.name, value)

    def _complain(self, field: Element, text: str) -> None:
        if field.type == "number":
            field.nextElementSibling.textContent = text
            field.setAttribute("aria-invalid", "true" if text else "false")
