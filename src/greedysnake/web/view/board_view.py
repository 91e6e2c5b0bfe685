"""A picture of a game, part of the way through a step."""

from typing import TYPE_CHECKING

import js

from ...engine.sketch import marks_of
from ...engine.snake import Snake
from .floor import paint_floor
from .marks import draw_marks
from .painters import new_painter
from .pen import Pen, path
from .scene import CROWD
from .skin import Skin, ghost_skin, skin_of
from .spine import Spine
from .sprites import Sprites
from .things import Things

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...engine.game import Game
    from ...play.lineup import Contestant
    from ...play.settings import Settings
    from ..dom import Element
    from .camera import Camera
    from .layer import Layer
    from .painters import Painter
    from .scene import Scene
    from .signs import Signs

_SMALLEST_WHOLE_CELL = 8  # below this many pixels, rounding a cell down would waste the window
_CELLS_IN_SIGHT = 26  # under a camera, along the picture's shorter side
_SMALLEST_CELL_IN_SIGHT = 14  # CSS pixels
_LARGEST_FLOOR = 3072  # pixels a side, which phones still manage
_GHOST = -1  # its seat
_BURST = "M0-.42.09-.17.35-.28.2-.04.42.12.15.15.14.42-.02.2-.26.36-.19.08-.43-.05-.16-.12-.2-.36z"


class BoardView:
    """Two canvases: the floor, painted once, and above it everything that moves."""

    def __init__(self, element: Element) -> None:
        self._element = element
        self._floor, self._pen = [Pen(canvas) for canvas in element.querySelectorAll("canvas")]
        self._burst = path(_BURST)
        self._room = (1.0, 1.0, 1.0, False, 0.0)
        self._camera: Camera | None = None
        self._signs: Signs | None = None
        self._layout: object = None
        self._lineup: Sequence[Contestant] = ()
        self._picture: object = None

    def fit(
        self, width: float, height: float, *, turned: bool = False, smallest_cell: float = 0
    ) -> None:
        """Say how much room there is, in CSS pixels, and whether to turn the board a quarter.

        Where the whole board would need smaller cells, a camera shows a part of it.
        """
        self._room = (max(width, 1), max(height, 1), js.devicePixelRatio, turned, smallest_cell)

    def draw(self, scene: Scene) -> None:
        """Bring the picture up to date, unless it already is."""
        game = scene.game
        layout = (game.rules, scene.settings, self._room)
        if layout != self._layout:
            self._layout = layout
            self._lay_out(game, scene.settings)
        if scene.lineup != self._lineup:  # a seat may change hands at any time
            self._lineup, self._picture = list(scene.lineup), None
        if self._camera:
            self._camera.follow(scene)
        if not self._glides:
            scene.hold_still()
        picture = (scene.signature(), self._pen.corner)
        if picture != self._picture:
            self._picture = picture
            self._paint(scene)

    def _paint(self, scene: Scene) -> None:
        game, ghost = scene.game, scene.ghost
        self._pen.clear()
        for layer in self._layers:
            layer.under(scene)
        if ghost:
            painter = self._painter(_GHOST)
            painter.draw(ghost, ghost.snakes[0], self._ghost_skin, scene.ghost_fraction, None)
        if scene.route:
            from .annotations import draw_route

            draw_route(self._pen, game.snakes[0].head, scene.route, scene.settings["board"])
        snakes = game.snakes  # all at first, so that no later frame makes many faces and names
        if self._camera and self._painters:
            snakes = self._camera.snakes_in_sight(scene)
        living = [snake for snake in snakes if snake.alive]
        if len(living) < len(snakes):
            self._draw_snakes(scene, [s for s in snakes if not s.alive and scene.shows_body(s)])
        self._things.draw(scene, living)
        self._draw_snakes(scene, living)
        for layer in self._layers:
            layer.over(scene)
        if scene.lineup:
            self._draw_signs(scene, living)
        scene.annotate(self._pen)
        if self._camera:
            self._camera.map.draw(scene, self._floor, self._camera.seat)

    def _draw_snakes(self, scene: Scene, snakes: list[Snake]) -> None:
        gazes, pen = dict(scene.gazes), self._pen
        for snake in snakes:
            skin, game = self._skin(scene, snake), scene.game_of(snake)
            fraction = scene.fraction_of(snake) if snake.alive else 1
            pen.slide = scene.slide_of(snake)
            painter = self._painter(snake.seat)
            if len(scene.lineup) > CROWD:
                is_near = self._camera and self._camera.is_near(snake)
                painter.is_sketchy = not (is_near or snake.seat in scene.viewers)
            painter.draw(game, snake, skin, fraction, gazes.get(snake.seat))
            if self._numbers:
                self._numbers.write(snake.body, painter.outline.corners(), skin)
            if pen.slide:
                pen.slide = None
                pen.place()
            if snake.emoji or type(snake).draw is not Snake.draw:
                self._draw_on_head(scene, snake, fraction)
            if not snake.alive:
                self._mark_crash(snake)

    def _draw_on_head(self, scene: Scene, snake: Snake, fraction: float) -> None:
        spine = Spine(snake, scene.game.board)
        for x, y in spine.points(spine.ends(fraction)[0]):
            draw_marks(self._pen, marks_of(snake), x, y)

    def _draw_signs(self, scene: Scene, snakes: list[Snake]) -> None:
        if self._signs is None:
            from .signs import Signs

            self._signs = Signs(self._pen, self._skin)
        self._signs.draw(scene, snakes)

    def _skin(self, scene: Scene, snake: Snake) -> Skin:
        contestant = scene.lineup[snake.seat] if scene.lineup else None
        look = contestant and (contestant.look, contestant.driver)
        key = (look, snake.alive, snake.colour, snake.head_colour)
        if key not in self._skins:
            self._skins[key] = skin_of(snake, contestant, self._settings, self._pen)
        return self._skins[key]

    def _painter(self, seat: int) -> Painter:
        if seat not in self._painters:
            self._painters[seat] = new_painter(self._pen, self._settings)
        return self._painters[seat]

    def _lay_out(self, game: Game, settings: Settings) -> None:
        columns, rows = game.rules.width, game.rules.height
        width, height, density, turned, smallest = self._room
        across, down = (rows, columns) if turned else (columns, rows)
        cell = whole = min(width / across, height / down)
        if whole < smallest:
            cell = max(whole, _SMALLEST_CELL_IN_SIGHT, min(width, height) / _CELLS_IN_SIGHT)
        has_camera, cell = cell > whole, cell * density
        if cell >= _SMALLEST_WHOLE_CELL:
            cell = int(cell)  # whole device pixels keep the edges sharp
        window: tuple[float, float] = (across, down)
        floor_cell = cell
        if has_camera:
            window = (
                min(across, int(width * density) / cell),
                min(down, int(height * density) / cell),
            )
            floor_cell = min(cell, _LARGEST_FLOOR // max(across, down))
        self._element.style.width = f"{round(window[0] * cell) / density}px"
        self._element.style.height = f"{round(window[1] * cell) / density}px"
        self._element.toggleAttribute("data-turned", turned)
        self._element.toggleAttribute("data-camera", has_camera)
        self._floor.resize(columns, rows, floor_cell, turned=turned)
        self._pen.resize(columns, rows, cell, turned=turned, window=window)
        self._camera = None
        if has_camera:
            from .camera import Camera

            self._camera = Camera(self._pen, self._element, density)
        paint_floor(self._floor, game.rules, settings)
        self._glides = settings["shape"] == "smooth"
        self._settings = settings
        self._painters: dict[int, Painter] = {}
        self._skins: dict[object, Skin] = {}
        self._ghost_skin = ghost_skin(settings)
        self._signs = None
        self._numbers = None
        if settings["numbered"]:
            from .numbers import Numbers

            self._numbers = Numbers(self._pen)
        self._layers: list[Layer] = []
        if game.twists:
            from ..twists import new_layers

            self._layers = new_layers(game.rules.twists, self._pen, settings)
        self._things = Things(Sprites(self._pen, settings, self._layers), self._camera)
        self._picture = None

    def _mark_crash(self, snake: Snake) -> None:
        pen, heading = self._pen, snake.direction
        x, y = snake.head
        pen.place(x + 0.42 * heading.dx, y + 0.42 * heading.dy, max(0.62, 16 / pen.cell_pixels))
        pen.stroke(self._burst, "#d92b2b", 0.14)
        pen.fill(self._burst, "#fff6d6")
        pen.place()
