"""When things happened in a game."""

from __future__ import annotations

from .bits import BitReader, BitWriter
from .clone import clone


class TickLog:
    """Ticks in rising order, each with one bit: for a snake's turns, 1 means to its right.

    It is packed as it grows, at two bits a step at worst, so saving a long game takes no time.
    """

    def __init__(self) -> None:
        self._bits = BitWriter()
        self.end = 0  # one past the last tick

    @classmethod
    def read(cls, source: BitReader, steps: int) -> TickLog:
        log = cls()
        log.end = source.number(steps)
        padding = source.get(3)
        data = source.block()
        if padding and not data:
            raise ValueError("a log's length is wrong")
        log._bits = BitWriter(data, 8 * len(data) - padding)
        return log

    def write(self, target: BitWriter) -> None:
        target.number(self.end)
        target.put(-len(self._bits) % 8, 3)
        target.block(self._bits.to_bytes())

    def add(self, tick: int, bit: int) -> None:
        self._bits.number_and_bit(tick - self.end, 1 if bit else 0)
        self.end = tick + 1

    def copy(self) -> TickLog:
        twin = TickLog()
        twin.end = self.end
        twin._bits = BitWriter(self._bits.to_bytes(), len(self._bits))
        return twin

    def cursor(self) -> Cursor:
        return Cursor(self._bits, self.end)

    __hash__ = None  # type: ignore[assignment]  # it can change, like a list

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TickLog) and self._values() == other._values()

    def _values(self) -> tuple[object, ...]:
        return (self.end, len(self._bits), self._bits.to_bytes())


class Cursor:
    """Reads a log as its game is played again. Damage raises ValueError when it is reached."""

    def __init__(self, bits: BitWriter, end: int) -> None:
        self._end = end
        self._length = len(bits)
        self._reader = BitReader(bits.to_bytes())
        self._tick = -1
        self._move_on()

    def at(self, tick: int) -> int | None:
        """The bit logged at a tick, if there is one. Ask for every tick, in order."""
        if tick != self._tick:
            return None
        bit = self._reader.get(1)
        self._move_on()
        return bit

    def copy(self) -> Cursor:
        twin = clone(self)
        twin._reader = clone(self._reader)
        return twin

    def _move_on(self) -> None:
        reader = self._reader
        if reader.position < self._length:
            self._tick += 1 + reader.number()
            sound = self._tick < self._end and reader.position < self._length
        else:
            sound = self._tick == self._end - 1
        if not sound:
            raise ValueError("a log does not end where it says")
