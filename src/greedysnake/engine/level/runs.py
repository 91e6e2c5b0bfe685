"""A level's cells as runs: for each, the number of its symbol and its length less one.

A busy level has 40,000 runs, so the codes of short ones are looked up rather than worked out.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..bits import BitWriter

if TYPE_CHECKING:
    from ..bits import BitReader

_WINDOW = 12  # bits, which hold a run of up to 31 walls or apples
_BATCH = 16  # bits, so that one more code leaves a number that MicroPython need not allocate


def write_runs(bits: BitWriter, cells: str, alphabet: str) -> None:
    known: dict[int, tuple[int, int]] = {}
    batch = batch_width = length = 0
    symbol = cells[0]
    for cell in cells + "\0":
        if cell != symbol:
            run = length << 8 | alphabet.index(symbol)
            if run not in known:
                known[run] = _code(alphabet.index(symbol), length)
            code, width = known[run]
            batch, batch_width = batch << width | code, batch_width + width
            if batch_width >= _BATCH:
                bits.put(batch, batch_width)
                batch = batch_width = 0
            symbol, length = cell, 0
        length += 1
    bits.put(batch, batch_width)


def read_runs(bits: BitReader, data: bytes, count: int, alphabet: str) -> str:
    """`count` cells. `data` is what `bits` is reading."""
    known: list[tuple[bytes, int, int] | None] = [None] * (1 << _WINDOW)  # by the next bits
    cells, padded, at, end = bytearray(), data + bytes(3), bits.position, 8 * len(data)
    shift, mask = 24 - _WINDOW, len(known) - 1
    while count > 0 and at < end:
        byte = at >> 3
        three = padded[byte] << 16 | padded[byte + 1] << 8 | padded[byte + 2]
        window = three >> (shift - (at & 7)) & mask
        run = known[window]
        if not run:
            bits.position = at
            symbol, length = alphabet[bits.number(len(alphabet) - 1)], 1 + bits.number(count - 1)
            run = (symbol.encode() * length, bits.position - at, length)
            if run[1] <= _WINDOW:
                alike = 1 << (_WINDOW - run[1])
                first = window - window % alike
                known[first : first + alike] = [run] * alike
        cells.extend(run[0])
        at += run[1]
        count -= run[2]
    if count or at > end:
        raise ValueError("the runs do not fill the grid")
    bits.position = at
    return bytes(cells).decode()


def _code(symbol: int, length: int) -> tuple[int, int]:
    """A run's bits as a number, and how many they are."""
    bits = BitWriter()
    bits.number(symbol)
    bits.number(length - 1)
    return int.from_bytes(bits.to_bytes(), "big") >> -len(bits) % 8, len(bits)
