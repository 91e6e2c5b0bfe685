"""A room: who is in it, who is its host, and the rounds of its match."""

import secrets
from collections.abc import Callable

from ...engine.direction import DIRECTIONS
from ...engine.rules import MOST_SNAKES
from ...play.lineup import CONTROLS, Contestant
from ...play.match.tally import Tally
from ...play.online.protocol import COUNTDOWN_MS, SEAT_KEPT_MS, encode
from . import messages
from .member import Link, Member, RefusedError
from .served_round import ServedRound
from .setup import Setup

MOST_MEMBERS = 40  # eight who play, and the rest of a class
RESULTS_MS = 5000

_WAYS = {direction.name: direction for direction in DIRECTIONS}
_TURN_DROPPED = encode("turned", tick=None, due=None, early=None)


class Room:
    """Every call is given the time, in milliseconds, and none of them waits."""

    def __init__(self, new_seed: Callable[[], int] = lambda: secrets.randbits(64)) -> None:
        self.members: list[Member] = []  # in order of arrival
        self.host: Member | None = None
        self.round: ServedRound | None = None  # the one being played, or the last
        self.in_match = False
        self.closing = False  # no new round starts
        self._new_seed = new_seed
        self._setup = Setup()
        self._arrivals = 0
        self._wins: dict[Member | int, int] = {}  # by person, or by a bot's place among the bots
        self._next_round_at = 0.0

    @property
    def is_playing(self) -> bool:
        return self.round is not None and not self.round.ending

    @property
    def next_deadline(self) -> float | None:
        """When `advance` next has something to do."""
        times = [m.away_since + SEAT_KEPT_MS for m in self.members if m.link is None]
        if self.round and self.in_match:
            times.append(self.round.due if self.is_playing else self._next_round_at)
        return min(times, default=None)

    def join(self, hello: messages.Hello, link: Link) -> Member:
        member = self._member_with(hello.token) or self._admit(hello.name)
        replaced, member.link = member.link, link
        if replaced:
            replaced.close("replaced")
        member.send(encode("welcome", you=member.number, token=member.token))
        self._announce()
        if self.round:
            member.send(self.round.describe(member))
            if self.round.ending:
                member.send(self.round.ending)
        return member

    def drop(self, member: Member, link: Link, now: float) -> None:
        """A connection has gone. Its member keeps their place for a while."""
        if member.link is link and member in self.members:
            member.link, member.away_since = None, now
            self._changed(now)

    def receive(self, member: Member, message: messages.AnyMessage, now: float) -> None:
        match message:
            case messages.Ping():
                member.send(encode("pong", sent=message.sent, arrived=round(now, 1)))
            case messages.Turn():
                member.send(self._turn(member, message, now) or _TURN_DROPPED)
            case messages.Ready() if not self.in_match:
                member.ready = message.ready
                self._changed(now)
            case messages.Rename():
                member.name = message.name
                self._announce()
            case messages.Leave():
                self._remove(member, now)
                raise RefusedError("left")
            case messages.Configure() | messages.Start():
                self._command(member, message, now)
            case messages.Hello():
                raise RefusedError("malformed")

    def advance(self, now: float) -> None:
        """Do what is due, but one step at most, so that other rooms get their turn."""
        for member in list(self.members):
            if member.link is None and now >= member.away_since + SEAT_KEPT_MS:
                self._remove(member, now)
        if self.round and self.is_playing and now >= self.round.due:
            self._step(self.round, now)
        elif self.in_match and not self.is_playing and now >= self._next_round_at:
            self._begin_round(now)

    def _member_with(self, token: str) -> Member | None:
        return next((m for m in self.members if secrets.compare_digest(m.token, token)), None)

    def _admit(self, name: str) -> Member:
        if len(self.members) >= MOST_MEMBERS:
            raise RefusedError("room-full")
        self._arrivals += 1
        member = Member(self._arrivals, name, secrets.token_urlsafe(), ready=self.in_match)
        self.members.append(member)
        self.host = self.host or member
        return member

    def _remove(self, member: Member, now: float) -> None:
        self.members.remove(member)
        self._wins.pop(member, None)
        member.link = None
        if member is self.host:
            present = [other for other in self.members if other.link] or self.members
            self.host = present[0] if present else None
        self._changed(now)

    def _turn(self, member: Member, turn: messages.Turn, now: float) -> str | None:
        if self.round and self.round.number == turn.round:
            return self.round.turn(member, turn.tick, _WAYS[turn.way], now)
        return None

    def _command(
        self, member: Member, message: messages.Configure | messages.Start, now: float
    ) -> None:
        if member is not self.host:
            member.send(encode("refused", reason="not-host"))
        elif self.in_match:
            member.send(encode("refused", reason="in-match"))
        elif isinstance(message, messages.Start):
            member.ready = True
            self._begin_match(now)
        else:
            try:
                self._setup = Setup(message)
            except ValueError:
                member.send(encode("refused", reason="bad-setup"))
            self._announce()

    def _changed(self, now: float) -> None:
        """A match begins by itself when all who would have a seat are ready."""
        present = [member for member in self.members if member.link][:MOST_SNAKES]
        if present and not self.in_match and all(member.ready for member in present):
            self._begin_match(now)
        else:
            self._announce()

    def _begin_match(self, now: float) -> None:
        self._wins = {}
        self._begin_round(now)

    def _begin_round(self, now: float) -> None:
        people = [member for member in self.members if member.ready][:MOST_SNAKES]
        self.in_match = not self.closing and any(member.link for member in people)
        try:
            if self.in_match:
                self.round = self._new_round(people, now)
        except ValueError:
            self.in_match = False
            self._tell_all(encode("refused", reason="no-room"))
        if not self.in_match:
            self._back_to_lobby()
        self._announce()
        for member in self.members:
            if self.round and self.in_match:
                member.send(self.round.describe(member))

    def _new_round(self, people: list[Member], now: float) -> ServedRound:
        choices = self._setup.choices
        bots = range(len(people), choices.seats)
        lineup = [Contestant(seat, CONTROLS[0], member.name) for seat, member in enumerate(people)]
        lineup += [Contestant(seat, choices.strength) for seat in bots]
        number = self.round.number + 1 if self.round else 1
        game = self._setup.new_game(len(lineup), self._new_seed(), number - 1)
        wins = [self._wins.get(owner, 0) for owner in (*people, *range(len(bots)))]
        tally, due = Tally(wins, choices.rounds), round(now) + COUNTDOWN_MS
        return ServedRound(number, game, self._setup.settings, people, lineup, tally, due)

    def _step(self, played: ServedRound, now: float) -> None:
        self._tell_all(played.step())
        if played.ending:
            self._tell_all(played.ending)
            owners: list[Member | int] = [*played.people, *range(MOST_SNAKES)]
            self._wins.update(zip(owners, played.tally.wins, strict=False))
            self._next_round_at = now + RESULTS_MS
            if played.tally.champion is not None:
                self._back_to_lobby()
                self._announce()

    def _back_to_lobby(self) -> None:
        self.in_match = False
        for member in self.members:
            member.ready = False

    def _announce(self) -> None:
        members = [
            {"number": m.number, "name": m.name, "ready": m.ready, "present": m.link is not None}
            for m in self.members
        ]
        choices = self._setup.choices.model_dump(exclude={"type"})
        host = self.host and self.host.number
        self._tell_all(encode("room", host=host, members=members, match=self.in_match, **choices))

    def _tell_all(self, text: str) -> None:
        for member in self.members:
            member.send(text)
