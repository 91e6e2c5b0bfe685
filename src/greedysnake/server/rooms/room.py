"""A room: its connections, its clock, and what it tells its members."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Any, Self

from ...play.lineup import CONTROLS, PROGRAM
from ...play.online.protocol import COUNTDOWN_MS, MOST_MEMBERS, SEAT_KEPT_MS, encode
from . import description, messages
from .member import DeniedError, Member, RefusedError, Sender
from .member_list import MemberList
from .requests import Requests
from .saved import SavedPeople, SavedRoom
from .served_match import ServedMatch
from .served_round import ServedRound

RESULTS_MS = 5000
RETURN_MS = 10_000  # for players to come back before a restored match goes on

_TURN_DROPPED = encode("turned", tick=None, due=None, early=None)


def random_seed() -> int:
    return secrets.randbits(64)


class Room:
    """Every call is given the time, in milliseconds, and none of them waits."""

    def __init__(self, new_seed: Callable[[], int] = random_seed) -> None:
        self.next_deadline: float | None = None  # when `advance` next has something to do
        self.revision = 0  # rises whenever `saved` or `summary` may have changed
        self.closing = False  # no new round starts
        self._people = MemberList()
        self._match = ServedMatch(self._people, new_seed)
        self._requests = Requests(self._people, self._match)
        self._allowance = description.Allowance()
        self._has_news = False  # which waits for the allowance
        self._is_saving = True
        self._told_round: ServedRound | None = None
        self._now = 0.0  # the latest time given, for `join`
        self._chores_due = inf  # anything but a step

    @classmethod
    def restored(
        cls, saved: dict[str, Any], now: float, new_seed: Callable[[], int] = random_seed
    ) -> Self:
        """Raises ValueError for anything that `saved` did not give."""
        room, kept = cls(new_seed), SavedRoom.model_validate(saved)
        kept.people.restore(room._people, now)
        match = room._match
        match.rounds_begun, match.next_round_at = kept.rounds_begun, now + RETURN_MS
        match.chosen = kept.choices
        with suppress(ValueError, DeniedError):  # without a mod that they need, the usual rules
            match.configure(messages.ConfigureMessage.model_validate(kept.choices))
            match.is_on = kept.in_match
        room._settle(now)
        return room

    def saved(self) -> dict[str, Any]:
        return SavedRoom(
            choices=self._match.chosen,
            people=SavedPeople.of(self._people),
            in_match=self.in_match,
            rounds_begun=self._match.rounds_begun,
        ).model_dump()

    def summary(self) -> dict[str, Any]:
        """What a list of rooms shows to anyone."""
        host, choices = self.host, self._match.choices
        return {
            "host": host.name if host else "",
            "people": len([member for member in self.members if member.link]),
            "most": MOST_MEMBERS,
            "mode": choices.mode,
            "playing": self.in_match,
            "settings": choices.settings,
        }

    @property
    def members(self) -> list[Member]:
        return self._people.members

    @property
    def host(self) -> Member | None:
        return self._people.host

    @property
    def round(self) -> ServedRound | None:
        return self._match.round

    @property
    def in_match(self) -> bool:
        return self._match.is_on

    @property
    def is_playing(self) -> bool:
        return self._match.is_playing

    @property
    def is_empty(self) -> bool:
        return not (self._people.members or self._people.projectors)

    @property
    def is_locked(self) -> bool:
        return self._people.is_locked

    @property
    def is_listed(self) -> bool:
        return self._people.is_listed and not self._people.is_locked

    def open_to_all(self) -> None:
        self._match.choose_field()
        self._people.is_listed = True
        self.revision += 1

    def join(self, hello: messages.HelloMessage, link: Sender) -> Member:
        if hello.projector:
            member = self._people.admit_projector(hello, link)
            member.send(encode("welcome", you=None, token=None))
            member.send(self._describe())
        else:
            member = self._admit(hello, link)
        if self.round:
            member.send(self.round.describe(member))
            if self.round.ending:
                member.send(self.round.ending)
        return member

    def drop(self, member: Member, link: Sender, now: float) -> None:
        """A connection has gone. Its member keeps their seat for a while."""
        if member.link is link:
            member.link, member.away_since = None, now
            if member in self._people.projectors:
                self._people.projectors.remove(member)
            else:
                self._changed(now)

    def receive(self, member: Member, message: messages.AnyMessage, now: float) -> None:
        link = member.link
        if link is None:
            raise RefusedError("left")
        if message.type == "turn":
            played = self._match.round
            link.send((played and played.turn(member, message, now)) or _TURN_DROPPED)
        elif message.type == "ping":
            link.send(f'{{"sent":{message.sent},"arrived":{now:.1f},"type":"pong"}}')
        elif message.type == "leave":
            if member in self.members:
                self._people.mark_absent(member)
                self._changed(now)
            raise RefusedError("left")
        elif message.type == "hello" or member not in self.members:
            raise RefusedError("malformed")
        else:
            try:
                self._requests.carry_out(member, message)
            except DeniedError as denial:
                link.send(encode("refused", reason=str(denial)))
                link.send(self._describe())
            else:
                if message.type == "start":
                    self._begin_round(now)
                self._changed(now, asker=member)

    def advance(self, now: float) -> None:
        """Do what is due, but one step at most, so that other rooms get their turn."""
        self._now, played = now, self._match.round
        if played and not played.ending and now >= played.work_due:
            if text := played.work():
                self._people.tell_all(text)
            self.next_deadline = min(played.work_due, self._chores_due)
            if played.ending:
                self._match.end_round(played, now + RESULTS_MS)
                self._changed(now)
        if now >= self._chores_due:
            self._do_chores(now)

    def set_saving(self, saving: bool, now: float) -> None:
        """Tell the members whether the server is able to save the room."""
        if saving != self._is_saving:
            self._is_saving, self._has_news = saving, True
            self._settle(now)

    def close_after_round(self) -> None:
        self.closing = self._has_news = True
        self._allowance = description.Allowance()
        self._settle(self._now)

    def close_links(self, reason: str) -> None:
        for member in self.members + self._people.projectors:
            if member.link:
                member.link.close(reason)

    def _admit(self, hello: messages.HelloMessage, link: Sender) -> Member:
        if hello.listed and not self._people.arrivals:
            self.open_to_all()
        before = list(self.members)
        member, token = self._people.admit(hello)
        if member not in before:
            member.ready = (self.in_match or self._is_open_field) and not member.watching
        member.driver = PROGRAM if hello.bot else CONTROLS[0]
        member.close("replaced")
        member.link = link
        member.send(encode("welcome", you=member.number, token=token))
        self._changed(self._now, asker=member)
        return member

    @property
    def _is_open_field(self) -> bool:
        """One that waits for nobody."""
        return self._people.is_listed and self._match.plan.is_field

    @property
    def _next_round_at(self) -> float:
        match = self._match
        if self.closing or match.is_playing:
            return inf
        if match.is_on:
            return match.next_round_at
        is_wanted = self._is_open_field and any(m.ready and m.link for m in self.members)
        return self._now if is_wanted or match.is_everyone_ready else inf

    def _do_chores(self, now: float) -> None:
        overdue = [m for m in self._people.away if now >= m.away_since + SEAT_KEPT_MS]
        for member in overdue:
            self._people.mark_absent(member)
        if now >= self._next_round_at:
            self._begin_round(now)
            self._changed(now)
        elif overdue:
            self._changed(now)
        else:
            self._settle(now)

    def _begin_round(self, now: float) -> None:
        if self.closing:
            return
        if not self.in_match:
            self._match.begin()
        self._match.begin_round(round(now) + COUNTDOWN_MS)

    def _changed(self, now: float, asker: Member | None = None) -> None:
        """Whoever asked for a change sees it at once, as do projectors if that was the host. The
        others wait for the allowance.
        """
        self.revision += 1
        self._has_news = True
        if not self.members:
            self._match.stop()
        self._settle(now)
        if asker and self._has_news:
            text = self._describe()
            for member in [asker, *(self._people.projectors if asker is self.host else [])]:
                member.send(text)
        if played := self.round:
            if played is self._told_round:
                played.reseat(self.members)
            else:
                self._told_round = played
                for member in self.members + self._people.projectors:
                    member.send(played.describe(member))

    def _settle(self, now: float) -> None:
        """Send the news if it may go, and work out the next deadline."""
        self._now, allowance = now, self._allowance
        allowance.change_rate(description.rate_for(self._match))
        if self._has_news and (now >= allowance.next_at or self.is_empty):
            text, self._has_news = self._describe(), False
            allowance.spend(len(text), now)
            self._people.tell_all(text)
        times = [member.away_since + SEAT_KEPT_MS for member in self._people.away]
        times += [self._next_round_at] + [allowance.next_at] * self._has_news
        self._chores_due = min(times)
        deadline = min(self._chores_due, self._match.work_due)
        self.next_deadline = None if deadline == inf else deadline

    def _describe(self) -> str:
        return encode(
            "room",
            **description.describe_people(self._people),
            **self._match.choices.model_dump(exclude={"type"}),
            match=self.in_match,
            round=self.round and self.round.number,
            closing=self.closing,
            saving=self._is_saving,
        )
