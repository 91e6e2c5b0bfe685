"""Reading the levels of other games. A file's kind is told by what it holds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .nibbles import NibblesFile
from .nsnake import NSnakeFile

if TYPE_CHECKING:
    from .foreign_file import ForeignFile

_MOST_SEARCHED = 50_000  # characters, since the text may be a very long replay


def reader_for(text: str) -> type[ForeignFile] | None:
    opening = text[:_MOST_SEARCHED]
    for reader in (NSnakeFile, NibblesFile):
        if reader.fits(opening):
            return reader
    return None
