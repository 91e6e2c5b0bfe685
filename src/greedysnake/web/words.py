"""The page's text, in the player's language."""

from __future__ import annotations

from typing import TYPE_CHECKING

import host

from .dom import document, window

if TYPE_CHECKING:
    from .dom import Element

_TAGS = {"en": "en", "zh": "zh-Hans", "ja": "ja"}


class Words:
    def __init__(self) -> None:
        self.language = ""

    def choose(self, language: str) -> None:
        """Switch to a language, or with "auto" to the first of the browser's that we speak."""
        if language == "auto":
            wanted = [tag.lower().partition("-")[0] for tag in window.navigator.languages]
            language = ([tag for tag in wanted if tag in _TAGS] + ["en"])[0]
        if language != self.language:
            self.language = language
            self._table = host.strings[language]
            document.documentElement.lang = _TAGS[language]
            # A closed dialog gets its words when it opens, so that the page starts sooner.
            for part in document.querySelectorAll("#page, dialog[open]"):
                self.fill(part)

    def say(self, key: str, **values: object) -> str:
        text: str = self._table[key]
        return text.format(**values)

    def knows(self, key: str) -> bool:
        return isinstance(self._table[key], str)

    def label(self, element: Element, key: str) -> None:
        element.setAttribute("data-text", key)
        element.textContent = self.say(key)

    def fill(self, root: Element) -> None:
        """Write the text of every element that names a key."""
        table = self._table
        for element in root.querySelectorAll("[data-text]"):
            element.textContent = table[element.getAttribute("data-text")]
        for element in root.querySelectorAll("[data-label]"):
            text = table[element.getAttribute("data-label")]
            element.setAttribute("aria-label", text)
            if element.tagName == "BUTTON":
                element.title = text
