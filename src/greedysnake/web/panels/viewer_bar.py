"""The controls of the replay viewer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.modes.viewer import SPEEDS, Viewing
from ..dom import Slot, by_id, document, on_click

if TYPE_CHECKING:
    from ...play.session import Session
    from ..page import Page


class ViewerBar:
    _viewing: Viewing

    def __init__(self, page: Page) -> None:
        self._seek, self._speed = by_id("seek"), by_id("viewer-speed")
        self._position = Slot(by_id("position"))
        self._shown: object = None
        self._speed_shown = 0.0
        for gear, speed in enumerate(SPEEDS):
            choice = document.createElement("option")
            choice.value, choice.textContent = gear, f"{speed}×"
            self._speed.append(choice)
        self._seek.addEventListener("input", lambda _e: self._viewing.seek(int(self._seek.value)))
        self._speed.addEventListener("change", lambda _event: self._change_speed())
        on_click(by_id("step-back"), lambda: self._viewing.nudge(-1))
        on_click(by_id("step-on"), lambda: self._viewing.nudge(1))

    def show(self, session: Session) -> None:
        if not isinstance(session, Viewing):
            return
        self._viewing = session
        tick = session.game.tick if session.goal is None else session.goal
        if (session, tick, session.goal) != self._shown:
            self._shown = (session, tick, session.goal)
            self._seek.max = session.steps
            self._seek.value = tick
            self._position.show(f"{tick if session.goal is None else '…'} / {session.steps}")
        if session.speed != self._speed_shown:
            self._speed_shown = session.speed
            self._speed.value = SPEEDS.index(session.speed)

    def _change_speed(self) -> None:
        self._viewing.speed = SPEEDS[int(self._speed.value)]
