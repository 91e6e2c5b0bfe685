"""Who is in a room, who is its host, and whose turn it is to play."""

import secrets

from ...engine.rules import MOST_SNAKES
from .member import Member, RefusedError


class Roster:
    def __init__(self, most: int) -> None:
        self.members: list[Member] = []  # in order of arrival
        self.host: Member | None = None  # who stays the host while away, as through a reload
        self._most = most
        self._arrivals = 0
        self._round_number = 0

    @property
    def is_ready(self) -> bool:
        """Whether a match can begin by itself.

        Someone who is away is waited for. Someone alone is probably waiting for friends.
        """
        first = self.members[:MOST_SNAKES]
        return len(first) > 1 and all(m.ready for m in first) and any(m.link for m in first)

    def find(self, token: str) -> Member | None:
        return next((m for m in self.members if secrets.compare_digest(m.token, token)), None)

    def admit(self, name: str, *, ready: bool) -> Member:
        if len(self.members) >= self._most:
            raise RefusedError("room-full")
        self._arrivals += 1
        member = Member(self._arrivals, name, secrets.token_urlsafe(), ready=ready)
        member.last_watched = self._round_number
        self.members.append(member)
        self.host = self.host or member
        return member

    def remove(self, member: Member) -> None:
        self.members.remove(member)
        member.link, member.has_left = None, True
        if member is self.host:
            heirs = [other for other in self.members if other.link] or self.members
            self.host = heirs[0] if heirs else None

    def seat(self, round_number: int) -> list[Member]:
        """The players of a round. If there are too many, those who have waited longest."""
        self._round_number = round_number
        queue = [member for member in self.members if member.ready]
        queue.sort(key=lambda member: (member.last_played, -member.last_watched))
        for member in queue[:MOST_SNAKES]:
            member.last_played = round_number
        for member in queue[MOST_SNAKES:]:
            member.last_watched = round_number
        return sorted(queue[:MOST_SNAKES], key=lambda member: member.number)

    def tell_all(self, text: str) -> None:
        for member in self.members:
            member.send(text)
