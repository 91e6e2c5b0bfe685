"""Messages for the player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dom import by_id, document
from ..input.buttons import game_button

if TYPE_CHECKING:
    from ...play.session import Session
    from ...play.storage.archive import Archive
    from ..words import Words


class Notice:
    """A line above the board. It moves the board, so it waits for a break in play."""

    def __init__(self, words: Words, archive: Archive) -> None:
        self._words = words
        self._problems = archive.problems
        self._problems_told = 0
        self._waiting: list[str] = []
        self._element = by_id("notice")
        self._text = by_id("notice-text")
        game_button("dismiss", self._hide)

    def tell(self, key: str, **values: object) -> None:
        self._waiting.append(self._words.say(key, **values))

    def flash(self, key: str, **values: object) -> None:
        """A word that floats over the page and fades by itself."""
        toast = document.createElement("span")
        toast.textContent = self._words.say(key, **values)
        by_id("toast").replaceChildren(toast)

    def show(self, session: Session) -> None:
        if self._problems_told < len(self._problems):
            self.tell("storage-" + self._problems[self._problems_told])
            self._problems_told += 1
        if self._waiting and not (session.running and session.players):
            self._element.hidden = False
            shown = self._text.textContent
            news = [text for text in self._waiting if text not in shown]
            self._text.textContent = "\n".join((shown.split("\n") + news)[-3:]).strip()
            self._waiting = []

    def _hide(self) -> None:
        self._element.hidden = True
        self._text.textContent = ""
