"""Sends what a process prints to standard error, each line with the label of who printed it."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from ..engine.values import one_line

STANDARD_ERROR = 2


class LabelledLines(io.RawIOBase):
    """Writes whole lines, so that those of several processes do not run into each other."""

    name = "<stderr>"
    label = b""
    _unfinished = b""

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return STANDARD_ERROR

    def write(self, data: Any) -> int:
        *lines, self._unfinished = (self._unfinished + bytes(data)).split(b"\n")
        with suppress(OSError):  # that nobody reads them is not the bot's fault
            for line in lines:
                os.write(STANDARD_ERROR, self.label + line + b"\n")
        return len(data)

    def flush(self) -> None:
        if self._unfinished:
            self.write(b"\n")


_LINES = LabelledLines()


def take_over() -> None:
    os.dup2(STANDARD_ERROR, 1)  # standard output is for the results
    sys.stdout = sys.stderr = io.TextIOWrapper(
        _LINES, sys.stderr.encoding, errors="backslashreplace", write_through=True
    )


def label_of(name: str, seed: int) -> bytes:
    """The start of a label, which `labelled` ends with the step."""
    return f"[{one_line(name)}, seed {seed}".encode(sys.stderr.encoding or "utf-8", "replace")


@contextmanager
def labelled(label: bytes, step: int) -> Iterator[None]:
    _LINES.label = b"%b, step %d] " % (label, step)
    try:
        yield
    finally:
        _LINES.flush()
        _LINES.label = b""
