"""Days as text, such as "2026-12-31". MicroPython has no `datetime`."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable

_MONTH_LENGTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def day_number(day: str) -> int:
    """The same as `date.toordinal`. Raises ValueError for anything but a date."""
    year, month, date = [int(part) for part in day.split("-")]
    lengths = _month_lengths(year)
    exists = year > 0 and 1 <= month <= len(lengths) and 1 <= date <= lengths[month - 1]
    if not exists or day != f"{year:04d}-{month:02d}-{date:02d}":
        raise ValueError("this is not a date")
    past = year - 1
    return 365 * past + past // 4 - past // 100 + past // 400 + sum(lengths[: month - 1]) + date


def is_day(text: str) -> bool:
    """An imported record or a link may hold any text at all."""
    try:
        return day_number(text) > 0
    except ValueError:
        return False


def weekday(day: str) -> int:
    """Monday is 0."""
    return (day_number(day) - 1) % 7


def days_of_month(month: str) -> list[str]:
    """A month is text such as "2026-12"."""
    length = _month_lengths(int(month[:4]))[int(month[5:]) - 1]
    return [f"{month}-{date:02d}" for date in range(1, length + 1)]


def month_after(month: str, months: int) -> str:
    year, index = divmod(12 * int(month[:4]) + int(month[5:]) - 1 + months, 12)
    return f"{year:04d}-{index + 1:02d}"


def streak(played: Iterable[str], today: str) -> int:
    """Days played in a row. A day that is not over yet does not break the row."""
    numbers = {day_number(day) for day in played if is_day(day)}
    last = day_number(today)
    if last not in numbers:
        last -= 1
    count = 0
    while last - count in numbers:
        count += 1
    return count


def _month_lengths(year: int) -> list[int]:
    lengths = list(_MONTH_LENGTHS)
    if year % 4 == 0 and (year % 100 != 0 or year % 400 == 0):
        lengths[1] += 1
    return lengths
