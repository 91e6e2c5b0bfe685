"""A room: what its members ask for, and the rounds of its match."""

import secrets
from collections.abc import Callable

from ...play.match.plan import ROOMY, MatchPlan
from ...play.online.protocol import COUNTDOWN_MS, MOST_MEMBERS, SEAT_KEPT_MS, encode
from ...play.settings import Settings
from . import messages
from .level_limit import TooManyApplesError, level_for_a_room
from .member import Member, MemberList, RefusedError, Sender
from .served_round import ServedRound

RESULTS_MS = 5000
# A full room's description is kilobytes long, and any member can change it at will.
LOBBY_BYTES_A_SECOND = 10_000
PLAYING_BYTES_A_SECOND = 300
_BURST_MS = 4000

_USUAL = messages.ConfigureMessage(
    type="configure", settings=ROOMY.as_query(), rounds=3, seats=2, strength="normal"
)
_TURN_DROPPED = encode("turned", tick=None, due=None, early=None)


class Room:
    """Every call is given the time, in milliseconds, and none of them waits."""

    def __init__(self, new_seed: Callable[[], int] = lambda: secrets.randbits(64)) -> None:
        self.round: ServedRound | None = None  # the one being played, or the last
        self.in_match = False
        self.closing = False  # no new round starts
        self._new_seed = new_seed
        self._configure(_USUAL)
        self._people = MemberList()
        self._paid_until = 0.0  # for the descriptions sent so far
        self._has_news = False  # which has to wait until then
        self._now = 0.0  # the latest time given, for `join`
        self._next_round_at = 0.0

    @property
    def members(self) -> list[Member]:
        return self._people.members

    @property
    def host(self) -> Member | None:
        return self._people.host

    @property
    def is_playing(self) -> bool:
        return self.round is not None and not self.round.ending

    @property
    def next_deadline(self) -> float | None:
        """When `advance` next has something to do."""
        times = [m.away_since + SEAT_KEPT_MS for m in self._people.away]
        if self.round and self.in_match:
            times.append(self.round.due if self.is_playing else self._next_round_at)
        elif self._people.is_ready:
            times.append(self._now)
        if self._has_news:
            times.append(self._paid_until - _BURST_MS)
        return min(times, default=None)

    def join(self, hello: messages.HelloMessage, link: Sender) -> Member:
        member = self._people.find(hello.token, hello.former)
        if member is None:
            if len(self.members) >= MOST_MEMBERS and (away := self._people.away):
                self._remove(min(away, key=lambda m: (m is self.host, m.away_since)))
            member = self._people.admit(hello.name, ready=self.in_match)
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

    def drop(self, member: Member, link: Sender, now: float) -> None:
        """A connection has gone. Its member keeps their place for a while."""
        if member.link is link:
            member.link, member.away_since = None, now
            self._announce(now)

    def receive(self, member: Member, message: messages.AnyMessage, now: float) -> None:
        if member.has_left:
            raise RefusedError("left")
        match message:
            case messages.PingMessage():
                member.send(encode("pong", sent=message.sent, arrived=round(now, 1)))
            case messages.TurnMessage():
                member.send((self.round and self.round.turn(member, message, now)) or _TURN_DROPPED)
            case messages.ReadyMessage():
                member.ready = message.ready
                self._announce(now)
            case messages.RenameMessage():
                self._people.rename(member, message.name)
                self._announce(now)
            case messages.LeaveMessage():
                self._remove(member)
                self._announce(now)
                raise RefusedError("left")
            case messages.HelloMessage():
                raise RefusedError("malformed")
            case _:
                self._command(member, message, now)

    def _command(self, member: Member, message: messages.Message, now: float) -> None:
        match message:
            case _ if member is not self.host or self.in_match:
                reason = "in-match" if member is self.host else "not-host"
                member.send(encode("refused", reason=reason))
            case messages.StartMessage():
                member.ready = True
                self._begin_match(now)
            case messages.ConfigureMessage():
                try:
                    self._configure(message)
                except TooManyApplesError:
                    member.send(encode("refused", reason="many-apples"))
                except ValueError:
                    member.send(encode("refused", reason="bad-setup"))
                self._announce(now)

    def advance(self, now: float) -> None:
        """Do what is due, but one step at most, so that other rooms get their turn."""
        self._now = now
        for member in self._people.away:
            if now >= member.away_since + SEAT_KEPT_MS:
                self._remove(member)
                self._has_news = True
        if self.round and self.is_playing and now >= self.round.due:
            self._step(self.round, now)
        elif self.in_match and not self.is_playing and now >= self._next_round_at:
            self._begin_round(now)
        elif not self.in_match and self._people.is_ready:
            self._begin_match(now)
        if self._has_news:
            self._announce(now)

    def close_after_round(self) -> None:
        self.closing, self._paid_until = True, 0
        self._announce(self._now)

    def _remove(self, member: Member) -> None:
        self._people.remove(member)
        if self.round:
            self.round.leave(member)

    def _configure(self, choices: messages.ConfigureMessage) -> None:
        """Raises ValueError, with nothing changed, for settings or a level that cannot be used."""
        settings = Settings.from_query(choices.settings)
        level = level_for_a_room(choices.level, settings["twists"]) if choices.level else None
        plan = MatchPlan(settings, [], choices.rounds, level)
        if choices.level_speed:
            plan.choose_level(level)
        self._choices, self._plan = choices, plan

    def _begin_match(self, now: float) -> None:
        self._people.bots = []
        for member in self.members:
            member.wins = 0
        self._begin_round(now)

    def _begin_round(self, now: float) -> None:
        if self.closing or not any(member.ready for member in self.members):
            self._back_to_lobby(now)
            return
        number, plan = self.round.number + 1 if self.round else 1, self._plan
        plan.lineup = self._people.line_up(number, self._choices.seats, self._choices.strength)
        try:
            self.round = ServedRound(number, plan, self._new_seed(), round(now) + COUNTDOWN_MS)
        except ValueError:
            self._people.tell_all(encode("refused", reason="no-room"))
            self._back_to_lobby(now)
            return
        if not self.in_match:
            self.in_match, self._paid_until = True, 0
        self._announce(now)
        for member in self.members:
            member.send(self.round.describe(member))

    def _step(self, played: ServedRound, now: float) -> None:
        self._people.tell_all(played.step())
        if played.ending:
            self._people.tell_all(played.ending)
            self._next_round_at = now + RESULTS_MS
            if played.tally.champion is not None:
                self._back_to_lobby(now)

    def _back_to_lobby(self, now: float) -> None:
        if self.in_match:
            self.in_match, self._paid_until = False, 0
        for member in self.members:
            member.ready = False
        self._announce(now)

    def _announce(self, now: float) -> None:
        self._now = now
        self._has_news = now < self._paid_until - _BURST_MS
        if not self._has_news:
            text = self._describe()
            rate = PLAYING_BYTES_A_SECOND if self.in_match else LOBBY_BYTES_A_SECOND
            self._paid_until = max(self._paid_until, now) + 1000 * len(text) / rate
            self._people.tell_all(text)

    def _describe(self) -> str:
        members = [
            {"number": m.number, "name": m.name, "ready": m.ready, "present": m.link is not None}
            for m in self.members
        ]
        fields = self._choices.model_dump(exclude={"type"})
        fields.update(host=self.host and self.host.number, closing=self.closing)
        return encode("room", members=members, match=self.in_match, **fields)
