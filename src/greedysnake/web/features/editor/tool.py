"""The chosen tool and the cursor, which pointers and keys both work through."""

from typing import TYPE_CHECKING

from ....engine.level.grid import FLOOR, FOOD, HEADINGS, WALL
from ....engine.rules import MOST_SNAKES
from ....play.editor.draft import ARROWS
from ....play.editor.stroke import WARPS, begin_stroke, next_warp
from ...dom import by_id
from ...notice import notice
from ...words import say
from .palette import piece_name, piece_tip
from .viewport import put_marker

if TYPE_CHECKING:
    from collections.abc import Callable

    from ....engine.direction import Cell
    from ....play.editor.mode import EditorMode
    from ....play.editor.stroke import PaintStroke, StartStroke, WarpStroke

TOOLS = ("wall", "food", "start", "erase", "scroll", "piece")
_CONTENTS = {WALL: "editor-wall", FOOD: "editor-food", FLOOR: "editor-floor"}


class Tool:
    def __init__(
        self, mode: EditorMode, draw: Callable[[], None], settle: Callable[[], None]
    ) -> None:
        """`draw` is called as a stroke goes on, and `settle` when it has ended."""
        self._mode, self._history = mode, mode.history
        self._draw = draw
        self._settle = settle
        self._stroke: PaintStroke | StartStroke | WarpStroke | None = None
        self._last_drawn: Cell | None = None
        self.marker = by_id("editor-cursor")
        self.hover(mode.cursor)
        self.take(mode.tool)
        by_id("editor-tools").addEventListener("change", lambda e: self.take(e.target.value))
        by_id("editor-pieces").addEventListener("change", lambda e: self._choose(e.target.value))
        for radio in by_id("editor-pieces").querySelectorAll("input"):
            radio.checked = radio.value == mode.piece

    def take(self, tool: str) -> None:
        self.lift()
        self.name = self._mode.tool = tool
        by_id("editor-tools").querySelector(f"[value={tool}]").checked = True
        by_id("editor").dataset.tool = tool
        tip = piece_tip(self._mode.piece) if tool == "piece" else say("editor-tip-" + tool)
        by_id("editor-tip").textContent = tip

    def _choose(self, piece: str) -> None:
        self._mode.piece = piece
        self.take("piece")

    def press(self, cell: Cell, *, erases: bool = False, joins: bool = False) -> None:
        """With `joins`, a straight line leads here from where the last stroke ended."""
        self.lift()
        self.hover(cell)
        tool, draft = "erase" if erases else self.name, self._history.draft
        if tool == "scroll":
            return
        is_new_start = tool == "start" and draft.mark_at(cell) not in ARROWS
        if is_new_start and len(draft.starts()) >= MOST_SNAKES:
            notice.flash(say("editor-enough-starts", most=MOST_SNAKES))
            return
        tool = self._mode.piece if tool == "piece" else tool
        if tool in WARPS and not next_warp(draft, cell):
            notice.flash(say("editor-enough-warps", most=len(WARPS)))
            return
        origin = self._last_drawn if joins and tool != "start" and tool not in WARPS else None
        self._stroke = begin_stroke(self._history, tool, origin or cell)
        self.drag(cell)

    def drag(self, cell: Cell) -> None:
        self.hover(cell)
        if self._stroke:
            self._stroke.move_to(cell)
            self._draw()

    def lift(self) -> None:
        if self._stroke:
            self._last_drawn, self._stroke = self._stroke.cell, None
            self._history.commit()
            self._settle()

    def cancel(self) -> None:
        self._stroke = None
        self._history.cancel()
        self._draw()

    @property
    def is_down(self) -> bool:
        return self._stroke is not None

    def hover(self, cell: Cell) -> None:
        self.cursor = self._mode.cursor = x, y = self._history.draft.nearest(cell)
        put_marker(self.marker, self.cursor)
        by_id("editor-position").textContent = f"{x + 1}, {y + 1}"

    def describe(self) -> str:
        """The cursor's cell, for those who cannot see it."""
        mark = self._history.draft.mark_at(self.cursor)
        if mark in HEADINGS:
            content = say("editor-start-heading", way=say("key-" + HEADINGS[mark].name))
        else:
            content = say(_CONTENTS[mark]) if mark in _CONTENTS else piece_name(mark)
        return say("editor-cell", content=content, x=self.cursor[0] + 1, y=self.cursor[1] + 1)
