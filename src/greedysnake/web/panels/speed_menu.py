"""The menu of speeds, for a session that is being watched."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ..dom import by_id

if TYPE_CHECKING:
    from ...play.session import WatchedSession
    from ..dom import Event


class SpeedMenu:
    def __init__(self, name: str, session: WatchedSession) -> None:
        self._menu, self._session = by_id(name), session
        for speed in session.speeds:
            self._menu.append(js.Option.new(f"{speed}×"))
        self._menu.addEventListener("change", self._choose)

    def show(self, session: WatchedSession) -> None:
        self._session = session
        self._menu.selectedIndex = session.speeds.index(session.speed)

    def _choose(self, _event: Event) -> None:
        self._session.speed = self._session.speeds[self._menu.selectedIndex]
