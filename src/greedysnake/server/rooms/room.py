"""A room: what its members ask for, and the rounds of its match."""

import secrets
from collections.abc import Callable

from ...engine.direction import DIRECTIONS
from ...engine.rules import MOST_SNAKES
from ...play.lineup import CONTROLS, Contestant
from ...play.match.tally import Tally
from ...play.online.protocol import COUNTDOWN_MS, SEAT_KEPT_MS, encode
from . import messages
from .allowance import Allowance
from .member import Link, Member, RefusedError
from .roster import Roster
from .served_round import ServedRound
from .setup import Setup

MOST_MEMBERS = 40  # eight who play, and the rest of a class
RESULTS_MS = 5000

_WAYS = {direction.name: direction for direction in DIRECTIONS}
_TURN_DROPPED = encode("turned", tick=None, due=None, early=None)


class Room:
    """Every call is given the time, in milliseconds, and none of them waits."""

    def __init__(self, new_seed: Callable[[], int] = lambda: secrets.randbits(64)) -> None:
        self.round: ServedRound | None = None  # the one being played, or the last
        self.in_match = False
        self.closing = False  # no new round starts
        self._new_seed = new_seed
        self._setup = Setup()
        self._roster = Roster(MOST_MEMBERS)
        self._allowance = Allowance()
        self._has_news = False  # which the allowance is holding back
        self._now = 0.0  # the latest time given, for `join`
        self._wins: dict[Member | int, int] = {}  # by person, or by a bot's place among the bots
        self._next_round_at = 0.0

    @property
    def members(self) -> list[Member]:
        return self._roster.members

    @property
    def host(self) -> Member | None:
        return self._roster.host

    @property
    def is_playing(self) -> bool:
        return self.round is not None and not self.round.ending

    @property
    def next_deadline(self) -> float | None:
        """When `advance` next has something to do."""
        times = [m.away_since + SEAT_KEPT_MS for m in self.members if m.link is None]
        if self.round and self.in_match:
            times.append(self.round.due if self.is_playing else self._next_round_at)
        elif self._roster.is_ready:
            times.append(self._now)
        if self._has_news:
            times.append(self._allowance.free_at)
        return min(times, default=None)

    def join(self, hello: messages.Hello, link: Link) -> Member:
        member = self._roster.find(hello.token) or self._roster.admit(
            hello.name, ready=self.in_match
        )
        replaced, member.link = member.link, link
        if replaced:
            replaced.close("replaced")
        member.send(encode("welcome", you=member.number, token=member.token))
        self._announce(self._now)
        if self._has_news:
            member.send(self._describe())
        if self.round:
            member.send(self.round.describe(member))
            if self.round.ending:
                member.send(self.round.ending)
        return member

    def drop(self, member: Member, link: Link, now: float) -> None:
        """A connection has gone. Its member keeps their place for a while."""
        if member.link is link:
            member.link, member.away_since = None, now
            self._announce(now)

    def receive(self, member: Member, message: messages.AnyMessage, now: float) -> None:
        if member.has_left:
            raise RefusedError("left")
        match message:
            case messages.Ping():
                member.send(encode("pong", sent=message.sent, arrived=round(now, 1)))
            case messages.Turn():
                member.send(self._turn(member, message, now) or _TURN_DROPPED)
            case messages.Ready():
                member.ready = message.ready
                self._changed(now)
            case messages.Rename():
                member.name = message.name
                self._announce(now)
            case messages.Leave():
                self._remove(member, now)
                raise RefusedError("left")
            case messages.Configure() | messages.Start():
                self._command(member, message, now)
            case messages.Hello():
                raise RefusedError("malformed")

    def advance(self, now: float) -> None:
        """Do what is due, but one step at most, so that other rooms get their turn."""
        self._now = now
        for member in list(self.members):
            if member.link is None and now >= member.away_since + SEAT_KEPT_MS:
                self._remove(member, now)
        if self.round and self.is_playing and now >= self.round.due:
            self._step(self.round, now)
        elif self.in_match and not self.is_playing and now >= self._next_round_at:
            self._begin_round(now)
        elif not self.in_match and self._roster.is_ready:
            self._begin_match(now)
        if self._has_news:
            self._announce(now)

    def _remove(self, member: Member, now: float) -> None:
        self._roster.remove(member)
        self._wins.pop(member, None)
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
            self._announce(now)

    def _changed(self, now: float) -> None:
        if not self.in_match and self._roster.is_ready:
            self._begin_match(now)
        else:
            self._announce(now)

    def _begin_match(self, now: float) -> None:
        self._wins = {}
        self._begin_round(now)

    def _begin_round(self, now: float) -> None:
        if self.closing or not any(member.ready for member in self.members):
            self._back_to_lobby(now)
            return
        try:
            self.round = self._new_round(now)
        except ValueError:
            self._roster.tell_all(encode("refused", reason="no-room"))
            self._back_to_lobby(now)
            return
        if not self.in_match:
            self.in_match, self._allowance = True, Allowance()
        self._announce(now)
        for member in self.members:
            member.send(self.round.describe(member))

    def _new_round(self, now: float) -> ServedRound:
        number = self.round.number + 1 if self.round else 1
        people = self._roster.seat(number)
        choices = self._setup.choices
        bots = range(len(people), choices.seats)
        lineup = [Contestant(seat, CONTROLS[0], member.name) for seat, member in enumerate(people)]
        lineup += [Contestant(seat, choices.strength) for seat in bots]
        game = self._setup.new_game(len(lineup), self._new_seed(), number - 1)
        wins = [self._wins.get(owner, 0) for owner in (*people, *range(len(bots)))]
        tally, due = Tally(wins, choices.rounds), round(now) + COUNTDOWN_MS
        return ServedRound(number, game, self._setup.settings, people, lineup, tally, due)

    def _step(self, played: ServedRound, now: float) -> None:
        self._roster.tell_all(played.step())
        if played.ending:
            self._roster.tell_all(played.ending)
            owners: list[Member | int] = [*played.people, *range(MOST_SNAKES)]
            for owner, wins in zip(owners, played.tally.wins, strict=False):
                if isinstance(owner, int) or not owner.has_left:
                    self._wins[owner] = wins
            self._next_round_at = now + RESULTS_MS
            if played.tally.champion is not None:
                self._back_to_lobby(now)

    def _back_to_lobby(self, now: float) -> None:
        if self.in_match:
            self.in_match, self._allowance = False, Allowance()
        for member in self.members:
            member.ready = False
        self._announce(now)

    def _announce(self, now: float) -> None:
        self._now = now
        self._has_news = now < self._allowance.free_at
        if not self._has_news:
            text = self._describe()
            self._allowance.spend(len(text), now, playing=self.in_match)
            self._roster.tell_all(text)

    def _describe(self) -> str:
        members = [
            {"number": m.number, "name": m.name, "ready": m.ready, "present": m.link is not None}
            for m in self.members
        ]
        choices = self._setup.choices.model_dump(exclude={"type"})
        host = self.host and self.host.number
        return encode("room", host=host, members=members, match=self.in_match, **choices)
