"""The menu of speeds, for a session that is being watched."""

from typing import TYPE_CHECKING

import js

from ..dom import by_id

if TYPE_CHECKING:
    from ..dom import Event
    from ..screen import Screen


class SpeedMenu:
    def __init__(self, screen: Screen, name: str) -> None:
        self._menu, self._mode = by_id(name), screen.mode
        self._shown: object = None
        for speed in self._mode.session.speeds:
            self._menu.append(js.Option.new(f"{speed}×"))
        self._menu.addEventListener("change", self._choose)
        screen.each_frame.append(self._update)

    def _update(self) -> None:
        session = self._mode.session
        if session.speed != self._shown:
            self._shown = session.speed
            self._menu.selectedIndex = session.speeds.index(session.speed)

    def _choose(self, _event: Event) -> None:
        self._mode.session.speed = self._mode.session.speeds[self._menu.selectedIndex]
