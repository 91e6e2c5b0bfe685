"""Where the card goes, so that it hides nothing that matters.

It takes the first place that is free: under or over the board, an empty part of the board, beside
the board, or the help's place. If there is none, the board makes way until the card has gone.
"""

from typing import TYPE_CHECKING

from ...play.session import PAUSED, READY
from ..dom import Slot, by_id

if TYPE_CHECKING:
    from ..screen import Screen

    Box = tuple[float, float, float, float]
    """Left, top, width and height, in pixels from the corner of the stage."""

_GAP = 10
_WIDEST, _NARROW, _NARROWEST = 480, 250, 140
_LOWEST = 36
_SMALLEST_BOARD = 80  # a smaller one shows nothing, so it leaves the stage to the card
_OUTWARDS = (4, 5, 3, 6, 2, 7, 1, 8, 0)  # eighths of the board, from its middle


class CardPlace:
    def __init__(self) -> None:
        self._card, self._board, self._stage = by_id("overlay"), by_id("board"), by_id("stage")
        self._kind = Slot(by_id("page"), "data-card")
        self._transform = ""

    def find(self, screen: Screen) -> None:
        self._transform = ""
        self._kind.show("")
        if self._card.offsetWidth:
            self._kind.show(self._place(screen))
        self._board.style.transform = self._transform

    def _place(self, screen: Screen) -> str:
        board, width, height = self._board, self._stage.clientWidth, self._stage.clientHeight
        box = x, y, w, h = board.offsetLeft, board.offsetTop, board.offsetWidth, board.offsetHeight
        below, right = y + h + _GAP, x + w + _GAP
        if self._take((0, below, width, height - below)) or self._take((0, 0, width, y - _GAP)):
            return "free"
        camera = board.getAttribute("data-camera")  # where on the board the followed snake is
        if camera:
            if self._take(
                (x + _GAP, y + (0.02 if camera == "low" else 0.62) * h, w - 2 * _GAP, 0.36 * h)
            ):
                return "board"
        elif self._take_empty_cells(screen, box):
            return "board"
        if self._take((right, 0, width - right, height)) or self._take((0, 0, x - _GAP, height)):
            return "free"
        spare, corner = by_id("help").getBoundingClientRect(), self._stage.getBoundingClientRect()
        if self._take((spare.x - corner.x, spare.y - corner.y, spare.width, spare.height)):
            return "help"
        if screen.mode.session.running:
            return "score"  # a countdown must not move the board
        self._make_way(box, width, height)
        return "free"

    def _size_within(self, width: float) -> tuple[int, int]:
        """It is wider than that if its words and buttons cannot be wrapped any more."""
        self._card.style.maxWidth = f"{min(width, _WIDEST)}px"
        return self._card.offsetWidth, self._card.offsetHeight

    def _move_to(self, x: float, y: float) -> None:
        self._card.style.left, self._card.style.top = f"{x}px", f"{y}px"

    def _take(self, space: Box) -> bool:
        x, y, width, height = space
        if width < _NARROWEST or height < _LOWEST:
            return False
        w, h = self._size_within(width)
        self._move_to(x + (width - w) // 2, y + (height - h) // 2)
        parts = (self._card, by_id("overlay-detail"))
        is_whole = all(part.scrollHeight <= part.clientHeight + 1 for part in parts)
        return w <= width + 1 and h <= height and is_whole

    def _take_empty_cells(self, screen: Screen, board: Box) -> bool:
        x, y, width, height = board
        rows = _cells_in_use(screen, turned=self._board.hasAttribute("data-turned"))
        cell = height / len(rows)
        for widest in (width - 2 * _GAP, _NARROW):
            w, h = self._size_within(widest)
            slack_x, slack_y = width - w - 2 * _GAP, height - h - 2 * _GAP
            for across in _OUTWARDS if min(slack_x, slack_y) >= 0 else ():
                left = _GAP + slack_x * across // 8
                columns = (2 << int((left + w) / cell)) - (1 << int(left / cell))
                for down in _OUTWARDS:
                    top = _GAP + slack_y * down // 8
                    covered = rows[int(top / cell) : int((top + h) / cell) + 1]
                    if not any(row & columns for row in covered):
                        self._move_to(x + left, y + top)
                        return True
        return False

    def _make_way(self, board: Box, width: int, height: int) -> None:
        """The card goes under the board or to its right, whichever leaves that larger."""
        x, y, board_w, board_h = board
        choices = []
        for widest, is_beside in ((width, False), (_NARROW, True), (_WIDEST, True)):
            w, h = self._size_within(widest)
            room = (width - w - _GAP, height) if is_beside else (width, height - h - _GAP)
            scale = max(0, min(1, room[0] / board_w, room[1] / board_h))
            choices.append((w <= width, scale, -h, widest, is_beside, room))
        _, scale, _, widest, is_beside, (room_w, room_h) = max(choices)
        w, h = self._size_within(widest)
        if scale * max(board_w, board_h) < _SMALLEST_BOARD:
            self._transform = "scale(0)"
            self._move_to((width - w) // 2, (height - h) // 2)
            return
        left, top = (room_w - scale * board_w) / 2, (room_h - scale * board_h) / 2
        self._transform = f"translate({left - x}px, {top - y}px) scale({scale})"
        if is_beside:
            self._move_to(width - w, (height - h) // 2)
        else:
            self._move_to((width - w) // 2, height - h)


def _cells_in_use(screen: Screen, *, turned: bool) -> list[int]:
    """For each row on the screen, a bit for each cell that must stay in sight."""
    session = screen.mode.session
    scene = screen.scene(session.settings)
    game, rules = scene.game, scene.game.rules
    cells = [thing.cell for thing in game.food + game.pieces if scene.shows(thing.cell)]
    for twist in game.twists:
        sketched = [(round(x), round(y)) for _, (x, y) in twist.sketch(game)]
        cells += [cell for cell in sketched if scene.shows(cell)]
    if session.state == READY:
        cells += rules.walls  # a level is studied before the first move
    for snake in game.snakes + (scene.ghost.snakes if scene.ghost else []):
        cells += snake.body
        # A head bears a name or a crash, and a tail is still leaving its last cell.
        for (x, y), reach in ((snake.head, 2 if session.lineup else 1), (snake.body[-1], 1)):
            near = range(-reach, reach + 1)
            cells += [(x + dx, y + dy) for dx in near for dy in near]
    rows = [0] * (rules.width if turned else rules.height)
    for x, y in cells:
        if 0 <= x < rules.width and 0 <= y < rules.height:
            rows[x if turned else y] |= 1 << (rules.height - 1 - y if turned else x)
    if session.lineup and session.state in (READY, PAUSED):  # a name may be as wide as the board
        for snake in game.living:
            row = snake.head[0 if turned else 1]
            for near_row in range(max(0, row - 2), min(len(rows), row + 3)):
                rows[near_row] = -1
    return rows
