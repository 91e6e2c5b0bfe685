"""A level as one line: its keys, then runs of equal cells."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..bits import BitReader, BitWriter
from ..envelope import Envelope
from ..rules import LONGEST_SIDE
from .errors import fault
from .keys import VERSION
from .runs import read_runs, write_runs

if TYPE_CHECKING:
    from typing import Any

    from .level import Level

_ENVELOPE = Envelope("level", "level", VERSION, 40_000)  # the busiest 200x200 takes 30,000
_MOST_TWISTS = 32
_MOST_NAME_BYTES = 1000


def write_link(level: Level) -> str:
    bits = BitWriter()
    for number in (level.width, level.height, level.goal or 0, level.speed or 0, len(level.twists)):
        bits.number(number)
    bits.put(level.wrap, 1)
    for text in level.twists + (level.name,):
        bits.block(text.encode())
    write_runs(bits, "".join(level.rows).encode())
    return _ENVELOPE.seal(bits.to_bytes())


def read_link(text: str) -> dict[str, Any]:
    """The arguments for `Level`."""
    try:
        return _unpack(_ENVELOPE.open(text))
    except ValueError as error:
        reason = getattr(error, "reason", "altered")
    raise fault("link-" + reason)


def _unpack(data: bytes) -> dict[str, Any]:
    bits = BitReader(data)
    width, height = bits.number(LONGEST_SIDE), bits.number(LONGEST_SIDE)
    fields: dict[str, Any] = {"goal": bits.number() or None}
    fields["speed"] = bits.number() or None
    twists = bits.number(_MOST_TWISTS)
    fields["wrap"] = bool(bits.get(1))
    fields["twists"] = [bits.block().decode() for _ in range(twists)]
    fields["name"] = bits.block()[:_MOST_NAME_BYTES].decode()
    cells = read_runs(bits, data, width * height)
    bits.finish()
    fields["rows"] = [cells[y * width : (y + 1) * width].decode() for y in range(height)]
    return fields
