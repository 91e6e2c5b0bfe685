"""Reading the spaces inside a walled grid as floor."""

from __future__ import annotations

from .grid import FLOOR, WALL


def has_spaces_for_floor(rows: list[str]) -> bool:
    """In `# # #`, where no two walls touch, spaces only keep the cells apart."""
    is_walled = WALL * 2 in rows[0] and WALL * 2 in rows[-1]
    return is_walled and any(" " in row for row in rows)


def with_floor(row: str, after: int, width: int) -> str:
    """`after` counts the spaces that follow a row, which in a short one are a door.

    Text editors drop the spaces at a line's end, so a row that ends in no wall need not have them.
    """
    if len(row) + after >= width or not row.endswith(WALL):
        row += " " * (width - len(row))
    return row.replace(" ", FLOOR)
