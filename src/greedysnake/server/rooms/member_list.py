"""Who is in a room, who may come in, and who is its host."""

import secrets
from itertools import count

from ...play.lineup import LONGEST_NAME, PROGRAM, Contestant
from ...play.online.protocol import MOST_MEMBERS, MOST_PROJECTORS
from .member import DeniedError, Member, RefusedError, Sender, hash_of
from .messages import HelloMessage

MOST_REMOVED = 200  # the earliest of any more may come back


class MemberList:
    def __init__(self) -> None:
        self.members: list[Member] = []  # present or away, in order of arrival
        self.absent: list[Member] = []  # the longest gone is first
        self.projectors: list[Member] = []
        self.bots: list[Contestant] = []  # of this match, with or without a seat
        self.owner: Member | None = None  # its maker, or else the first person who came
        self.removed: list[str] = []  # their tokens' hashes
        self.is_locked = self.is_listed = False
        self.arrivals = 0

    @property
    def everyone(self) -> list[Member]:
        return self.members + self.absent

    @property
    def away(self) -> list[Member]:
        return [member for member in self.members if member.link is None]

    @property
    def host(self) -> Member | None:
        """The earliest arrival acts for an absent owner, but a program only if no person can."""
        if self.owner in self.members:
            return self.owner
        return min(self.members, key=lambda m: (m.driver == PROGRAM, not m.link), default=None)

    def numbered(self, number: int) -> Member:
        for member in self.everyone:
            if member.number == number:
                return member
        raise DeniedError("no-such-member")

    def admit(self, hello: HelloMessage) -> tuple[Member, str]:
        """The member that a hello is from, and their token. Raises RefusedError."""
        known = {member.token_hash: member for member in self.everyone}
        for place, token in enumerate([hello.token, *hello.former]):
            member = known.get(hash_of(token))
            # A former token may be that of another tab, so it takes only a place that is empty.
            if member and (place == 0 or member.link is None):
                if member in self.absent:
                    self.absent.remove(member)
                    self.members.append(member)
                return member, token
        self._check_stranger(hello)
        if len(known) >= MOST_MEMBERS:
            self._make_room()
        self.arrivals, token = self.arrivals + 1, secrets.token_urlsafe()
        member = Member(self.arrivals, hash_of(token))
        self.rename(member.look_unlike([*self.members, *self.bots]), hello.name)
        self.members.append(member)
        if hello.create or not hello.bot:
            self.owner = self.owner or member
        return member, token

    def admit_projector(self, hello: HelloMessage, link: Sender) -> Member:
        """A member's token opens a locked room, and the owner's also takes the oldest's place."""
        hashes = _hashes_in(hello)
        vouching = [member for member in self.everyone if member.token_hash in hashes]
        if not vouching:
            self._check_stranger(hello)
        if len(self.projectors) >= MOST_PROJECTORS:
            if self.owner not in vouching:
                raise RefusedError("room-full")
            self.projectors.pop(0).close("replaced")
        projector = Member(0)
        projector.link = link
        self.projectors.append(projector)
        return projector

    def rename(self, who: Contestant, name: str) -> None:
        """A second Ann is "Ann 2"."""
        taken = {c.name.casefold() for c in (*self.everyone, *self.bots) if c is not who}
        who.name, suffixes = name, (f" {number}" for number in count(2))
        while name and who.name.casefold() in taken:
            suffix = next(suffixes)
            who.name = name[: LONGEST_NAME - len(suffix)].rstrip() + suffix

    def mark_absent(self, member: Member) -> None:
        self.members.remove(member)
        self.absent.append(member)
        member.link, member.ready = None, False

    def remove(self, member: Member) -> None:
        if member is self.owner:
            raise DeniedError("no-such-member")
        self.forget(member)
        self.removed = [*self.removed, member.token_hash][-MOST_REMOVED:]
        member.close("removed")

    def forget(self, member: Member) -> None:
        (self.members if member in self.members else self.absent).remove(member)

    def tell_all(self, text: str) -> None:
        for member in self.members + self.projectors:
            if member.link:
                member.link.send(text)

    def _check_stranger(self, hello: HelloMessage) -> None:
        if not _hashes_in(hello).isdisjoint(self.removed):
            raise RefusedError("removed")
        if self.is_locked:
            raise RefusedError("locked")

    def _make_room(self) -> None:
        """Forget whoever has been gone longest, but first those who never played."""
        gone = sorted(self.absent, key=lambda member: member.standing.rounds > 0)
        gone += sorted(self.away, key=lambda member: member.away_since)
        spare = [member for member in gone if member is not self.owner]
        if not spare:
            raise RefusedError("room-full")
        self.forget(spare[0])


def _hashes_in(hello: HelloMessage) -> set[str]:
    return {hash_of(token) for token in [hello.token, *hello.former]}
