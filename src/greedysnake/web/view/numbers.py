"""Each segment's index, written on it."""

from typing import TYPE_CHECKING

from ..dom import document
from .pen import Pen

if TYPE_CHECKING:
    from ...engine.body import Body
    from ..dom import Element
    from .skin import Skin

_STRIP_PIXELS = 1024


class Numbers:
    """Every number moves in every step, but they always lie in a row. So they are written once, on
    strips that run each of the four ways, and a straight stretch of body is one cut from a strip.
    """

    def __init__(self, pen: Pen) -> None:
        self._pen = pen
        self._pixels = max(1, round(pen.cell_pixels))
        self._count = max(1, _STRIP_PIXELS // self._pixels)  # of numbers on a strip
        self._strips: dict[tuple[int, int, int, str], Element] = {}

    def write(self, body: Body, corners: list[int], skin: Skin) -> None:
        pen, count, pixels, first = self._pen, self._count, self._pixels, 1
        pen.label(body.head[0], body.head[1], 0, 0.55, skin.head_ink)
        pen.face_screen()
        for end in corners + [body.length - 1] if body.length > 1 else ():
            (x, y), dx, dy = pen.on_screen(*body[first]), 1, 0
            if end > first:
                next_x, next_y = pen.on_screen(*body[first + 1])
                dx, dy = int(next_x - x), int(next_y - y)
            while first <= end:
                strip, start = divmod(first, count)
                length = min(end + 1 - first, count - start)
                across, down = (length, 1) if dx else (1, length)
                left, top = x - 0.5, y - 0.5
                if dx + dy < 0:
                    start, left, top = count - start - length, left + 1 - across, top + 1 - down
                cut_x, cut_y = (start * pixels, 0) if dx else (0, start * pixels)
                canvas = self._strip(strip, dx, dy, skin.body_ink)
                pen.image(
                    canvas, cut_x, cut_y, across * pixels, down * pixels, left, top, across, down
                )
                x, y, first = x + dx * length, y + dy * length, first + length
        pen.place()

    def _strip(self, number: int, dx: int, dy: int, ink: str) -> Element:
        key = (number, dx, dy, ink)
        if key not in self._strips:
            pen, count = Pen(document.createElement("canvas")), self._count
            pen.resize(count if dx else 1, count if dy else 1, self._pixels)
            pen.place(0, 0, 1 / 40, 0.19)  # browsers mangle tiny fonts
            context, write = pen.context, pen.text
            context.font, context.textAlign = "bold 21px sans-serif", "center"
            context.fillStyle = ink
            index, step = (number * count, 1) if dx + dy > 0 else ((number + 1) * count - 1, -1)
            for along in range(0, 40 * count, 40):
                write(index, along if dx else 0, along if dy else 0, 30)
                index += step
            self._strips[key] = pen.canvas
        return self._strips[key]
