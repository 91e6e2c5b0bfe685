"""The `room` message, and how often it may be sent."""

from dataclasses import astuple
from math import inf

from ...play.lineup import PROGRAM
from .member import Member, ranked
from .member_list import MemberList
from .served_match import ServedMatch

# A full room's description is kilobytes long, and any member can change it at will.
LOBBY_BYTES_A_SECOND = 3000
MATCH_BYTES_A_SECOND = 300
FIELD_BYTES_A_SECOND = 1000
_BURST_MS = 4000


class Allowance:
    """Keeps descriptions to so many bytes a second, after a burst."""

    def __init__(self) -> None:
        self.rate = LOBBY_BYTES_A_SECOND
        self.next_at = -inf  # when another may be sent

    def change_rate(self, rate: int) -> None:
        if rate != self.rate:
            self.rate, self.next_at = rate, -inf

    def spend(self, size: int, now: float) -> None:
        self.next_at = max(self.next_at, now - _BURST_MS) + 1000 * size / self.rate


def rate_for(match: ServedMatch) -> int:
    if not match.is_on:
        return LOBBY_BYTES_A_SECOND
    return FIELD_BYTES_A_SECOND if match.plan.is_field else MATCH_BYTES_A_SECOND


def describe_people(people: MemberList) -> dict[str, object]:
    host, owner = people.host, people.owner
    return {
        "host": host and host.number,
        "owner": owner and owner.number,
        "members": [_describe_member(member) for member in people.members],
        "absent": [{"number": member.number, "name": member.name} for member in people.absent],
        "standings": [(m.number, *astuple(m.standing)) for m in ranked(people.everyone)],
        "locked": people.is_locked,
        "listed": people.is_listed,
        "removed": len(people.removed),
    }


def _describe_member(member: Member) -> dict[str, object]:
    present = member.link is not None
    always = {"number": member.number, "name": member.name, "ready": member.ready}
    rare = {
        "watching": member.watching,
        "bot": member.driver == PROGRAM,
        "team": member.chosen_team,
    }
    return {**always, "present": present, **{name: fact for name, fact in rare.items() if fact}}
