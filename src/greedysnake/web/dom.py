"""The few things that every part of the page does to elements."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Element = Any
    Event = Any

window = js.window  # methods called on `js` itself get the wrong `this`
document = js.document


def by_id(name: str) -> Element:
    return document.getElementById(name)


def from_template(name: str) -> Element:
    return document.importNode(by_id(name).content.firstElementChild, True)


def on_click(element: Element, action: Callable[[], object]) -> None:
    element.addEventListener("click", lambda _event: action())


class Slot:
    """An element's text or one of its attributes, written only when the value changes."""

    def __init__(self, element: Element, attribute: str = "") -> None:
        self._element = element
        self._attribute = attribute
        self._value: object = self  # unlike any value, so that the first one is written

    def show(self, value: object) -> None:
        """True and False switch an attribute such as `hidden` on and off."""
        if value == self._value:
            return
        self._value = value
        if not self._attribute:
            self._element.textContent = str(value)
        elif isinstance(value, bool):
            self._element.toggleAttribute(self._attribute, value)
        else:
            self._element.setAttribute(self._attribute, str(value))
