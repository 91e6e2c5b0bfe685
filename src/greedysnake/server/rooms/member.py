"""One person in a room, and their connection."""

import hashlib
from dataclasses import dataclass
from typing import Protocol

from ...play.lineup import CONTROLS, Contestant


class Sender(Protocol):
    """A connection, as a room sees it. Neither call may wait."""

    def send(self, text: str) -> None: ...
    def close(self, reason: str) -> None: ...


class RefusedError(Exception):
    """A connection must be closed. The argument is the word that it is told."""


class DeniedError(Exception):
    """A request is not carried out. The argument is the word that its sender is told."""


@dataclass
class Standing:
    """What someone has done in a room, over all its matches."""

    matches: int = 0  # won
    wins: int = 0  # of rounds
    rounds: int = 0  # played
    points: int = 0


class Member(Contestant):
    """Present while connected, then away for a short time, and then absent."""

    def __init__(self, number: int, token_hash: str = "") -> None:
        super().__init__(0, CONTROLS[0])
        self.number, self.token_hash = number, token_hash
        self.link: Sender | None = None
        self.away_since = 0.0
        self.ready = False
        self.watching = False  # wants no seat, and is not waited for
        self.chosen_team = 0
        self.is_named_by_owner = False
        self.standing = Standing()
        self.last_played = self.last_watched = 0  # the numbers of rounds

    def send(self, text: str) -> None:
        if self.link:
            self.link.send(text)

    def close(self, reason: str) -> None:
        link, self.link = self.link, None
        if link:
            link.close(reason)


def ranked(members: list[Member]) -> list[Member]:
    """Those who have played, best first."""
    return sorted(
        [member for member in members if member.standing.rounds],
        key=lambda m: (-m.standing.matches, -m.standing.wins, -m.standing.points, m.number),
    )


def hash_of(token: str) -> str:
    """A room keeps only this, so its saved copy lets nobody in."""
    return hashlib.sha256(token.encode()).hexdigest()
