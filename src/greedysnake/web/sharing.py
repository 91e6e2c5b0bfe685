"""Getting text out of the page and into it: the clipboard, and files."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js
import jsffi

from .dom import by_id, document, on_click, window
from .panels.dialog import open_dialog

if TYPE_CHECKING:
    from collections.abc import Callable

    from .page import Page

_DOWNLOAD_MS = 60_000


def show_link(page: Page, text: str) -> None:
    """In a dialog, ready for copying."""
    field = by_id("share-text")
    field.value = text
    open_dialog(page, "sharing")
    field.select()
    copied = document.execCommand("copy")
    page.words.label(by_id("share-note"), "copied" if copied else "copy-by-hand")


def share_link(page: Page, text: str) -> None:
    """Copy it. On plain HTTP there is no clipboard to write to, so show it instead."""

    def show(_refusal: object = None) -> None:
        show_link(page, text)

    clipboard = getattr(window.navigator, "clipboard", None)
    if clipboard:
        # The promise gives `undefined`, which MicroPython passes on as no argument at all.
        clipboard.writeText(text).then(lambda *_none: page.notice.flash("copied"), show)
    else:
        show()


def save_file(name: str, text: str) -> None:
    anchor = document.createElement("a")
    anchor.href = address = js.URL.createObjectURL(js.Blob.new(jsffi.to_js([text])))
    anchor.download = name
    anchor.click()
    window.setTimeout(lambda: js.URL.revokeObjectURL(address), _DOWNLOAD_MS)


def on_file(
    button: str, most_bytes: int, accept: Callable[[str], None], refuse: Callable[[str], None]
) -> None:
    """Let a button choose a file. Hand over its text, or the reason why not."""
    picker = by_id(button + "-file")
    on_click(by_id(button), lambda: picker.click())

    def read(_event: object) -> None:
        file = picker.files.item(0)
        if file is not None and not 0 <= file.size <= most_bytes:
            refuse("too-big")
        elif file is not None:
            file.text().then(accept, lambda _error: refuse("missing"))
        picker.value = ""  # so that the same file can be chosen again

    picker.addEventListener("change", read)
