"""The buttons under the board, and the line of help beside them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.session import PAUSED
from ...play.storage.preferences import USUAL_KEYS
from ..dom import Slot, by_id, on_click
from .keyboard import hand_keys_to_game, key_name

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.session import Session
    from ..page import Page


def game_button(name: str, action: Callable[[], object]) -> None:
    """After a click the keys belong to the game again, so Space does not click once more."""

    def act() -> None:
        hand_keys_to_game()
        action()

    on_click(by_id(name), act)


class Buttons:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._cabinet = cabinet = page.cabinet
        self._pause_label = Slot(by_id("pause-label"))
        self._pause_labels = Slot(by_id("pause-label"), "data-labels")
        self._race_label = Slot(by_id("race-label"))
        self._no_race = Slot(by_id("race"), "hidden")
        self._help = Slot(by_id("help"))
        game_button("start", cabinet.start)
        game_button("again", cabinet.start)
        game_button("pause", self._pause_or_resume)
        game_button("reset", cabinet.reset)
        game_button("leave", cabinet.leave)
        self._mode = cabinet.mode
        self._shown: object = None
        page.preferences.watch(self._forget)

    def show(self, session: Session) -> None:
        moment = (session, session.state)
        if moment == self._shown:
            return
        self._shown = moment
        if self._cabinet.mode is not self._mode:
            self._mode = self._cabinet.mode
            if self._mode is self._cabinet.home:
                self._page.link.drop_fragment()
        say = self._page.words.say
        self._pause_label.show(say("resume" if session.state == PAUSED else "pause"))
        self._pause_labels.show(say("pause") + "\n" + say("resume"))
        self._race_label.show(say("race-this" if session.best is None else "race-best"))
        self._no_race.show(len(session.game.snakes) > 1)
        keys = "help-live" if session.is_live else "help"
        self._help.show(say("help-touch" if self._page.touch else keys, **self._key_names()))

    def _key_names(self) -> dict[str, str]:
        preferences = self._page.preferences
        names = {name[len("key-") :]: key_name(preferences[name]) for name, _ in USUAL_KEYS}
        steering = [names[way] for way in ("up", "left", "down", "right")]
        names["steering"] = ("" if len("".join(steering)) == len(steering) else "/").join(steering)
        return names

    def _forget(self) -> None:
        self._shown = None

    def _pause_or_resume(self) -> None:
        if self._cabinet.session.state == PAUSED:
            self._cabinet.start()
        else:
            self._cabinet.pause()
