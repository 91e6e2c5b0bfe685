"""Dialogs, which cost nothing until they are first opened."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dom import by_id
from ..input.keyboard import hand_keys_to_game

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from ..page import Page

    class Panel(Protocol):
        def refresh(self) -> None: ...


class LazyDialog:
    def __init__(self, name: str, page: Page, build: Callable[[], Panel]) -> None:
        self._name = name
        self._page = page
        self._build = build
        self._panel: Panel | None = None

    def open(self) -> None:
        self._page.cabinet.pause()
        if self._panel is None:
            self._panel = self._build()
        self._panel.refresh()
        open_dialog(self._page, self._name)


def open_dialog(page: Page, name: str) -> None:
    dialog = by_id(name)
    page.words.fill(dialog)
    dialog.querySelector(".close").onclick = lambda _event: dialog.close()
    hand_keys_to_game()  # closing a dialog returns the focus to where it was
    dialog.showModal()
