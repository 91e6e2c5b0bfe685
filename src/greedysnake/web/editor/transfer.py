"""Levels leaving the editor and entering it: links and files."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.level import Level, LevelError
from ..dom import by_id, on_click
from ..level import describe_error, open_level_file
from ..level.files import read_level_file
from ..sharing import save_file, share_link

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..dom import Event
    from ..page import Page

_NOT_IN_FILE_NAMES = '\\/:*?"<>|. '


class Transfer:
    def __init__(
        self, page: Page, playable: Callable[[], Level | None], take: Callable[[Level], None]
    ) -> None:
        self._page = page
        self._playable = playable
        self._take = take
        on_click(by_id("editor-share"), self._share)
        on_click(by_id("editor-save"), self._save)
        open_level_file(page, "editor-open", take, self._refuse)
        by_id("editor").addEventListener("drop", self._on_drop)
        by_id("editor-link").addEventListener("submit", self._on_submit)

    def open_link(self, text: str) -> bool:
        try:
            level = Level.from_link(text)
        except LevelError as error:
            self._refuse(describe_error(self._page, error))
            return False
        self._take(level)
        return True

    def _refuse(self, why: str) -> None:
        self._page.notice.tell("editor-not-opened", why=why)

    def _on_drop(self, event: Event) -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            event.stopPropagation()  # or the page would play it
            read_level_file(self._page, event.dataTransfer.files.item(0), self._take, self._refuse)

    def _on_submit(self, event: Event) -> None:
        event.preventDefault()
        field = by_id("editor-link-text")
        if self.open_link(field.value):
            field.value = ""

    def _share(self) -> None:
        level = self._playable()
        if level:
            share_link(self._page, self._page.link.to("level", level.link_text()))

    def _save(self) -> None:
        level = self._playable()
        if level:
            words = "".join([" " if c in _NOT_IN_FILE_NAMES else c for c in level.name]).split()
            save_file(("-".join(words) or "level") + ".txt", str(level))
