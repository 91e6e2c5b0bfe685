"""Reading a level from a file that the player has chosen."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...engine.level import Level, LevelError
from ...engine.level.reader import MOST_BYTES
from ..dom import by_id, document, on_click
from .wording import describe_error

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..page import Page


def open_level_file(
    page: Page,
    button_id: str,
    use: Callable[[Level], object],
    refuse: Callable[[str], object] | None = None,
) -> None:
    """Let a button choose a level. `refuse` gets the words for a fault; by default, a notice."""
    button, picker = by_id(button_id), by_id(button_id + "-file")
    if picker is None:
        picker = document.createElement("input")
        picker.type, picker.id, picker.hidden = "file", button_id + "-file", True
        button.after(picker)
    on_click(button, lambda: picker.click())

    def read(_event: object) -> None:
        if picker.files.length:
            read_level_file(page, picker.files.item(0), use, refuse)
        picker.value = ""  # so that the same file can be chosen again

    picker.addEventListener("change", read)


def read_level_file(
    page: Page,
    file: Any,
    use: Callable[[Level], object],
    refuse: Callable[[str], object] | None = None,
) -> None:
    complain = refuse or (lambda words: page.notice.tell("level-refused", fault=words))

    def accept(text: str) -> None:
        try:
            level = Level.from_text(text)
        except LevelError as error:
            complain(describe_error(page, error))
        else:
            use(level)

    if 0 <= file.size <= MOST_BYTES:
        read_text(file, accept, lambda: complain(page.words.say("level-unreadable")))
    else:
        complain(describe_error(page, LevelError("too-big")))


def read_text(file: Any, accept: Callable[[str], object], fail: Callable[[], object]) -> None:
    """Bytes that are not UTF-8 become U+FFFD, which the level's reader refuses at its place."""
    file.arrayBuffer().then(
        lambda data: accept(js.TextDecoder.new().decode(data)), lambda _error: fail()
    )
