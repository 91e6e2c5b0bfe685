"""The chosen tool and the cursor, which pointers and keys both work through."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.level.grid import FLOOR, FOOD, HEADINGS, WALL
from ...engine.rules import MOST_SNAKES
from ...play.editor.draft import ARROWS
from ...play.editor.stroke import begin_stroke
from ..dom import by_id
from .viewport import place

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.direction import Cell
    from ...play.editor.stroke import Aim, Brush
    from ...play.editor.workbench import Workbench
    from ..page import Page

TOOLS = ("wall", "food", "start", "erase", "scroll")
_CONTENTS = {WALL: "editor-wall", FOOD: "editor-food", FLOOR: "editor-floor"}


class Hand:
    def __init__(
        self, page: Page, bench: Workbench, draw: Callable[[], None], settle: Callable[[], None]
    ) -> None:
        """`draw` is called as a stroke goes on, and `settle` when it has ended."""
        self._page = page
        self._bench = bench
        self._draw = draw
        self._settle = settle
        self._stroke: Brush | Aim | None = None
        self._last_drawn: Cell | None = None
        self.marker = by_id("editor-cursor")
        self.cursor = (0, 0)
        self.tool = TOOLS[0]
        by_id("editor-tools").addEventListener("change", lambda e: self.take(e.target.value))

    def take(self, tool: str) -> None:
        self.lift()
        self.tool = tool
        by_id("editor-tools").querySelector(f"[value={tool}]").checked = True
        by_id("editor").dataset.tool = tool
        self._page.words.label(by_id("editor-tip"), "editor-tip-" + tool)

    def press(self, cell: Cell, *, erases: bool = False, joins: bool = False) -> None:
        """With `joins`, a straight line leads here from where the last stroke ended."""
        self.lift()
        self.hover(cell)
        tool, draft = "erase" if erases else self.tool, self._bench.draft
        if tool == "scroll":
            return
        is_new_start = tool == "start" and draft.mark_at(cell) not in ARROWS
        if is_new_start and len(draft.starts()) >= MOST_SNAKES:
            self._page.notice.flash("editor-enough-starts", most=MOST_SNAKES)
            return
        origin = self._last_drawn if joins and tool != "start" else None
        self._stroke = begin_stroke(self._bench, tool, origin or cell)
        self.drag(cell)

    def drag(self, cell: Cell) -> None:
        self.hover(cell)
        if self._stroke:
            self._stroke.move_to(cell)
            self._draw()

    def lift(self) -> None:
        if self._stroke:
            self._last_drawn, self._stroke = self._stroke.cell, None
            self._bench.commit()
            self._settle()

    def cancel(self) -> None:
        self._stroke = None
        self._bench.cancel()
        self._draw()

    @property
    def is_down(self) -> bool:
        return self._stroke is not None

    def on_board(self, cell: Cell) -> Cell:
        return self._bench.draft.nearest(cell)

    def hover(self, cell: Cell) -> None:
        self.cursor = x, y = self.on_board(cell)
        place(self.marker, self.cursor)
        by_id("editor-position").textContent = f"{x + 1}, {y + 1}"

    def describe(self) -> str:
        """The cursor's cell, for those who cannot see it."""
        say, mark = self._page.words.say, self._bench.draft.mark_at(self.cursor)
        if mark in HEADINGS:
            content = say("editor-start-heading", way=say("key-" + HEADINGS[mark].name))
        else:
            content = say(_CONTENTS[mark])
        return say("editor-cell", content=content, x=self.cursor[0] + 1, y=self.cursor[1] + 1)
