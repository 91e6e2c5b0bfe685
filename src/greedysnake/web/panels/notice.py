"""A message above the board that stays until it is dismissed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dom import by_id
from ..input.buttons import game_button

if TYPE_CHECKING:
    from ..words import Words


class Notice:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._element = by_id("notice")
        game_button("dismiss", self.hide)

    def show(self, key: str, **values: object) -> None:
        self._element.hidden = False
        by_id("notice-text").textContent = self._words.say(key, **values)

    def hide(self) -> None:
        self._element.hidden = True
