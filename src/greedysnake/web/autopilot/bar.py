"""The autopilot's speed, its route switch, and how far it has come."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...play.autopilot.demo import SPEEDS, Flight
from ..dom import Slot, by_id
from ..panels.overlay import Caption

if TYPE_CHECKING:
    from ...play.session import Session
    from ..page import Page


class AutopilotBar:
    _flight: Flight

    def __init__(self, page: Page) -> None:
        self._words = page.words
        self._speed, self._route = by_id("autopilot-speed"), by_id("autopilot-route")
        self._steps = Slot(by_id("autopilot-steps"))
        self._shown: object = None
        for gear, speed in enumerate(SPEEDS):
            self._speed.append(js.Option.new(f"{speed}×", gear))
        for control in (self._speed, self._route):
            control.addEventListener("change", lambda _event: self._change())
        page.narrators.append(self._narrate)

    def show(self, session: Session) -> None:
        if isinstance(session, Flight):
            self._flight, demo = session, session.demo
            self._steps.show(session.game.tick)
            if (demo, demo.speed) != self._shown:
                self._shown = (demo, demo.speed)
                self._speed.value = SPEEDS.index(demo.speed)
                self._route.checked = demo.shows_route

    def _change(self) -> None:
        self._flight.demo.speed = SPEEDS[int(self._speed.value)]
        self._flight.demo.shows_route = self._route.checked

    def _narrate(self, session: Session) -> Caption | None:
        if not (isinstance(session, Flight) and session.finished):
            return None
        say = self._words.say
        title = say("autopilot-won" if session.game.won else "over-title")
        return Caption(title, say("autopilot-took", steps=session.game.tick))
