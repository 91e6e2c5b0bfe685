"""Named pieces of text, by which a format grows without a new version."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .checks import quoted
from .envelope import UnreadableError

if TYPE_CHECKING:
    from .bits import BitReader, BitWriter

MOST_FIELDS = 64
LONGEST_NAME = 32
LONGEST_VALUE = 500_000  # bytes

_NAME_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789-._"


def write_fields(bits: BitWriter, fields: dict[str, str]) -> None:
    bits.number(_few_enough(len(fields)))
    for name in sorted([_checked_name(name) for name in fields]):
        value = fields[name]
        if not isinstance(value, str):
            raise ValueError(f"the field {name} must be text, not {quoted(value)}")
        bits.block(name.encode())
        bits.block(_short_enough(name, value.encode()))


def read_fields(bits: BitReader) -> dict[str, str]:
    fields, previous = {}, ""
    for _ in range(_few_enough(bits.number())):
        name = _checked_name(bits.block().decode())
        if name <= previous:
            raise ValueError(f"the field {name} is repeated or out of order")
        fields[name], previous = _short_enough(name, bits.block()).decode(), name
    return fields


def _checked_name(name: object) -> str:
    if isinstance(name, str) and 0 < len(name) <= LONGEST_NAME and not name.strip(_NAME_CHARACTERS):
        return name
    rule = f"1 to {LONGEST_NAME} of a-z, 0-9, '-', '.' and '_'"
    raise ValueError(f"a field's name is {rule}, not {quoted(name)}")


def _few_enough(count: int) -> int:
    if count > MOST_FIELDS:
        raise UnreadableError("too-big", f"there are {count} fields: the limit is {MOST_FIELDS}")
    return count


def _short_enough(name: str, value: bytes) -> bytes:
    if len(value) > LONGEST_VALUE:
        raise UnreadableError("too-big", f"the field {name} has over {LONGEST_VALUE:,} bytes")
    return value
