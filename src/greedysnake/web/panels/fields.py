"""A form field for each kind of option."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.options import Choice, Colour, Number, OptionError, Switch, Text, Twists
from ..dom import document, from_template
from .twist_picker import TwistPicker

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.options import Option
    from ..dom import Element
    from ..words import Words

_TEMPLATES = {Number: "number", Switch: "switch", Choice: "choice", Colour: "colour", Text: "text"}


class Field:
    """Shows an option's value, and reports each good value that the player gives it."""

    def __init__(
        self, option: Option, parent: Element, words: Words, report: Callable[[str, object], None]
    ) -> None:
        self.option = option
        self._words = words
        self._report = report
        row = from_template("field-" + _TEMPLATES[type(option)])
        self._input = row.querySelector("input, select")
        self._input.name = option.name
        self._problem = row.querySelector(".problem")
        words.label(row.querySelector(".name"), "option-" + option.name)
        if isinstance(option, Number):
            self._input.min = option.lowest
            self._input.max = option.highest
        if isinstance(option, Text):
            self._input.maxLength = option.longest
        if isinstance(option, Choice):
            for choice in option.choices:
                item = document.createElement("option")
                item.value = choice
                words.label(item, f"{option.name}-{choice}")
                self._input.append(item)
        self._input.addEventListener("change", lambda _event: self._on_change())
        parent.append(row)

    def show(self, value: object) -> None:
        if isinstance(self.option, Switch):
            self._input.checked = value
        else:
            self._input.value = self.option.format(value)
        self._complain("")

    def _on_change(self) -> None:
        is_switch = isinstance(self.option, Switch)
        text = self.option.format(self._input.checked) if is_switch else self._input.value
        try:
            value = self.option.parse(text)
        except OptionError as error:
            self._complain(self._words.say("bad-value", allowed=error.allowed))
            return
        self._complain("")
        self._report(self.option.name, value)

    def _complain(self, text: str) -> None:
        if self._problem is not None:
            self._problem.textContent = text
            self._input.setAttribute("aria-invalid", "true" if text else "false")


def new_field(
    option: Option, parent: Element, words: Words, report: Callable[[str, object], None]
) -> Field | TwistPicker:
    if isinstance(option, Twists):
        return TwistPicker(parent, words, report)
    return Field(option, parent, words, report)
