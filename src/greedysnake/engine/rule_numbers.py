"""Numbers in the text of a rule field. Each reader raises ValueError."""

from __future__ import annotations

from .checks import whole_number

_MOST_DIGITS = 20


def read_number(name: str, text: str, lowest: int, highest: int) -> int:
    is_number = len(text) <= _MOST_DIGITS and text.lstrip("-") and not text.strip("-0123456789")
    return whole_number(name, int(text) if is_number else text, lowest, highest)


def read_numbers(name: str, text: str, count: int, lowest: int, highest: int) -> list[int]:
    numbers = [read_number(name, part, lowest, highest) for part in text.split(",", count)]
    if len(numbers) != count:
        raise ValueError(f"{name} has {len(numbers)} numbers, not {count}")
    return numbers
