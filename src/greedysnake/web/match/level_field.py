"""Choosing the level that a match is played on: by link, by file or by dropping a file."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.level import Level, LevelError
from ..dom import by_id, on_click
from ..level.files import open_level_file, read_level_file
from ..level.wording import describe_error

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..dom import Event
    from ..page import Page


class LevelField:
    def __init__(self, page: Page, dialog: str, report: Callable[[Level | None], None]) -> None:
        """The ids of its elements begin with the dialog's."""
        self._dialog = dialog
        self._page = page
        self._report = report
        self._link = by_id(self._dialog + "-level-link")
        self._link.addEventListener("input", lambda _event: self._read_link())
        by_id(dialog).addEventListener("drop", self._read_dropped)
        open_level_file(page, dialog + "-level-open", report, self.complain)
        on_click(by_id(self._dialog + "-level-remove"), self._remove)

    def show(self, level: Level | None) -> None:
        self._link.value = ""
        self._link.setAttribute("aria-invalid", "false")
        self.complain("")
        chosen, say = by_id(self._dialog + "-level-chosen"), self._page.words.say
        self._link.parentNode.hidden = level is not None
        chosen.hidden = by_id(self._dialog + "-level-remove").hidden = level is None
        if level:
            twists = [say("twist-" + twist) for twist in level.twists]
            traits = [f"{level.width}×{level.height}"] + twists
            chosen.querySelector("bdi").textContent = level.name or say("feature-level")
            chosen.querySelector("span").textContent = " · ".join(traits)

    def _read_link(self) -> None:
        text = self._link.value.strip()
        self._link.setAttribute("aria-invalid", "true" if text else "false")
        try:
            level = Level.from_link(text)
        except LevelError as error:
            self.complain(text and describe_error(self._page, error))
        else:
            self._report(level)
            if self._link.parentNode.hidden:
                by_id(self._dialog).querySelector(".closing .primary:not([hidden])").focus()

    def _read_dropped(self, event: Event) -> None:
        file = event.dataTransfer.files.item(0)
        if file is not None:
            event.preventDefault()
            read_level_file(self._page, file, self._report, self.complain)

    def _remove(self) -> None:
        self._report(None)
        self._link.focus()

    def complain(self, words: str) -> None:
        by_id(self._dialog + "-level-fault").textContent = words
