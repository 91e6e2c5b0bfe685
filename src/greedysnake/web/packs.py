"""Fetches a feature's code, words, style and templates when it is first used."""

import json
from typing import TYPE_CHECKING

import host
import js
import jsffi

from .dom import document

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Each feature that the build found, with the packs that it needs.
FEATURES: dict[str, list[str]] = json.loads(document.documentElement.getAttribute("data-features"))

SHARED = (
    "extras",
    "looks",
    "menus",
    "twists",
)  # these are loaded like features, but have no screen

installed: list[str] = []


def load(features: list[str], then: Callable[[], None]) -> None:
    """Go on at once, or as soon as the packs have arrived or failed to."""
    missing: list[str] = []
    for name in features:
        missing += [pack for pack in FEATURES.get(name, ()) if pack not in installed + missing]

    def arrived(parts: Any) -> None:
        for index, pack in enumerate(missing):
            if pack not in installed:
                _install(parts.at(index))
                installed.append(pack)
        then()

    if missing:
        downloads = jsffi.to_js([host.loadPack(pack) for pack in missing])
        js.Promise.all(downloads).then(arrived, lambda _error: then())
    else:
        then()


def _install(parts: Any) -> None:
    """These are our own files, and never users' text."""
    for language in js.Object.keys(parts.strings):
        js.Object.assign(host.strings[language], parts.strings[language])
    sheet = js.CSSStyleSheet.new()
    sheet.replaceSync(parts.css)
    document.adoptedStyleSheets.push(sheet)
    document.body.insertAdjacentHTML("beforeend", parts.html)
