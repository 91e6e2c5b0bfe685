"""How `mines` shows on the board."""

from typing import TYPE_CHECKING

from ....engine.twists.mines import FUSE, mines_of
from ...view.layer import Layer
from ...view.pen import path

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ....engine.direction import Cell
    from ...view.scene import Scene

_AREA = "M-1.5-2.5h3v1h1v3h-1v1h-3v-1h-1v-3h1z"
_FIRE = (
    "M0-2.6.6-1.3 1.9-1.9 1.3-.6 2.6 0 1.3.6 1.9 1.9.6 1.3"
    "L0 2.6-.6 1.3-1.9 1.9-1.3.6-2.6 0-1.3-.6-1.9-1.9-.6-1.3z"
)


class MinesLayer(Layer):
    """The area of a blast is faint at first, and reddens with the count."""

    depth = 25

    def under(self, scene: Scene) -> None:
        area = path(_AREA)
        for mine in [it for it in mines_of(scene.game) if not scene.game.board.is_wall(it.cell)]:
            for _ in self._places(scene, mine.cell):
                if mine.fuse > 0:
                    self.pen.fill(area, f"rgba(255,45,30,{0.62 - 0.4 * mine.fuse / FUSE})")
                    self.pen.stroke(area, "#ff3b30", 0.1)
                else:
                    self.pen.stroke(area, self.ink + "38", 0.05)

    def over(self, scene: Scene) -> None:
        for cell in self.twist(scene).blasts:
            for colour, size in (("#ff5a1fb0", 1), ("#ffb02ec0", 0.7), ("#fff6d6d0", 0.4)):
                for _ in self._places(scene, cell, size * (0.6 + 0.4 * scene.fraction)):
                    self.pen.fill(path(_FIRE), colour)

    def _places(self, scene: Scene, cell: Cell, scale: float = 1) -> Iterator[None]:
        """Puts the pen on a cell, and then on its images past wrapped edges."""
        rules, (x, y) = scene.game.rules, cell
        laps = (-1, 0, 1) if rules.wrap else (0,)
        for column in [x + lap * rules.width for lap in laps]:
            for row in [y + lap * rules.height for lap in laps]:
                if -3 < column < rules.width + 2 and -3 < row < rules.height + 2:
                    self.pen.place(column, row, scale)
                    yield
        self.pen.place()
