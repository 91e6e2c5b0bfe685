"""The page's text, in the player's language."""

from typing import TYPE_CHECKING

import host
import js

if TYPE_CHECKING:
    from .dom import Element

_TAGS = {"en": "en", "zh": "zh-Hans", "ja": "ja"}


class Words:
    language = ""

    def choose(self, language: str) -> None:
        """Switch to a language, or with "auto" to the first of the browser's that we speak."""
        if language == "auto":
            wanted = [tag.lower().partition("-")[0] for tag in js.navigator.languages]
            language = ([tag for tag in wanted if tag in _TAGS] + ["en"])[0]
        self.language = language
        self._tables = (host.strings[language], host.strings.en)
        if js.document.documentElement.lang != _TAGS[language]:  # opening.js wrote the first words
            js.document.documentElement.lang = _TAGS[language]
            self.fill(js.document.body)

    def say(self, _key: str, **values: object) -> str:
        """A translation that is missing or broken gives way to English, and that to its key."""
        for table in self._tables:
            try:
                return str(table[_key].format(**values))
            except (AttributeError, KeyError, IndexError, ValueError):
                continue
        return _key

    def knows(self, key: str) -> bool:
        return isinstance(self._tables[-1][key], str)

    def label(self, element: Element, key: str) -> None:
        element.setAttribute("data-text", key)
        element.textContent = self.say(key)

    def fill(self, root: Element) -> None:
        """Write the text of every element that names a key."""
        for element in root.querySelectorAll("[data-text]"):
            element.textContent = self.say(element.getAttribute("data-text"))
        for element in root.querySelectorAll("[data-label]"):
            text = self.say(element.getAttribute("data-label"))
            element.setAttribute("aria-label", text)
            if element.tagName == "BUTTON":
                element.title = text


words = Words()  # like `document`, there is one
say = words.say
