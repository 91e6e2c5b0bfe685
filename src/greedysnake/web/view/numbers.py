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
        self._strips: dict[tuple[int, int, str], Element] = {}

    def write(self, body: Body, corners: list[int], skin: Skin) -> None:
        pen, cells, first = self._pen, body.front(body.length), 1
        pen.face_screen()
        x, y = pen.on_screen(*body.head)
        self._write_run(0, 1, x, y, 1, 0, skin.head_ink)
        for last in corners + [body.length - 1] if body.length > 1 else ():
            x, y = pen.on_screen(*cells[-1 - first])
            last_x, last_y = pen.on_screen(*cells[-1 - last])
            dy = (last_y > y) - (last_y < y)
            dx = 0 if dy else -1 if last_x < x else 1
            self._write_run(first, last + 1, x, y, dx, dy, skin.body_ink)
            first = last + 1
        pen.place()

    def _write_run(
        self, first: int, end: int, x: float, y: float, dx: int, dy: int, ink: str
    ) -> None:
        count, pixels, image = self._count, self._pixels, self._pen.image
        while first < end:
            start = first % count
            length = min(end - first, count - start)
            strip, back = self._strip(first // count, dx, dy, ink), -0.5
            if dx + dy < 0:
                start, back = count - start - length, 0.5 - length
            if dx:
                image(
                    strip, start * pixels, 0, length * pixels, pixels, x + back, y - 0.5, length, 1
                )
            else:
                image(
                    strip, 0, start * pixels, pixels, length * pixels, x - 0.5, y + back, 1, length
                )
            x, y, first = x + dx * length, y + dy * length, first + length

    def _strip(self, number: int, dx: int, dy: int, ink: str) -> Element:
        key = (number, dx + 2 * dy, ink)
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
