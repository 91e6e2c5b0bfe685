"""How a bot shows what it thinks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .checks import as_cell

if TYPE_CHECKING:
    from collections.abc import Callable

    from .direction import Cell

WATCHERS: list[Callable[[Cell, str, str], object]] = []  # only the Lab has one


def mark(cell: Cell, colour: str = "yellow", text: object = "") -> None:
    """Tint a cell on the Lab's board for one step, and write on it. Elsewhere nothing shows."""
    cell = as_cell("a marked cell", cell)
    for watcher in WATCHERS:
        watcher(cell, str(colour), str(text))
