"""The few things that every part of the page does to elements."""

from typing import TYPE_CHECKING

import js

from .words import words

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Element = Any
    Event = Any

window = js.window  # methods called on `js` itself get the wrong `this`
document = js.document

_DOUBLE_TAP_MS = 350


def by_id(name: str) -> Element:
    return document.getElementById(name)


def from_template(name: str) -> Element:
    """A copy of a template's one element, in the player's language."""
    return copy_of(name).firstElementChild


def copy_of(template: str) -> Element:
    content = document.importNode(by_id(template).content, True)
    words.fill(content)
    return content


def place(content: Element) -> list[Element]:
    """Move each element that names another, in `data-after` or `data-before`, next to that one."""
    placed = []
    for side in ("after", "before"):
        for element in content.querySelectorAll(f"[data-{side}]"):
            anchor = by_id(element.getAttribute("data-" + side))
            anchor.insertAdjacentElement("afterend" if side == "after" else "beforebegin", element)
            placed.append(element)
    return placed


def top_dialog() -> Element | None:
    dialogs = document.querySelectorAll("dialog[open]")
    return dialogs.item(dialogs.length - 1) if dialogs.length else None


def focus_board() -> None:
    by_id("board").focus()


def ignore_second_tap() -> None:
    """What appears under the finger waits a moment, so a double tap does not undo itself."""
    document.body.setAttribute("data-tapped", "")
    window.setTimeout(lambda: document.body.removeAttribute("data-tapped"), _DOUBLE_TAP_MS)


def on_click(element: Element, action: Callable[[], object]) -> None:
    """Of an element, or of the one with some id."""
    target = by_id(element) if isinstance(element, str) else element
    target.addEventListener("click", lambda _event: action())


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
