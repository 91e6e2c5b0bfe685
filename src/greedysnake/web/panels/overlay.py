"""The words on top of the board: ready, paused, the countdown, and how the game ended."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.session import COUNTDOWN, OVER, PLAYING
from ..dom import Slot, by_id

if TYPE_CHECKING:
    from ...play.cabinet import Cabinet
    from ...play.session import Session
    from ..words import Words

_SHARE_COVERED = 0.36  # of the board's height


class Overlay:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._element = by_id("overlay")
        self._side = Slot(self._element, "data-side")
        self._title = Slot(by_id("overlay-title"))
        self._detail = Slot(by_id("overlay-detail"))
        self._hint = Slot(by_id("hint"))
        self._shown: object = None

    def show(self, cabinet: Cabinet) -> None:
        session = cabinet.session
        moment = (session, session.state, session.count, session.hint)
        if moment == self._shown:
            return
        self._shown = moment
        title, detail = self._texts(session)
        self._title.show(title)
        self._detail.show(detail)
        self._hint.show(session.hint and self._words.say("hint-" + session.hint))
        self._side.show(_emptier_side(session))
        colour = cabinet.settings["ending"] if session.state == OVER else None
        self._element.style.setProperty("--title", colour or "")

    def _texts(self, session: Session) -> tuple[str, str]:
        say = self._words.say
        if session.state == PLAYING:
            return "", ""
        if session.state == COUNTDOWN:
            return str(session.count), ""
        snake = session.snake
        detail = "death-" + snake.death if snake.death else session.state + "-detail"
        return say(session.state + "-title"), say(detail, score=snake.score)


def _emptier_side(session: Session) -> str:
    """Where the words hide no snake, or else as far off the board as the window allows."""
    height = session.game.rules.height
    rows = [y for _, y in session.snake.body]
    if max(rows) + 1 <= height * (1 - _SHARE_COVERED):
        return "bottom"
    if min(rows) >= height * _SHARE_COVERED:
        return "top"
    on_the_right = 2 * session.snake.head[0] > session.game.rules.width
    return "outside left" if on_the_right else "outside right"
