"""Argument checks whose errors name the cause."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from .direction import Cell

LONGEST_QUOTE = 40


class GameOverError(ValueError):
    """A finished game was asked to step."""


def quoted(value: object) -> str:
    """A value as an error message shows it: escaped, and cut if it is long."""
    text = repr(value)
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."


def whole_number(name: str, value: Any, lowest: int, highest: int) -> int:
    if not _is_whole(value) or not lowest <= value <= highest:
        raise ValueError(
            f"{name} must be a whole number from {lowest} to {highest}, not {quoted(value)}"
        )
    return int(value)


def true_or_false(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"{name} must be True or False, not {quoted(value)}")
    return value


def one_of(name: str, value: object, choices: Sequence[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        listed = ", ".join(choices)
        raise ValueError(f"unknown {name} {quoted(value)}: choose from {listed}")
    return value


def text_or_none(name: str, value: object) -> str | None:
    if value is not None and not isinstance(value, str):
        raise ValueError(f"{name} must be text, not {quoted(value)}")
    return value


def as_cause(value: object) -> str:
    if not (isinstance(value, str) and 0 < len(value) <= LONGEST_QUOTE and min(value) >= " "):
        raise ValueError(f"a cause of death is a word or a few, not {quoted(value)}")
    return value


def as_list(name: str, values: Any) -> list[Any]:
    try:
        items = None if isinstance(values, str) else iter(values)
    except TypeError:
        items = None
    if items is None:
        raise ValueError(f"{name} must be a list, not {quoted(values)}")
    return list(items)


def as_cell(name: str, value: Any) -> Cell:
    try:
        x, y = value
    except (TypeError, ValueError):
        x = y = None
    if type(x) is int and type(y) is int:
        return (x, y)
    if not (_is_whole(x) and _is_whole(y)):
        raise ValueError(f"{name} must be an (x, y) pair of whole numbers, not {quoted(value)}")
    return (int(x), int(y))


def as_cells(name: str, values: Any) -> list[Cell]:
    """A level may bring 40,000, so a plain pair of plain numbers is let through at a glance."""
    return [
        cell
        if type(cell) is tuple and len(cell) == 2 and type(cell[0]) is type(cell[1]) is int
        else as_cell(f"a {name}", cell)
        for cell in as_list(f"{name}s", values)
    ]


def _is_whole(value: object) -> bool:
    # __index__ lets NumPy's integers in.
    return type(value) is int or (hasattr(value, "__index__") and not isinstance(value, bool))
