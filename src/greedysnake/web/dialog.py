"""Every dialog: one heading and one way to close, round the content of a template."""

from typing import TYPE_CHECKING

from .dom import (
    by_id,
    copy_of,
    document,
    focus_board,
    from_template,
    ignore_second_tap,
    on_click,
    place,
)
from .words import words

if TYPE_CHECKING:
    from collections.abc import Callable

    from .dom import Event


class Dialog:
    """`<template id="NAME-dialog" data-title="KEY">` becomes `<dialog id="NAME">`.

    A menu goes when it is closed. One that is part of a screen is given `on_close`, and stays.
    """

    def __init__(self, name: str, on_close: Callable[[], object] | None = None) -> None:
        if by_id(name):  # the browser says late that a menu has closed
            by_id(name).remove()
        self.element = element = from_template("dialog")
        self._on_close = on_close or self.remove
        self._is_wanted = self._is_pressed_outside = False
        title = element.querySelector("h2")
        element.id, title.id = name, name + "-title"
        element.querySelector(".close").id = name + "-close"
        element.setAttribute("aria-labelledby", title.id)
        element.toggleAttribute("data-menu", on_close is None)
        words.label(title, by_id(name + "-dialog").dataset.title)
        element.append(copy_of(name + "-dialog"))
        document.body.append(element)
        place(element)
        on_click(element.querySelector(".close"), self.close)
        element.addEventListener("close", self._on_closed_by_browser)
        element.addEventListener("pointerdown", self._on_press)
        element.addEventListener("click", self._on_click)

    @property
    def is_open(self) -> bool:
        return bool(self.element.open)

    def open(self) -> None:
        if not self.is_open:
            focus_board()  # closing a dialog returns the focus to where it was
            self.element.showModal()
            self._is_wanted = True

    def hide(self) -> None:
        self._is_wanted = False
        self.element.close()

    def close(self) -> None:
        """As the player does."""
        self.hide()
        self._on_close()

    def remove(self) -> None:
        self.hide()
        self.element.remove()

    def _on_closed_by_browser(self, _event: Event) -> None:
        if self._is_wanted and not self.is_open:
            self.close()

    def _on_press(self, event: Event) -> None:
        """Safari has no `closedby`. A drag that only ends outside, as in a field, is no click."""
        box = self.element.getBoundingClientRect()
        is_inside = box.left <= event.x <= box.right and box.top <= event.y <= box.bottom
        is_meant = not (is_inside or document.body.hasAttribute("data-tapped"))
        self._is_pressed_outside = event.target.tagName == "DIALOG" and is_meant

    def _on_click(self, event: Event) -> None:
        if self._is_pressed_outside and event.target.tagName == "DIALOG":
            self.close()
        if not self.is_open:
            ignore_second_tap()


def close_menus() -> None:
    for dialog in document.querySelectorAll("dialog[data-menu]"):
        dialog.close()
        dialog.remove()
