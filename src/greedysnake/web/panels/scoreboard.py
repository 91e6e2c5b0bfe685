"""Score, length and speed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dom import Slot, by_id

if TYPE_CHECKING:
    from ...play.cabinet import Cabinet
    from ..words import Words


class Scoreboard:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._score = Slot(by_id("score"))
        self._length = Slot(by_id("length"))
        self._speed = Slot(by_id("speed"))
        self._preset = Slot(by_id("preset-name"))
        self._shown: object = None

    def show(self, cabinet: Cabinet) -> None:
        session = cabinet.session
        self._score.show(session.snake.score)
        self._length.show(len(session.snake.body))
        moment = (session.interval, cabinet.settings)
        if moment != self._shown:
            self._shown = moment
            say = self._words.say
            self._speed.show(say("speed-value", cells=f"{1000 / session.interval:.1f}"))
            self._preset.show(say("preset-" + cabinet.settings.preset))
