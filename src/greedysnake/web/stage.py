"""The board's place on the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ..play.session import COUNTDOWN, LOADING, PAUSED, READY
from .dom import Slot, by_id, window
from .view.board_view import BoardView
from .view.scene import Scene

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..play.session import Session
    from ..play.settings import Settings
    from .appearance import Appearance

    SceneMaker = Callable[[Session, Settings], Scene]

_PUBLISHED = ("tick", "score", "length", "head", "direction", "food", "state")


class Stage:
    """Fits the board view to the window, and publishes the game in `#board`'s attributes."""

    def __init__(self, appearance: Appearance, scene_makers: dict[str, SceneMaker]) -> None:
        self._scene_makers = scene_makers
        self._appearance = appearance
        self._kind = Slot(by_id("page"), "data-kind")
        self._stage = by_id("stage")
        board = by_id("board")
        self._view = BoardView(board)
        self._slots = [Slot(board, "data-" + name) for name in _PUBLISHED]
        self._published: object = None
        self._session: Session | None = None
        self._measure()
        js.ResizeObserver.new(self._on_resize).observe(self._stage)
        # Zooming, or moving to another screen, changes the pixel density.
        window.addEventListener("resize", self._on_resize)

    def show(self, session: Session) -> None:
        self._session = session
        self._kind.show(session.kind)
        if session.state != LOADING:
            self._draw(session)
        moment = (session.game, session.game.tick, session.state)
        if moment != self._published or session.is_live:  # a correction keeps its tick
            self._published = moment
            self._publish(session)

    def _draw(self, session: Session) -> None:
        look, make = self._appearance.look(session.settings), self._scene_makers.get(session.kind)
        scene = make(session, look) if make else Scene(session.game, look, session.fraction)
        scene.gazes = [(seat, p.turns[0]) for seat, p in session.players.items() if p.turns]
        scene.route = session.route
        if session.ghost:
            scene.ghost, scene.ghost_fraction = session.ghost.game, session.ghost.clock.fraction
        if session.lineup:
            scene.lineup = session.lineup
            scene.viewers = list(session.players)
            scene.shows_names = session.state in (READY, COUNTDOWN, PAUSED)
        if self._appearance.still:
            scene.hold_still()
        self._view.draw(scene)

    def _publish(self, session: Session) -> None:
        game, snake = session.game, session.snake
        values = (
            game.tick,
            snake.score,
            len(snake.body),
            "{},{}".format(*snake.head),
            snake.direction.name,
            ";".join(["{},{}".format(*food.cell) for food in game.food]),
            session.state != LOADING and session.state,
        )
        for slot, value in zip(self._slots, values):
            slot.show(value)

    def _measure(self) -> None:
        self._view.fit(self._stage.clientWidth, self._stage.clientHeight)

    def _on_resize(self, *_details: object) -> None:
        self._measure()
        if self._session:
            self.show(self._session)
