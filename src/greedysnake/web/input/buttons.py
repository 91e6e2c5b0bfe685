"""Start, Pause and Reset."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.session import PAUSED
from ..dom import Slot, by_id, on_click
from .keyboard import hand_keys_to_game

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.cabinet import Cabinet
    from ..words import Words


def game_button(name: str, action: Callable[[], object]) -> None:
    """After a click the keys belong to the game again, so Space does not click once more."""

    def act() -> None:
        hand_keys_to_game()
        action()

    on_click(by_id(name), act)


class Buttons:
    def __init__(self, cabinet: Cabinet, words: Words) -> None:
        self._cabinet = cabinet
        self._words = words
        self._pause_label = Slot(by_id("pause-label"))
        self._shown: object = None
        game_button("start", cabinet.start)
        game_button("again", cabinet.start)
        game_button("pause", self._pause_or_resume)
        game_button("reset", cabinet.reset)

    def show(self, cabinet: Cabinet) -> None:
        paused = cabinet.session.state == PAUSED
        if paused != self._shown:
            self._shown = paused
            self._pause_label.show(self._words.say("resume" if paused else "pause"))

    def _pause_or_resume(self) -> None:
        if self._cabinet.session.state == PAUSED:
            self._cabinet.start()
        else:
            self._cabinet.pause()
