"""The board's place on the page."""

from typing import TYPE_CHECKING

import js

from ..play.session import COUNTDOWN, LOADING, PAUSED, READY
from .appearance import Appearance
from .dom import Slot, by_id, window
from .view.board_view import BoardView

if TYPE_CHECKING:
    from ..play.session import Session
    from ..play.storage.preferences import Preferences
    from .screen import Screen
    from .view.scene import Scene

_PUBLISHED = ("tick", "score", "length", "head", "direction", "food", "state")


class BoardPanel:
    """Fits the board view to the window, and publishes the game in `#board`'s attributes."""

    def __init__(self, preferences: Preferences) -> None:
        self._appearance = Appearance(preferences)
        self._stage = by_id("stage")
        board = by_id("board")
        self._view = BoardView(board)
        self._slots = [Slot(board, "data-" + name) for name in _PUBLISHED]
        self._published: object = None
        self._screen: Screen | None = None
        self._on_resize()
        js.ResizeObserver.new(self._on_resize).observe(self._stage)
        # Zooming, or moving to another screen, changes the pixel density.
        window.addEventListener("resize", self._on_resize)

    def show(self, screen: Screen) -> None:
        self._screen, session = screen, screen.mode.session
        scene = screen.scene(self._appearance.look(session.settings))
        scene.lineup, scene.viewers = session.lineup, list(session.players)
        scene.shows_names = bool(session.lineup) and session.state in (READY, COUNTDOWN, PAUSED)
        scene.gazes = [(seat, p.turns[0]) for seat, p in session.players.items() if p.turns]
        if self._appearance.still:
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
        values = (
            game.tick,
            snake.score,
            len(snake.body),
            "{},{}".format(*snake.head),
            snake.direction.name,
            ";".join(["{},{}".format(*item.cell) for item in food]),
            session.state != LOADING and session.state,
        )
        for slot, value in zip(self._slots, values):
            slot.show(value)

    def _on_resize(self, *_details: object) -> None:
        self._view.fit(self._stage.clientWidth, self._stage.clientHeight)
        if self._screen:
            self.show(self._screen)
