"""A level as one line: its keys, from version 2 its named fields, then runs of equal cells."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..bits import BitReader, BitWriter
from ..envelope import Envelope, UnreadableError
from ..fields import read_fields, write_fields
from ..rules import LONGEST_SIDE
from .errors import LevelError, fault
from .grid import SYMBOLS
from .keys import VERSION, is_key, read_stamps, require_mods
from .runs import read_runs, write_runs

if TYPE_CHECKING:
    from typing import Any

    from .level import Level

_ENVELOPE = Envelope("level", "level", VERSION, 40_000)  # the busiest 200x200 takes 30,000
_MOST_TWISTS = 32
_MOST_NAME_BYTES = 1000
_MOST_KINDS = 200


def write_link(level: Level) -> str:
    bits = BitWriter()
    for number in (level.width, level.height, level.goal or 0, level.speed or 0, len(level.twists)):
        bits.number(number)
    bits.put(level.wrap, 1)
    for text in level.twists + (level.name,):
        bits.block(text.encode())
    cells, pieces = "".join(level.rows), ""
    if level.version > 1:
        pieces = "".join(sorted(set(cells) - set(SYMBOLS)))
        rule_fields = {key: str(value) for key, value in level.parameters}
        write_fields(bits, dict(rule_fields, pieces=pieces) if pieces else rule_fields)
        about = {"author": level.author, "mods": ", ".join(level.mods)}
        write_fields(bits, {name: text for name, text in about.items() if text})
    write_runs(bits, cells, SYMBOLS + pieces)
    return _ENVELOPE.seal(bits.to_bytes(), level.version)


def read_link(text: str) -> dict[str, Any]:
    """The arguments for `Level`."""
    try:
        return _unpack(*_ENVELOPE.open_with_version(text))
    except LevelError:
        raise
    except ValueError as error:
        reason = getattr(error, "reason", "altered")
    raise fault("link-" + reason)


def _unpack(data: bytes, version: int) -> dict[str, Any]:
    bits = BitReader(data)
    width, height = bits.number(LONGEST_SIDE), bits.number(LONGEST_SIDE)
    fields: dict[str, Any] = {"goal": bits.number() or None}
    fields["speed"] = bits.number() or None
    twists = bits.number(_MOST_TWISTS)
    fields["wrap"] = bool(bits.get(1))
    fields["twists"] = [bits.block().decode() for _ in range(twists)]
    fields["name"] = bits.block()[:_MOST_NAME_BYTES].decode()
    pieces = ""
    if version > 1:
        rule_fields = read_fields(bits)
        # The other fields only describe the level, so one that is not known can be passed over.
        about = read_fields(bits)
        fields["author"] = about.get("author", "")[:_MOST_NAME_BYTES]
        fields["mods"] = read_stamps(about.get("mods", ""))
        if fields["mods"]:
            require_mods(fields["mods"], fields["twists"])
        pieces = rule_fields.pop("pieces", "")
        if not all("." in key and is_key(key) for key in rule_fields):
            raise UnreadableError("newer", "it has a rule that is not known here")
        fields["parameters"] = {key: int(text) for key, text in rule_fields.items()}
    cells = read_runs(bits, data, width * height, SYMBOLS + pieces[:_MOST_KINDS])
    bits.finish()
    fields["rows"] = [cells[y * width : (y + 1) * width] for y in range(height)]
    return fields
