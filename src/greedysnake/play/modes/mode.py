"""What the cabinet asks of a mode."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..session import Session
    from ..storage.records import Entry


class Mode:
    """Makes one session after another, and keeps whatever should be kept of them."""

    def new_session(self) -> Session:
        raise NotImplementedError

    def next_session(self) -> Session:
        """What follows a finished session."""
        return self.new_session()

    def best(self) -> Entry | None:
        """The record to beat, if this mode keeps one."""
        return None

    def save(self) -> None:
        """The session is not over, but the page may close."""

    def set_aside(self) -> None:
        """The player has turned to something else, without giving this session up."""
        self.conclude()

    def give_up(self) -> None:
        """The player has left this mode for good."""
        self.conclude()

    def conclude(self) -> None:
        """The session has ended, or the player has given it up. This may be said twice."""
