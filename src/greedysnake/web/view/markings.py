"""The pattern on a snake's back: a dashed line along its spine."""

from typing import TYPE_CHECKING

import jsffi

if TYPE_CHECKING:
    from .pen import Path, Pen
    from .skin import Skin

# Dashes, width and cap. Each repeats once a cell, so pieces of the spine line up.
PATTERNS: dict[str, tuple[list[float], float, str]] = {
    "spots": ([0.001, 0.999], 0.26, "round"),
    "bands": ([0.14, 0.36], 0.5, "butt"),
    "stripe": ([1, 0], 0.14, "round"),
    "blocks": ([0.4, 0.6], 0.4, "butt"),
    "beads": ([0.001, 0.249], 0.13, "round"),
    "dashes": ([0.45, 0.55], 0.15, "round"),
    "plain": ([0, 1], 0.1, "butt"),
    "rings": ([0.09, 0.11, 0.09, 0.71], 0.55, "butt"),
    "ovals": ([0.2, 0.8], 0.42, "round"),
    "hoops": ([0.2, 0.3], 0.62, "butt"),
}
_DASHES = {name: jsffi.to_js(pattern[0]) for name, pattern in PATTERNS.items()}
_SOLID = jsffi.to_js([])


def mark(pen: Pen, spine: Path, skin: Skin, shift: float = 0, tail: Path | None = None) -> None:
    """`shift` is how far the head is short of its cell, so the pattern travels with the body."""
    _, width, cap = PATTERNS[skin.pattern or "spots"]
    pen.dash(_DASHES[skin.pattern or "spots"])
    pen.context.lineDashOffset = -shift
    pen.stroke(spine, skin.markings, width, cap)
    if tail is not None:
        pen.stroke(tail, skin.markings, 0.75 * width, cap)
    pen.dash(_SOLID)


def dashed(pen: Pen, line: Path, pattern: str, colour: str, shift: float, scale: float) -> None:
    _, width, cap = PATTERNS[pattern]
    pen.dash(_DASHES[pattern])
    pen.context.lineDashOffset = -shift
    pen.stroke(line, colour, width * scale, cap)
    pen.dash(_SOLID)
