"""A file as the text of a link: its name, a line break and its source, deflated and sealed."""

from __future__ import annotations

import io
import sys

from ...engine.envelope import Envelope
from ...engine.mod import LONGEST_SOURCE
from .drafts import LONGEST_NAME, CodeDraft, draft_name

PREFIX = "code:"  # of the Lab's argument
LONGEST_LINK = 60_000
_ENVELOPE = Envelope("python", "link to code", 1, LONGEST_LINK)
_WINDOW_BITS = 12  # MicroPython searches the whole window for each byte
_MOST_CHARACTERS = LONGEST_NAME + 1 + LONGEST_SOURCE
_IN_THE_PAGE = sys.implementation.name == "micropython"


def link_text(draft: CodeDraft) -> str:
    """Raises UnreadableError if it is too long."""
    return _ENVELOPE.seal(_deflated((draft.name + "\n" + draft.source).encode()))


def read_link(text: str) -> CodeDraft:
    """Raises UnreadableError."""
    data = _ENVELOPE.open(text)
    try:
        name, mark, source = _inflated(data, 4 * _MOST_CHARACTERS).decode().partition("\n")
    except Exception:  # noqa: BLE001 (each interpreter has errors of its own)
        mark = ""
    if not mark:
        raise _ENVELOPE.refusal("altered", "is damaged: it holds no text")
    if len(source) > LONGEST_SOURCE:
        raise _ENVELOPE.refusal("too-big", f"holds over {LONGEST_SOURCE:,} characters")
    return CodeDraft(draft_name(name), source)


def _deflated(data: bytes) -> bytes:
    if not _IN_THE_PAGE:
        return bytes(__import__("zlib").compress(data, 9, -_WINDOW_BITS))
    deflate, file = __import__("deflate"), io.BytesIO()
    with deflate.DeflateIO(file, deflate.RAW, _WINDOW_BITS) as stream:
        stream.write(data)
    return file.getvalue()


def _inflated(data: bytes, most: int) -> bytes:
    if not _IN_THE_PAGE:
        return bytes(__import__("zlib").decompressobj(-15).decompress(data, most))
    deflate = __import__("deflate")
    stream, parts = deflate.DeflateIO(io.BytesIO(data), deflate.RAW, 15), [b""]
    for _ in range(0, most, 16_000):
        parts.append(stream.read(16_000))
        if not parts[-1]:
            break
    return b"".join(parts)
