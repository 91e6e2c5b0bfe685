"""A form field for each kind of option."""

from typing import TYPE_CHECKING

from ...play.options import Choice, Colour, Number, OptionError, Switch, Text, Twists
from ..dom import document, from_template
from ..words import say, words
from .twist_picker import TwistPicker

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...play.options import Option
    from ..dom import Element

_TEMPLATES = ((Number, "number"), (Switch, "switch"), (Choice, "choice"), (Colour, "colour"))


class Field:
    """Shows an option's value, and reports each good value that the player gives it."""

    def __init__(self, option: Option, parent: Element, report: Callable[[str, Any], None]) -> None:
        self.option = option
        self._report = report
        kinds = [name for kind, name in _TEMPLATES if isinstance(option, kind)]
        self.row = row = from_template("field-" + (kinds[0] if kinds else "text"))
        self.input = row.querySelector("input, select")
        self.input.name = option.name
        words.label(row.querySelector(".name"), "option-" + option.name)
        if isinstance(option, Number):
            self.input.min, self.input.max = str(option.lowest), str(option.highest)
        if isinstance(option, Text):
            self.input.maxLength = option.longest
        if isinstance(option, Choice):
            for choice in option.choices:
                item = document.createElement("option")
                item.value = choice
                words.label(item, f"{option.name}-{choice}")
                self.input.append(item)
        self.input.addEventListener("change", lambda _event: self.read())
        parent.append(row)

    def show(self, value: object) -> None:
        if isinstance(self.option, Switch):
            self.input.checked = value
        else:
            self.input.value = self.option.format(value)
        self._complain("")

    def read(self) -> None:
        is_switch = isinstance(self.option, Switch)
        text = self.option.format(self.input.checked) if is_switch else self.input.value
        try:
            value = self.option.parse("?" if self.input.validity.badInput else text)
        except OptionError as error:
            self._complain(say("bad-value", allowed=error.allowed))
            return
        self._complain("")
        self._report(self.option.name, value)

    def _complain(self, text: str) -> None:
        problem = self.row.querySelector(".problem")
        if problem is not None:
            problem.textContent = text
            self.input.setAttribute("aria-invalid", "true" if text else "false")


class Form:
    def __init__(
        self, parent: Element, options: tuple[Option, ...], report: Callable[[str, Any], None]
    ) -> None:
        self.fields: dict[str, Any] = {
            o.name: TwistPicker(parent, report)
            if isinstance(o, Twists)
            else Field(o, parent, report)
            for o in options
        }

    def show(self, values: Any) -> None:
        """`values[name]` gives each option's."""
        for name, field in self.fields.items():
            field.show(values[name])


def lead_to_invalid_field(root: Element) -> bool:
    """Whether there is one. Nothing may go ahead with the value that it had before."""
    if root.contains(document.activeElement) and document.activeElement.matches("input"):
        document.activeElement.blur()  # in Safari a button leaves the focus, and the edit, open
    invalid = root.querySelector("[aria-invalid=true]")
    if invalid:
        if invalid.closest("details"):
            invalid.closest("details").open = True
        invalid.focus()
    return bool(invalid)
