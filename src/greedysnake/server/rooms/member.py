"""A person in a room."""

from dataclasses import dataclass
from typing import Protocol


class Link(Protocol):
    """A connection, as a room sees it. Neither call may wait."""

    def send(self, text: str) -> None: ...
    def close(self, reason: str) -> None: ...


class RefusedError(Exception):
    """A connection must be closed. The argument is the word that it is told."""


@dataclass(eq=False)
class Member:
    number: int
    name: str
    token: str
    link: Link | None = None
    away_since: float = 0
    ready: bool = False
    has_left: bool = False
    last_played: int = 0  # a round's number
    last_watched: int = 0

    def send(self, text: str) -> None:
        if self.link:
            self.link.send(text)
