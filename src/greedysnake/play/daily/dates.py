"""Days as text, such as "2026-12-31". MicroPython has no `datetime`."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable

_MONTH_LENGTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def day_number(day: str) -> int:
    """The same as `date.toordinal`. Raises ValueError for anything but a date."""
    year, month, date = [int(part) for part in day.split("-")]
    lengths = list(_MONTH_LENGTHS)
    if year % 4 == 0 and (year % 100 != 0 or year % 400 == 0):
        lengths[1] += 1
    exists = year > 0 and 1 <= month <= len(lengths) and 1 <= date <= lengths[month - 1]
    if not exists or day != f"{year:04d}-{month:02d}-{date:02d}":
        raise ValueError("this is not a date")
    past = year - 1
    return 365 * past + past // 4 - past // 100 + past // 400 + sum(lengths[: month - 1]) + date


def streak(played: Iterable[str], today: str) -> int:
    """Days played in a row. A day that is not over yet does not break the row."""
    numbers = set()
    for day in played:
        try:
            numbers.add(day_number(day))
        except ValueError:
            continue  # an imported record may hold any text at all
    last = day_number(today)
    if last not in numbers:
        last -= 1
    count = 0
    while last - count in numbers:
        count += 1
    return count
