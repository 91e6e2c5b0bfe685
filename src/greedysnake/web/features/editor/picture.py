"""The draft, drawn as the game draws it."""

from typing import TYPE_CHECKING

import js

from ....engine.food import Food
from ....engine.game import Game
from ....engine.level.grid import FOOD, WALL
from ....engine.level.pieces import piece_kinds
from ....engine.rules import Rules
from ...dom import by_id, document
from ...view.board_view import BoardView
from ...view.floor import paint_block, wall_colour
from ...view.pen import Pen, path
from ...view.scene import Scene
from ...view.sprites import Sprites
from .palette import PieceStamp
from .viewport import put_marker

if TYPE_CHECKING:
    from typing import Any

    from ....engine.direction import Cell
    from ....play.editor.draft import Draft
    from ....play.settings import Settings

_MOST_PIXELS = 2400  # along a side: phones refuse much larger canvases
_MOST_CELL_PIXELS = 96


class DraftPicture:
    """The board view draws the floor and the snakes. Walls and apples, of which there may be
    thousands, have a canvas between the two, where only the rows that change are drawn again.
    Pieces, which may reach into other rows, have another.
    """

    def __init__(self) -> None:
        self._view = BoardView(by_id("editor-view"))
        self._pen = Pen(by_id("editor-marks"))
        self._piece_pen = Pen(by_id("editor-placed"))
        self._layout: object = None
        self._draft: Draft | None = None
        self._rows: list[str] = []

    def show(self, draft: Draft, settings: Settings) -> None:
        if (draft.width, draft.height, settings) != self._layout:
            self._layout = (draft.width, draft.height, settings)
            self._lay_out(draft, settings)
        if draft is self._draft:
            return
        self._draft = draft
        rows = draft.rows()
        self._draw_rows([(y, row) for y, row in enumerate(rows) if row != self._rows[y]])
        self._rows = rows
        self._draw_pieces(draft.pieces(), settings)
        self._draw_snakes(draft, settings)

    def _lay_out(self, draft: Draft, settings: Settings) -> None:
        columns, rows = draft.width, draft.height
        cell = min(_MOST_CELL_PIXELS, _MOST_PIXELS // max(columns, rows))
        room = (cell + 0.5) / js.devicePixelRatio  # the view rounds the half away
        self._view.fit(columns * room, rows * room)
        self._pen.resize(columns, rows, cell)
        self._piece_pen.resize(columns, rows, cell)
        self._stamps: dict[str, PieceStamp] = {}
        self._pieces: list[tuple[Cell, str]] = []
        self._rules = Rules(columns, rows, apples=0)
        self._patterns = [(mark, self._pattern(mark, settings)) for mark in (WALL, FOOD)]
        self._rows = [""] * rows
        self._poses: object = None
        self._draft = None

    def _pattern(self, mark: str, settings: Settings) -> Any:
        tile = Pen(document.createElement("canvas"))
        tile.resize(1, 1, self._pen.cell_pixels)
        if mark == WALL:
            paint_block(tile, (0, 0), wall_colour(settings))
        else:
            sprites = Sprites(tile, settings)
            sprites.stamp(sprites.sprite(Food((0, 0))), (0, 0))
        return self._pen.context.createPattern(tile.canvas, "repeat")

    def _draw_rows(self, rows: list[tuple[int, str]]) -> None:
        context, cell = self._pen.context, self._pen.cell_pixels
        context.resetTransform()  # a pattern is measured in pixels
        for y, row in rows:
            context.clearRect(0, y * cell, len(row) * cell, cell)
            for mark, pattern in self._patterns:
                boxes = [
                    f"M{first * cell} {y * cell}H{end * cell}v{cell}H{first * cell}z"
                    for first, end in _runs(row, mark)
                ]
                if boxes:
                    self._pen.fill(path("".join(boxes)), pattern)

    def _draw_pieces(self, pieces: list[tuple[Cell, str]], settings: Settings) -> None:
        if pieces != self._pieces:
            self._pieces = pieces
            self._piece_pen.clear()
            for cell, mark in pieces:
                if mark not in self._stamps:
                    self._stamps[mark] = PieceStamp(self._piece_pen, settings, piece_kinds()[mark])
                self._stamps[mark].put(cell)

    def _draw_snakes(self, draft: Draft, settings: Settings) -> None:
        snakes = draft.snakes()
        poses = [(list(snake.body), snake.direction) for snake in snakes]
        if poses != self._poses:
            self._poses = poses
            self._view.draw(Scene(Game(self._rules, snakes=snakes or None), settings))
            # A game always has a snake, and a draft may have none.
            by_id("editor-view").lastElementChild.hidden = not snakes
            _number([snake.head for snake in snakes] if len(snakes) > 1 else [])


def _number(starts: list[Cell]) -> None:
    """Show which snake gets which start."""
    badges = by_id("editor-seats")
    badges.replaceChildren()
    for seat, cell in enumerate(starts):
        badge = document.createElement("span")
        badge.textContent = seat + 1
        put_marker(badge, cell)
        badges.append(badge)


def _runs(row: str, mark: str) -> list[tuple[int, int]]:
    """Where each stretch of a mark begins and ends."""
    runs = []
    first = row.find(mark)
    while first >= 0:
        end = len(row) - len(row[first:].lstrip(mark))
        runs.append((first, end))
        first = row.find(mark, end)
    return runs
