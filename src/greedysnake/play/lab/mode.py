"""The Lab's place among the modes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..mode import Mode
from .session import LabSession

if TYPE_CHECKING:
    from collections.abc import Callable

    from .messages import Message


class LabMode(Mode):
    """Its argument is empty, `lesson:N` or `code:TEXT`. The screen's parts read and set it.

    No key runs code that `run` has not been given, so a link's code waits for a click.
    """

    name = "lab"
    session: LabSession
    request: Message | None = None  # the latest
    _speed: float = 1
    _send: Callable[[Message], object]

    def new_session(self) -> LabSession:
        session = LabSession(self.settings, lambda request: self._send(request))
        session.speed = self._speed
        return session

    def connect(self, send: Callable[[Message], object]) -> None:
        """To a new screen's sandbox, which knows nothing of an earlier one's game."""
        self._send, self._speed = send, 1
        self.clear()

    def set_speed(self, speed: float) -> None:
        self._speed = self.session.speed = speed

    def run(self, request: Message) -> None:
        """With no seed in the request, each game has another."""
        self.request, self.session = request, self.new_session()
        self._send(dict({"do": "play", "seed": self.navigator.next_seed()}, **request))

    def clear(self) -> None:
        self.request, self.session = None, self.new_session()

    def reset(self) -> None:
        if self.request:
            self.run(self.request)

    def escape(self) -> None:
        self.pause()
