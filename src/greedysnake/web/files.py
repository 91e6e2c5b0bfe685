"""Getting text out of the page and into it: the clipboard, and files."""

from typing import TYPE_CHECKING

import js
import jsffi

from .browser import large
from .dialog import Dialog
from .dom import by_id, document, on_click, window
from .notice import notice
from .words import say, words

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_DOWNLOAD_MS = 60_000
_CANCELLED = ("AbortError", "InvalidStateError")  # the second: a sheet is open already
_NOT_IN_FILE_NAMES = '\\/:*?"<>|. '


def show_link(text: str) -> None:
    """In a dialog, ready for copying."""
    Dialog("sharing").open()
    field = by_id("share-text")
    field.value = text
    field.select()
    words.label(by_id("share-note"), "copied" if document.execCommand("copy") else "copy-by-hand")


def share_link(link: str, message: str = "", copied: str = "") -> None:
    """Through the device's share sheet. Without one, the link or else `copied` is copied."""

    def on_failure(error: Any) -> None:
        if error.name not in _CANCELLED:
            _copy(copied or link)

    if hasattr(window.navigator, "share"):
        window.navigator.share(jsffi.to_js({"text": message, "url": link})).catch(on_failure)
    else:
        _copy(copied or link)


def _copy(text: str) -> None:
    """On plain HTTP there is no clipboard to write to, so show it instead."""
    clipboard = getattr(window.navigator, "clipboard", None)
    if clipboard:
        # The promise gives `undefined`, which MicroPython passes on as no argument at all.
        copying = clipboard.writeText(text)
        copying.then(lambda *_none: notice.flash(say("copied")), lambda _error: show_link(text))
    else:
        show_link(text)


def save_file(name: str, ending: str, text: str) -> None:
    parts = "".join([" " if c in _NOT_IN_FILE_NAMES else c for c in name]).split()
    anchor = document.createElement("a")
    anchor.href = address = js.URL.createObjectURL(js.Blob.new(jsffi.to_js([text])))
    anchor.download = "-".join(parts) + ending
    anchor.click()
    window.setTimeout(lambda *_lateness: js.URL.revokeObjectURL(address), _DOWNLOAD_MS)


def on_file(button: str, use: Callable[[Any], object]) -> None:
    """Let a button choose a file."""
    picker = document.createElement("input")
    picker.type, picker.id, picker.hidden = "file", button + "-file", True
    by_id(button).after(picker)
    on_click(button, lambda: picker.click())

    def take(_event: object) -> None:
        if picker.files.length:
            use(picker.files.item(0))
        picker.value = ""  # so that the same file can be chosen again

    picker.addEventListener("change", take)


def read_file(file: Any, most_bytes: int, too_big: str, use: Callable[[str], object]) -> None:
    """Whatever `use` refuses is told. Bytes that are not UTF-8 reach it as U+FFFD."""

    def decode(data: Any) -> None:
        try:
            use(large(lambda: js.TextDecoder.new().decode(data)))
        except ValueError as error:
            notice.refuse(error)

    notice.clear()
    if 0 <= file.size <= most_bytes:
        file.arrayBuffer().then(decode, lambda _error: notice.tell(say("file-unreadable")))
    else:
        notice.tell(say(too_big))
