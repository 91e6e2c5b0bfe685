"""The page's text, looked up by key."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .dom import document

if TYPE_CHECKING:
    from typing import Any

    from .dom import Element


class Words:
    def __init__(self, tables: Any) -> None:
        self._table = tables["en"]
        self.fill(document)

    def say(self, key: str, **values: object) -> str:
        text: str = getattr(self._table, key)
        return text.format(**values)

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
