"""A round on the server, which steps on absolute deadlines and waits for nobody."""

import json
from collections import deque

from ...engine.direction import DIRECTIONS, Direction
from ...engine.online.games import ServerGame
from ...engine.online.snapshot import take_snapshot
from ...play.lineup import write_lineup
from ...play.match.plan import MatchPlan
from ...play.match.round import RoundRunner, Tally
from ...play.online.protocol import encode, write_moves
from .member import Member
from .messages import TurnMessage

FURTHEST_TURN = 24  # steps ahead
_WAYS = {direction.name: direction for direction in DIRECTIONS}


class ServedRound:
    def __init__(self, number: int, plan: MatchPlan, seed: int, due: int) -> None:
        """`due` is the first step's time. Raises ValueError if the snakes do not fit."""
        self.number, self.due = number, due
        self.game = ServerGame.of(plan.new_game(seed, number - 1))
        self.tally = Tally(plan.lineup, plan.rounds)
        self.ending = ""  # the last message, once there is one
        # The bots are seeded apart from the game, so watching them tells nothing about the food.
        self._runner = RoundRunner(self.game, plan.played_settings, self.tally, due + number)
        self._seats = {plan.lineup[seat]: seat for seat in self._runner.people}
        self._turns: list[deque[tuple[int, Direction]]] = [deque() for _ in self._seats]
        self._snapshot = (-1, "")  # as JSON, written once for all who ask in one step
        self._news: dict[str, object] = {}  # for the next step to carry

    def reseat(self, members: list[Member]) -> None:
        for member, seat in list(self._seats.items()):
            if member not in members and not self.ending:
                self._runner.leave(seat)
                del self._seats[member]
                self._news["left"] = self._runner.left

    def stop(self) -> str:
        replay = str(self._runner.replay())
        self.ending = encode("end", winner=None, wins=self.tally.wins, replay=replay, stopped=True)
        return self.ending

    def describe(self, member: Member) -> str:
        """The whole round as it stands, for someone who is starting, joining or coming back."""
        if self._snapshot[0] != self.game.tick:
            text = json.dumps(take_snapshot(self.game), separators=(",", ":"))
            self._snapshot = (self.game.tick, text)
        seat = self._seats.get(member)
        if seat is not None:
            self._turns[seat].clear()  # their new prediction knows nothing of these
        facts = encode(
            "round",
            number=self.number,
            seat=seat,
            settings=self._runner.settings.as_played(),
            lineup=write_lineup(self.tally.lineup),
            left=self._runner.left,
            wins=self.tally.wins,
            goal=self.tally.goal,
            due=self.due,
        )
        return facts[:-1] + ',"snapshot":' + self._snapshot[1] + "}"

    def turn(self, member: Member, turn: TurnMessage, now: float) -> str | None:
        """Book a turn for its step or, if that has gone, the next free one. Gives the answer."""
        if self.ending or turn.round != self.number or member not in self._seats:
            return None
        turns = self._turns[self._seats[member]]
        booked = max(turn.tick, (turns[-1][0] if turns else self.game.tick) + 1)
        if booked > self.game.tick + FURTHEST_TURN:
            return None
        turns.append((booked, _WAYS[turn.way]))
        due = self.due + (turn.tick - self.game.tick - 1) * self._runner.interval
        return encode("turned", tick=booked, due=round(due), early=round(due - now))

    def step(self) -> str:
        runner, tick = self._runner, self.game.tick + 1
        due = {s: ts.popleft()[1] for s, ts in enumerate(self._turns) if ts and ts[0][0] == tick}
        moves = write_moves(runner.step(due))
        self.due += runner.interval
        if runner.is_decided:
            winner, replay = runner.finish(), str(runner.replay())
            for member, seat in self._seats.items():
                standing = member.standing
                standing.matches += member.wins >= self.tally.goal
                standing.wins += seat == winner
                standing.rounds += 1
                standing.points += self.game.snakes[seat].score
            self.ending = encode("end", winner=winner, wins=self.tally.wins, replay=replay)
        news, self._news = self._news, {}
        if luck := self.game.take_luck():
            news["luck"] = luck
        return encode("step", moves=moves, **news)
