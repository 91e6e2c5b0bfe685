"""Parts of the game that are fetched only when they are used.

A feature is a package beside this file, with a pack of the same name. Its `__init__` has
`open_feature(page, text)`, where the text is whatever followed `#NAME=` in a link.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import host
import js

from .dom import by_id, document

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .page import Page

# The other packs that each feature needs.
FEATURES: dict[str, tuple[str, ...]] = {
    "match": ("bots", "level"),
    "autopilot": ("bots",),
    "level": (),
    "editor": ("level",),
    "campaign": ("level",),
    "daily": (),
    "online": ("bots", "level", "match"),
}

_installed: set[str] = set()


def open_feature(page: Page, name: str, text: str = "") -> None:
    if name == "online" and document.documentElement.getAttribute("data-rooms") != "on":
        page.notice.tell("no-rooms")
    else:
        with_feature(page, name, lambda feature: feature.open_feature(page, text))


def with_feature(page: Page, name: str, use: Callable[[Any], object]) -> None:
    """Hand over a feature's package: at once, or as soon as its packs have arrived."""
    missing = [pack for pack in FEATURES[name] + (name,) if pack not in _installed]
    if not missing:
        use(__import__("greedysnake.web." + name, None, None, ["open_feature"]))
        return

    def arrived(parts: Any) -> None:
        if missing[0] not in _installed:
            _install(page, parts)
            _installed.add(missing[0])
        with_feature(page, name, use)

    host.loadPack(missing[0]).then(arrived, lambda _error: page.notice.tell("pack-failed"))


def _install(page: Page, parts: Any) -> None:
    """Add a pack's words, styles and elements. They are our own files, and never users' text."""
    for language in js.Object.keys(parts.strings):
        js.Object.assign(host.strings[language], parts.strings[language])
    sheet = js.CSSStyleSheet.new()
    sheet.replaceSync(parts.css)
    document.adoptedStyleSheets.push(sheet)
    holder = document.createElement("template")
    holder.innerHTML = parts.html
    page.words.fill(holder.content)
    for element in list(holder.content.children):
        if element.hasAttribute("data-after"):
            by_id(element.getAttribute("data-after")).after(element)
        else:
            document.body.append(element)
