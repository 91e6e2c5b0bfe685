"""The pattern on a snake's back: a dashed line along its spine."""

from __future__ import annotations

from typing import TYPE_CHECKING

import jsffi

if TYPE_CHECKING:
    from .pen import Path, Pen
    from .skin import Skin

# Dashes, width and cap. Each repeats once a cell, so pieces of the spine line up.
_PATTERNS = (
    ([0.001, 0.999], 0.26, "round"),  # spots
    ([0.14, 0.36], 0.5, "butt"),  # bands
    ([1, 0], 0.14, "round"),  # a stripe
    ([0.4, 0.6], 0.4, "butt"),  # blocks
    ([0.001, 0.249], 0.13, "round"),  # beads
    ([0.45, 0.55], 0.15, "round"),  # dashes
    ([0, 1], 0.1, "butt"),  # plain
    ([0.09, 0.11, 0.09, 0.71], 0.55, "butt"),  # pairs of rings
)
_DASHES = [jsffi.to_js(dashes) for dashes, _, _ in _PATTERNS]
_SOLID = jsffi.to_js([])


def mark(pen: Pen, spine: Path, skin: Skin, shift: float, scale: float = 1) -> None:
    """`shift` is how far the head is short of its cell, so the pattern travels with the body."""
    pattern = skin.pattern or 0
    _, width, cap = _PATTERNS[pattern]
    pen.context.setLineDash(_DASHES[pattern])
    pen.context.lineDashOffset = -shift
    pen.stroke(spine, skin.markings, width * scale, cap)
    pen.context.setLineDash(_SOLID)
