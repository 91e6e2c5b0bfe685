"""Score, length, speed and the record."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dom import Slot, by_id

if TYPE_CHECKING:
    from ...play.session import Session
    from ..page import Page


class Scoreboard:
    def __init__(self, page: Page) -> None:
        self._words = page.words
        self._score = Slot(by_id("score"))
        self._length = Slot(by_id("length"))
        self._speed = Slot(by_id("speed"))
        self._best = Slot(by_id("best"))
        self._best_label = Slot(by_id("best-label"))
        self._no_best = Slot(by_id("best").parentNode, "hidden")
        self._preset = Slot(by_id("preset-name"))
        self._shown: object = None

    def show(self, session: Session) -> None:
        snake, ghost = session.snake, session.ghost
        self._score.show(snake.score)
        self._length.show(len(snake.body))
        best = max(session.best or 0, snake.score)
        self._best.show(ghost.game.snakes[0].score if ghost else best)
        moment = (session, session.interval, session.settings, self._words.language)
        if moment != self._shown:
            self._shown = moment
            say = self._words.say
            self._speed.show(say("speed-value", cells=f"{1000 / session.interval:.1f}"))
            feature = "feature-" + session.kind
            is_feature = self._words.knows(feature)
            self._preset.show(say(feature if is_feature else "preset-" + session.settings.preset))
            self._best_label.show(say("ghost" if ghost else "best"))
            self._no_best.show(session.best is None)
