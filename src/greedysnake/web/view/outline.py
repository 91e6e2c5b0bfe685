"""The corners of a snake's body. A step changes only its ends, so only they are looked at."""

from typing import TYPE_CHECKING

from .pen import path

if TYPE_CHECKING:
    from ...engine.body import Body
    from .pen import Path
    from .spine import Spine


class Outline:
    def __init__(self, *, joined: bool) -> None:
        """A `joined` line runs on into a wrapped edge or a portal. Others stop at the last cell."""
        self._joined = joined
        self._body: Body | None = None
        self._travelled = 0
        # Tail first. A corner is known by how far the head had travelled when it was there.
        self._corners: list[int] = []
        self._lines: list[str] = []  # for each, the SVG that leads to it

    def follow(self, spine: Spine) -> None:
        self._spine, body = spine, spine.body
        travelled, tail = body.travelled, body.length - 1
        moved = travelled - self._travelled
        if body is not self._body or moved >= tail:
            self._corners, self._lines, moved = [], [], tail - 1
        self._body, self._travelled = body, travelled
        if moved > 0:
            self._add_corners(moved)
        while self._corners and travelled - self._corners[0] >= tail:
            del self._corners[0], self._lines[0]

    def corners(self) -> list[int]:
        """The indices, head first, of the inner cells where the body turns or leaps."""
        return [self._travelled - corner for corner in reversed(self._corners)]

    def path(self, last: int) -> Path:
        """From the cell behind the head to a later one."""
        corners, spine, skipped = self._corners, self._spine, 0
        while skipped < len(corners) and self._travelled - corners[skipped] >= last:
            skipped += 1
        (x, y), (last_x, last_y) = spine.cell(1), spine.cell(last)
        lines = self._lines[skipped:]
        lines.reverse()
        end = "" if self._joined else "h.01"
        return path(f"M{x} {y}{''.join(lines)}L{last_x} {last_y}{end}")

    def _add_corners(self, count: int) -> None:
        """Among so many cells behind the head."""
        cells = self._spine.body.front(count + 2)
        (x, y), (old_x, old_y) = cells[1], cells[0]
        way, index = old_x - x + 1000 * (old_y - y), count
        for new_x, new_y in cells[2:]:
            new_way = x - new_x + 1000 * (y - new_y)
            leaps = way not in (1, -1, 1000, -1000)
            if leaps or way != new_way:
                self._corners.append(self._travelled - index)
                self._lines.append(f"L{x} {y}" + (self._leap(index) if leaps else ""))
            x, y, way, index = new_x, new_y, new_way, index - 1

    def _leap(self, index: int) -> str:
        if not self._joined:
            return "h.01M{} {}".format(*self._spine.cell(index + 1))  # a dash needs some length
        (dx, dy), (_, (far_x, far_y)) = self._spine.link(index)
        return f"l{dx} {dy}M{far_x} {far_y}"
