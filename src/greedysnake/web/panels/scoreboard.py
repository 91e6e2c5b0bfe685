"""Score, length, speed and the record."""

from typing import TYPE_CHECKING

from ...play.session import PLAYING
from ..dom import Slot, by_id
from ..words import say

if TYPE_CHECKING:
    from ...play.session import Session
    from ..screen import Screen


class Scoreboard:
    def __init__(self) -> None:
        self._score, self._length = Slot(by_id("score")), Slot(by_id("length"))
        self._speed, self._best = Slot(by_id("speed")), Slot(by_id("best"))
        self._best_label = Slot(by_id("best-label"))
        self._no_best = Slot(by_id("best").parentNode, "hidden")
        self._is_ahead = Slot(by_id("score"), "data-ahead")
        self._title = Slot(by_id("preset-name"))
        self._interval = 0.0
        self._points = 0

    def refresh(self, screen: Screen) -> None:
        record, self._interval = screen.record(), 0
        self._title.show(screen.title())
        self._no_best.show(record is None)
        if record:
            self._best_label.show(say(record[0]))
            self._best.show(record[1])

    def show(self, session: Session, record: tuple[str, int] | None) -> None:
        snake = session.snake
        if snake.score != self._points and session.state == PLAYING:
            by_id("announcer").textContent = say("score-spoken", score=snake.score)
        self._points = snake.score
        self._score.show(snake.score)
        self._length.show(len(snake.body))
        self._is_ahead.show(record is not None and snake.score > record[1] > 0)
        if session.interval != self._interval:
            self._interval = session.interval
            self._speed.show(say("speed-value", cells=f"{1000 / session.interval:.1f}"))
