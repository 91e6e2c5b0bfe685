"""Writing and reading values that are smaller than a byte."""

from __future__ import annotations

_MOST_ZEROS = 64
_LARGEST_NUMBER = (1 << _MOST_ZEROS) - 1  # a seed


def _gamma_width(value: int) -> int:
    return 2 * (len(bin(value + 1)) - len("0b")) - 1


_SHORT = 32
_LONGEST_RUN = 64
_SHORT_WIDTHS = [_gamma_width(value) for value in range(_SHORT)]


class BitWriter:
    def __init__(self, data: bytes = b"", length: int = 0) -> None:
        """Start empty, or carry on after the first `length` bits of `data`."""
        whole, self._spare_bits = divmod(length, 8)
        self._bytes = bytearray(data[:whole])
        self._spare = data[whole] >> (8 - self._spare_bits) if self._spare_bits else 0

    def __len__(self) -> int:
        return 8 * len(self._bytes) + self._spare_bits

    def put(self, value: int, width: int) -> None:
        self._spare = self._spare << width | value
        self._spare_bits += width
        while self._spare_bits >= 8:
            self._spare_bits -= 8
            self._bytes.append(self._spare >> self._spare_bits)
            self._spare &= (1 << self._spare_bits) - 1

    def number(self, value: int, most: int = _LARGEST_NUMBER) -> None:
        """Elias's gamma code of value + 1, in which small numbers are short: 0 takes one bit."""
        if not 0 <= value <= most:
            raise ValueError(f"only a number from 0 to {most} can be written here, not {value}")
        self.put(value + 1, _gamma_width(value))

    def numbers(self, values: list[int]) -> None:
        """The same as `number` for each, but quick for zeros, which are a 1 each."""
        zeros = 0
        for value in values:
            if value or zeros == _LONGEST_RUN:
                self.put((1 << zeros) - 1, zeros)
                self.number(value)
                zeros = 0
            else:
                zeros += 1
        self.put((1 << zeros) - 1, zeros)

    def number_and_bit(self, value: int, bit: int) -> None:
        """The same as `number` then `put`, but quick for the short gaps between a snake's turns."""
        if 0 <= value < _SHORT:
            self.put(2 * (value + 1) + bit, _SHORT_WIDTHS[value] + 1)
        else:
            self.number(value)
            self.put(bit, 1)

    def signed(self, value: int) -> None:
        self.number(2 * value if value >= 0 else -2 * value - 1)

    def block(self, data: bytes) -> None:
        """Whole bytes. They start on a byte's edge, so that they are copied and not shifted."""
        self.number(len(data))
        self.put(0, -self._spare_bits % 8)
        self._bytes.extend(data)

    def to_bytes(self) -> bytes:
        last = [self._spare << (8 - self._spare_bits)] if self._spare_bits else []
        return bytes(self._bytes) + bytes(last)


class BitReader:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self.position = 0

    def get(self, width: int) -> int:
        start = self.position
        self._skip(width)
        end = self.position
        whole_bytes = int.from_bytes(self._data[start >> 3 : (end + 7) >> 3], "big")
        return whole_bytes >> (-end & 7) & ((1 << width) - 1)

    def number(self, most: int = _LARGEST_NUMBER) -> int:
        data, at = self._data, self.position
        while at >> 3 < len(data) and not data[at >> 3] & (128 >> (at & 7)):
            at += 1
            if at - self.position > _MOST_ZEROS:
                raise ValueError("a number is too large")
        zeros, self.position = at - self.position, at
        value = self.get(zeros + 1) - 1
        if value > most:
            raise ValueError(f"a count is {value}, and the most is {most}")
        return value

    def signed(self) -> int:
        half, negative = divmod(self.number(), 2)
        return -half - 1 if negative else half

    def block(self) -> bytes:
        size = self.number()
        start = (self.position + 7) // 8
        self._skip(8 * (start + size) - self.position)
        return self._data[start : start + size]

    def finish(self) -> None:
        if (self.position + 7) // 8 != len(self._data):
            raise ValueError("the data goes on after its end")

    def _skip(self, bits: int) -> None:
        self.position += bits
        if self.position > 8 * len(self._data):
            raise ValueError("the data ends too soon")
