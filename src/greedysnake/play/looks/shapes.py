"""Pieces of SVG paths, in hundredths of a cell."""

from __future__ import annotations


def disc(x: int, y: int, radius: int) -> str:
    arc = f"a{radius} {radius} 0 0 0 "
    return f"M{x - radius} {y}{arc}{2 * radius} 0{arc}{-2 * radius} 0"


def at(shape: str, *places: int) -> str:
    """A relative path, at each x and y."""
    return "".join([f"M{places[i]} {places[i + 1]}{shape}" for i in range(0, len(places), 2)])


def dots(*places: int) -> str:
    """Each is as wide as the pen."""
    return at("h0", *places)


def pixels(*rows: str) -> str:
    """A cell's picture, with a square for each `#`."""
    side = 100 // len(rows)
    corner = -side * len(rows) // 2
    return "".join(
        [
            f"M{corner + x * side} {corner + y * side}h{side}v{side}h{-side}z"
            for y, row in enumerate(rows)
            for x, mark in enumerate(row)
            if mark == "#"
        ]
    )
