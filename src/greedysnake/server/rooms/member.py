"""Who is in a room, who is its host, and who plays in the next round."""

import secrets
from itertools import count
from typing import Protocol

from ...engine.rules import MOST_SNAKES
from ...play.lineup import BOT, CONTROLS, LONGEST_NAME, Contestant
from ...play.online.protocol import MOST_MEMBERS


class Sender(Protocol):
    """A connection, as a room sees it. Neither call may wait."""

    def send(self, text: str) -> None: ...
    def close(self, reason: str) -> None: ...


class RefusedError(Exception):
    """A connection must be closed. The argument is the word that it is told."""


class Member(Contestant):
    def __init__(self, number: int, last_round: int, *, ready: bool) -> None:
        super().__init__(0, CONTROLS[0])
        self.number, self.ready = number, ready
        self.token = secrets.token_urlsafe()
        self.link: Sender | None = None
        self.away_since = 0.0
        self.last_played, self.last_watched = 0, last_round  # the numbers of rounds

    def send(self, text: str) -> None:
        if self.link:
            self.link.send(text)


class MemberList:
    def __init__(self) -> None:
        self.members: list[Member] = []  # in order of arrival
        self.host: Member | None = None  # who stays the host while away, as through a reload
        self.bots: list[Contestant] = []  # of this match, with or without a seat
        self._arrivals = count(1)
        self._round_number = 0
        self._seated: list[Contestant] = []

    @property
    def is_ready(self) -> bool:
        """Someone who is away is waited for. Someone alone is probably waiting for friends."""
        first = self.members[:MOST_SNAKES]
        return len(first) > 1 and all(m.ready for m in first) and any(m.link for m in first)

    @property
    def away(self) -> list[Member]:
        return [member for member in self.members if member.link is None]

    def find(self, token: str, former: list[str]) -> Member | None:
        """A former token may be that of another tab, so it takes only a seat that is empty."""
        claims = [(m, token) for m in self.members] + [(m, t) for t in former for m in self.away]
        return next((m for m, claim in claims if secrets.compare_digest(m.token, claim)), None)

    def admit(self, name: str, *, ready: bool) -> Member:
        if len(self.members) >= MOST_MEMBERS:
            raise RefusedError("room-full")
        member = Member(next(self._arrivals), self._round_number, ready=ready)
        self.rename(member.look_unlike([*self.members, *self.bots]), name)
        self.members.append(member)
        self.host = self.host or member
        return member

    def rename(self, who: Contestant, name: str) -> None:
        """A second Ann is "Ann 2"."""
        taken = {c.name.casefold() for c in (*self.members, *self.bots) if c is not who}
        who.name, suffixes = name, (f" {number}" for number in count(2))
        while name and who.name.casefold() in taken:
            suffix = next(suffixes)
            who.name = name[: LONGEST_NAME - len(suffix)].rstrip() + suffix

    def remove(self, member: Member) -> None:
        self.members.remove(member)
        member.link, member.has_left = None, True
        if member is self.host:
            heirs = [other for other in self.members if other.link] or self.members
            self.host = heirs[0] if heirs else None

    def line_up(self, round_number: int, seats: int, strength: str) -> list[Contestant]:
        """The people who have waited longest, and in any seats left, the bots with most wins."""
        self._round_number = round_number
        queue = [member for member in self.members if member.ready]
        queue.sort(key=lambda member: (member.last_played, -member.last_watched))
        for member in queue[:MOST_SNAKES]:
            member.last_played = round_number
        for member in queue[MOST_SNAKES:]:
            member.last_watched = round_number
        people = sorted(queue[:MOST_SNAKES], key=lambda member: member.number)
        free = max(0, seats - len(people))
        while len(self.bots) < free:
            others = [*self.members, *self.bots]
            taken = {other.name.casefold() for other in others}
            names = (BOT + str(number) for number in count(len(people) + 1))
            name = next(name for name in names if name.casefold() not in taken)
            self.bots.append(Contestant(0, strength, name).look_unlike(others))
        bots = sorted(self.bots, key=lambda bot: (bot.wins, bot.name), reverse=True)[:free]
        lineup = [*people, *sorted(bots, key=lambda bot: bot.name)]
        dressed = [c for c in lineup if c in self._seated]
        for newcomer in [c for c in lineup if c not in self._seated]:  # there are only eight looks
            dressed.append(newcomer.look_unlike(dressed))
        self._seated = lineup
        return lineup

    def tell_all(self, text: str) -> None:
        for member in self.members:
            member.send(text)
