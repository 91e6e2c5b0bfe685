"""Reading a level from a file that the player has chosen."""

from typing import TYPE_CHECKING

from ....engine.level import Level
from ....engine.level.reader import MOST_BYTES
from ...files import read_file
from ...notice import notice
from ...words import say

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def read_level_file(file: Any, use: Callable[[Level], object]) -> None:
    def read(text: str) -> None:
        use(Level.from_text(text, file.name))

    read_file(file, MOST_BYTES, "level-fault-too-big", read)


def tell_of_changed_mods(files: list[str]) -> None:
    for file in files:
        notice.tell(say("mod-changed", file=file))


def tell_of_skipped_lines(level: Level) -> None:
    """What the reader had to guess about a file. Warnings about cells are the editor's to show."""
    lines = [say("level-warning-" + w.reason, **w.details) for w in level.warnings if not w.cell]
    tell_of_changed_mods(level.changed_mods)
    if lines:
        notice.tell("\n".join(lines))
