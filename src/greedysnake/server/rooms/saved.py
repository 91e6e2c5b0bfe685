"""What lasts of a room: all but its connections and the round in play."""

from dataclasses import asdict
from typing import Any, Literal, Self

from pydantic import BaseModel

from ...play.lineup import Contestant, read_lineup, write_lineup
from .member import Member, Standing, ranked
from .member_list import MemberList


class SavedContestant(BaseModel):
    entry: str  # as in a line-up
    wins: int

    @classmethod
    def of(cls, contestant: Contestant) -> Self:
        return cls(entry=write_lineup([contestant]), wins=contestant.wins)

    def restored(self) -> Contestant:
        contestant = read_lineup(self.entry)[0]
        contestant.wins = self.wins
        return contestant


class SavedMember(BaseModel):
    """After the first, these are attributes of a Member."""

    contestant: SavedContestant
    number: int
    token_hash: str
    ready: bool
    watching: bool
    chosen_team: int
    is_named_by_owner: bool
    standing: Standing
    last_played: int
    last_watched: int

    @classmethod
    def of(cls, member: Member) -> Self:
        return cls(contestant=SavedContestant.of(member), **vars(member))

    def restored(self, now: float) -> Member:
        member, own = Member(self.number), dict(self)
        vars(member).update(vars(own.pop("contestant").restored()), **own)
        member.away_since = now
        return member


class SavedPeople(BaseModel):
    members: list[SavedMember]
    absent: list[SavedMember]
    bots: list[SavedContestant]
    owner: int | None
    removed: list[str]
    is_locked: bool
    is_listed: bool
    arrivals: int

    @classmethod
    def of(cls, people: MemberList) -> Self:
        return cls(
            members=[SavedMember.of(member) for member in people.members],
            absent=[SavedMember.of(member) for member in people.absent],
            bots=[SavedContestant.of(bot) for bot in people.bots],
            owner=people.owner.number if people.owner else None,
            removed=people.removed,
            is_locked=people.is_locked,
            is_listed=people.is_listed,
            arrivals=people.arrivals,
        )

    def restore(self, people: MemberList, now: float) -> None:
        """Those who were in the room have just gone away."""
        people.members = [member.restored(now) for member in self.members]
        people.absent = [member.restored(now) for member in self.absent]
        people.bots = [bot.restored() for bot in self.bots]
        people.owner = next((m for m in people.everyone if m.number == self.owner), None)
        people.removed, people.is_locked = self.removed, self.is_locked
        people.is_listed, people.arrivals = self.is_listed, self.arrivals


class SavedRoom(BaseModel):
    version: Literal[1] = 1
    choices: dict[str, Any]  # a `configure` message, which may need a mod that has since gone
    people: SavedPeople
    in_match: bool
    rounds_begun: int


def standings_of(saved: dict[str, Any]) -> list[dict[str, Any]]:
    """Each player's name and standing, best first. Raises ValueError if it cannot be read."""
    people = SavedRoom.model_validate(saved).people
    members = ranked([member.restored(0) for member in people.members + people.absent])
    return [{"name": member.name, **asdict(member.standing)} for member in members]
