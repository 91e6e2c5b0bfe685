"""The board's place on the page."""

from typing import TYPE_CHECKING

import js

from ..play.session import COUNTDOWN, LOADING, PAUSED, READY
from .appearance import Appearance
from .browser import IS_TOUCH
from .dom import Slot, by_id, window
from .view.board_view import BoardView
from .view.scene import CROWD

if TYPE_CHECKING:
    from ..play.session import Session
    from ..play.storage.preferences import Preferences
    from .screen import Screen
    from .view.scene import Scene

_PUBLISHED = ("tick", "score", "length", "head", "direction", "food", "state")
_SMALLEST_CELL, _SMALLEST_CELL_IN_A_CROWD = 6, 18  # CSS pixels; with less, a camera follows


class BoardPanel:
    """Fits the board view to the window, and publishes the game in `#board`'s attributes."""

    def __init__(self, preferences: Preferences) -> None:
        self.appearance = Appearance(preferences)
        self._stage = by_id("stage")
        board = by_id("board")
        self._view = BoardView(board)
        self._slots = [Slot(board, "data-" + name) for name in _PUBLISHED]
        self._published: object = None
        self._food: tuple[object, str] = (None, "")
        self._screen: Screen | None = None
        self._fitted: object = None
        self._turned_in: object = None
        js.ResizeObserver.new(self._on_resize).observe(self._stage)
        # Zooming, or moving to another screen, changes the pixel density.
        window.addEventListener("resize", self._on_resize)

    def show(self, screen: Screen) -> None:
        self._screen, session = screen, screen.mode.session
        if (screen, session.game.rules, screen.shows_whole_board) != self._fitted:
            self._fit(screen)
        scene = screen.scene(self.appearance.look(session.settings))
        scene.lineup, scene.viewers = session.lineup, list(session.players)
        scene.followed = session.followed
        scene.shows_names = bool(session.lineup) and session.state in (READY, COUNTDOWN, PAUSED)
        scene.gazes = [(seat, p.turns[0]) for seat, p in session.players.items() if p.turns]
        if self.appearance.still:
            scene.hold_still()
        if session.state != LOADING:
            self._view.draw(scene)
        moment = (session.game, session.game.tick, session.state)
        if moment != self._published or session.is_live:  # a correction keeps its tick
            self._published = moment
            self._publish(session, scene)

    def _publish(self, session: Session, scene: Scene) -> None:
        game, snake = session.game, session.snake
        food = [item for item in game.food if scene.shows(item.cell)] if game.twists else game.food
        cells = [item.cell for item in food]
        if cells != self._food[0]:  # making a text is slow, and food seldom moves
            self._food = (cells, ";".join([f"{x},{y}" for x, y in cells]))
        values = (
            game.tick,
            snake.score,
            snake.body.length,
            "{},{}".format(*snake.head),
            snake.direction.name,
            self._food[1],
            session.state != LOADING and session.state,
        )
        for slot, value in zip(self._slots, values):
            slot.show(value)

    def _on_resize(self, *_details: object) -> None:
        self._fitted = None
        if self._screen:
            self.show(self._screen)

    def _fit(self, screen: Screen) -> None:
        """On an upright touch screen, a wide board is turned if that makes it larger."""
        session, rules = screen.mode.session, screen.mode.session.game.rules
        width, height = self._stage.clientWidth, self._stage.clientHeight
        self._fitted = (screen, rules, screen.shows_whole_board)
        # Cards come and go, and the stage with them. That must not turn a game that has begun.
        setting = (self._fitted, window.innerWidth, window.innerHeight)
        if setting != self._turned_in or session.state in (LOADING, READY):
            self._turned_in = setting
            is_upright = IS_TOUCH and window.innerHeight > window.innerWidth
            self._is_turned = is_upright and rules.width > rules.height and height > width
        smallest = _SMALLEST_CELL_IN_A_CROWD if len(session.lineup) > CROWD else _SMALLEST_CELL
        if screen.shows_whole_board or len(session.players) > 1:  # one camera cannot follow two
            smallest = 0
        self._view.fit(width, height, turned=self._is_turned, smallest_cell=smallest)
