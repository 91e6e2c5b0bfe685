"""The whole board in a corner, for when the camera shows only a part."""

from typing import TYPE_CHECKING

from ..dom import document
from .pen import Pen, circle, path

if TYPE_CHECKING:
    from .scene import Scene

_SHARE = 0.27  # of the picture's shorter side
_GAP, _CLEARANCE = 0.4, 4  # cells
_FEW_APPLES = 12  # more would hide the snakes


class SmallMap:
    """It shows only what the scene does, so it gives away nothing that a twist hides."""

    def __init__(self, board: Pen) -> None:
        self._board = board
        self._scale = _SHARE * min(board.window) / max(board.across, board.down)
        self._pen = Pen(document.createElement("canvas"))
        pixels = self._scale * board.cell_pixels
        self._pen.resize(board.columns, board.rows, pixels, turned=board.turned)
        self._dot = max(board.across, board.down) / 55
        self._ground = path(f"M-1 -1h{board.columns + 1}v{board.rows + 1}H-1z")
        self._frame = path("M-.5-.5h{}v{}H-.5z".format(*board.window))
        self._edge = path(f"M-.5-.5h{board.across}v{board.down}H-.5z")
        self._is_left = False
        self._step: object = None

    def draw(self, scene: Scene, floor: Pen, followed: int) -> None:
        # The frame in which a step is taken has enough to do.
        is_busy = scene.fraction < 0.3 and (scene.game, scene.tick - 1) == self._step
        if (scene.game, scene.tick) != self._step and not is_busy:
            self._step = (scene.game, scene.tick)
            self._paint(scene, floor, followed)
        board, scale, context = self._board, self._scale, self._board.context
        left, top = board.corner
        x, y = board.on_screen(*scene.game.snakes[followed].head)
        wide, middle = scale * board.across, (x - left) / board.window[0] - 0.5
        if y - top < scale * board.down + _CLEARANCE and abs(middle) > 0.1:
            self._is_left = middle > 0  # out of the snake's way
        x = left + (_GAP if self._is_left else board.window[0] - _GAP - wide)
        x, y = board.on_board(x - 0.5 + scale / 2, top + _GAP - 0.5 + scale / 2)
        board.place(x, y, scale, upright=True)
        context.globalAlpha = 0.8
        board.image(self._pen.canvas, -0.5, -0.5, board.across, board.down)
        context.globalAlpha = 1
        board.stroke(self._edge, "#ffffff70", 0.06 / scale)
        context.translate(left, top)
        board.stroke(self._frame, "#ffffffc0", 0.06 / scale)
        board.place()

    def _paint(self, scene: Scene, floor: Pen, followed: int) -> None:
        pen, game, dot = self._pen, scene.game, self._dot
        pen.fill(self._ground, "#05070c")
        if game.rules.walls and not scene.hides_anything():
            pen.lay(floor)
            pen.fill(self._ground, "#05070c60")
        if len(game.food) <= _FEW_APPLES:
            cells = [food.cell for food in game.food if scene.shows(food.cell)]
            pen.fill(path("".join([circle(x, y, dot) for x, y in cells])), scene.settings["food"])
        dots: dict[str, list[str]] = {}  # by colour, since each word to the canvas takes time
        for snake in scene.seen_snakes():
            colour = scene.lineup[snake.seat].look[0] if scene.lineup else "#ffffff"
            dots.setdefault(colour, []).append("M{} {}h.01".format(*snake.head))
        for colour, heads in dots.items():
            pen.stroke(path("".join(heads)), colour, 2 * dot)
        x, y = game.snakes[followed].head
        pen.stroke(path(circle(x, y, 2 * dot)), "#ffffff", dot)
