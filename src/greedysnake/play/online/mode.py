"""Being in a room."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.game import Game
from ..match.plan import ROOMY_BOARD
from ..modes.mode import Mode
from ..settings import Settings
from .session import RoomSession, RoundSession

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.direction import Direction
    from .client import Client
    from .live_round import LiveRound


class Online(Mode):
    """Only the room begins a session, so asking for a new one gives the one that there is."""

    def __init__(
        self,
        client: Client,
        now: Callable[[], float],
        go_on: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        """`go_on` is what the start button does between rounds."""
        self._client, self._now, self._go_on, self._leave = client, now, go_on, leave
        self._round: LiveRound | None = None
        settings = Settings("classic", dict(ROOMY_BOARD))
        self.session = self._idle = RoomSession(Game(settings.rules), settings, go_on)

    def new_session(self) -> RoomSession:
        return self.session

    def set_aside(self) -> None:
        self._leave()

    def give_up(self) -> None:
        self._leave()

    def follow(self) -> None:
        """Once a frame."""
        self._client.advance(self._now())
        live = self._client.round
        if live is not self._round:
            self._round = live
            self.session = RoundSession(live, self._steer, self._go_on) if live else self._idle
        self.session.follow()

    def _steer(self, direction: Direction) -> None:
        self._client.turn(direction, self._now())
