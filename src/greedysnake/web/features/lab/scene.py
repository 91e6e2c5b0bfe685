"""The board in the Lab, with what twists draw and bots mark."""

from typing import TYPE_CHECKING

from ....play.lab.picture import cell_at
from ...dom import document
from ...view.colours import WHITE
from ...view.marks import draw_marks
from ...view.pen import Pen
from ...view.scene import Scene

if TYPE_CHECKING:
    from ....play.lab.session import LabSession
    from ....play.settings import Settings


class MarkSheet:
    """A canvas that is drawn once a step, and laid over the board in every frame."""

    def __init__(self) -> None:
        self._pen = Pen(document.createElement("canvas"))
        self._moment: object = None

    def lay(self, board: Pen, session: LabSession) -> None:
        pen, moment = self._pen, (session, session.changes, board.cell_pixels, board.turned)
        if moment != self._moment:
            self._moment = moment
            pen.resize(board.columns, board.rows, board.cell_pixels, turned=board.turned)
            draw_marks(pen, session.reader.marks)
            self._draw_thoughts(session)
        board.lay(pen)

    def _draw_thoughts(self, session: LabSession) -> None:
        pen, context = self._pen, self._pen.context
        for index, colour, text in session.thoughts:
            x, y = cell_at(index)
            context.fillStyle, context.globalAlpha = colour, 0.4
            context.fillRect(x - 0.46, y - 0.46, 0.92, 0.92)
            context.globalAlpha = 1
            if text:
                pen.label(x, y, text, min(0.5, 1.3 / len(text)), WHITE, outline="#000000a0")


class LabScene(Scene):
    def __init__(self, session: LabSession, look: Settings, sheet: MarkSheet) -> None:
        super().__init__(session.game, look, session.fraction)
        self._session, self._sheet = session, sheet

    def annotate(self, pen: Pen) -> None:
        if self._session.thoughts or self._session.reader.marks:
            self._sheet.lay(pen, self._session)

    def signature(self) -> object:
        return super().signature(), self._session.changes
