"""A round on the server, which steps on absolute deadlines and waits for nobody."""

import json

from ...engine.direction import DIRECTIONS, Direction
from ...engine.online.games import ServerGame
from ...engine.online.snapshot import take_snapshot
from ...play.lineup import write_lineup
from ...play.match.plan import MatchPlan
from ...play.match.ranking import winners
from ...play.match.round import RoundRunner
from ...play.online.protocol import encode, write_moves
from .member import Member
from .messages import TurnMessage

FURTHEST_TURN = 24  # steps ahead
BOTS_AT_ONCE = 5
_WAYS = {direction.name: direction for direction in DIRECTIONS}
_to_json = json.JSONEncoder(separators=(",", ":")).encode


class ServedRound:
    def __init__(self, number: int, plan: MatchPlan, seed: int, due: int) -> None:
        """`due` is the first step's time. Raises ValueError if the snakes do not fit."""
        self.number, self.due = number, due
        self.tally = plan.new_tally()
        self.game = ServerGame.of(plan.new_game(seed, number - 1))
        self.ending = ""  # the last message, once there is one
        self._is_field = plan.is_field
        # The bots are seeded apart from the game, so watching them tells nothing about the food.
        self._runner = RoundRunner(self.game, plan.played_settings, self.tally, due + number)
        self._interval = self._runner.interval
        self._seats = {c: s for s, c in enumerate(self.tally.lineup) if isinstance(c, Member)}
        self._entries = self._lineup_entries()  # as the clients know them
        self._turns: dict[int, dict[int, Direction]] = {}  # by tick, then by seat
        self._last_turn = [0] * len(self._entries)  # by seat, the tick
        self._snapshot = (-1, "")  # as JSON, written once for all who ask in one step
        self._members: list[Member] | None = None  # for the next step to seat
        self._plan_work()

    def reseat(self, members: list[Member]) -> None:
        """Seats change only with a step, so that a snapshot never has half of one."""
        self._members = members

    def describe(self, member: Member) -> str:
        """The whole round as it stands, for someone who is starting, joining or coming back."""
        if self._snapshot[0] != self.game.tick:
            self._snapshot = (self.game.tick, _to_json(take_snapshot(self.game)))
        seat = self._seats.get(member)
        if seat is not None:
            self._drop_turns(seat)  # their new prediction knows nothing of these
        facts = encode(
            "round",
            number=self.number,
            seat=seat,
            settings=self._runner.settings.as_played(),
            lineup=",".join(self._entries),
            left=self._runner.left,
            wins=self.tally.wins,
            goal=self.tally.goal,
            due=self.due,
            interval=self._interval,
            width=self.game.rules.width,
            height=self.game.rules.height,
            wrap=self.game.rules.wrap,
        )
        return facts[:-1] + ',"snapshot":' + self._snapshot[1] + "}"

    def turn(self, member: Member, turn: TurnMessage, now: float) -> str | None:
        """Book a turn for its step or, if that has gone, the next free one. Gives the answer."""
        seat, tick = self._seats.get(member), self.game.tick
        if self.ending or turn.round != self.number or seat is None:
            return None
        booked = max(turn.tick, tick + 1, self._last_turn[seat] + 1)
        if booked > tick + FURTHEST_TURN:
            return None
        self._last_turn[seat] = booked
        self._turns.setdefault(booked, {})[seat] = _WAYS[turn.way]
        due = self.due + (turn.tick - tick - 1) * self._interval
        return f'{{"tick":{booked},"due":{due},"early":{round(due - now)},"type":"turned"}}'

    def work(self) -> str:
        """Do what is due at `work_due`, and give any message. A field's many bots think a few at
        a time, ahead of their step, so that other rooms get their turn.
        """
        if self.work_due == self.due:
            return self.step()
        self._runner.let_bots_think(1, BOTS_AT_ONCE)
        self._plan_work()
        return ""

    def stop(self) -> None:
        self._end(winner=None, stopped=True)

    def step(self) -> str:
        """Gives the message, or nothing if someone's leaving has ended the round instead."""
        runner, news = self._runner, {}
        if self._members is not None:
            news, self._members = self._change_seats(self._members), None
            if runner.is_decided:
                self._finish(news)
                return ""
        moves = write_moves(runner.step(self._turns.pop(self.game.tick + 1, {})))
        self._interval = runner.interval
        self.due += self._interval
        self._plan_work()
        if runner.is_decided:
            self._finish({})
        if self.game.luck:
            news["luck"] = self.game.take_luck()
        # Most steps have no news, and this is ten times as quick.
        return (
            encode("step", moves=moves, **news) if news else f'{{"moves":"{moves}","type":"step"}}'
        )

    def _plan_work(self) -> None:
        is_thinking = self._is_field and self._runner.undecided()
        self.work_due = self.due - self._interval if is_thinking else self.due

    def _change_seats(self, members: list[Member]) -> dict[str, object]:
        runner, lineup = self._runner, self.tally.lineup
        before, had_left = list(lineup), len(runner.left)
        wanting = [member for member in members if member.ready or not self._is_field]
        for member in [member for member in self._seats if member not in wanting]:
            self._drop_turns(self._seats[member])
            runner.leave(self._seats.pop(member))
        for member in [m for m in wanting if self._is_field and m not in self._seats]:
            member.team, member.wins = member.chosen_team, 0
            if (seat := runner.join(member)) is not None:
                self._seats[member] = seat
                member.colour, member.pattern = before[seat].colour, before[seat].pattern
        changed = [seat for seat, c in enumerate(lineup) if c is not before[seat]]
        known, self._entries = self._entries, self._lineup_entries()
        news = {
            "leaves": changed + runner.left[had_left:],
            "joins": [seat for seat in changed if not lineup[seat].is_empty],
            "left": runner.left,
            "seats": [
                (seat, entry, getattr(lineup[seat], "number", None))
                for seat, entry in enumerate(self._entries)
                if seat in changed or entry != known[seat]
            ],
        }
        return {name: items for name, items in news.items() if items}

    def _lineup_entries(self) -> list[str]:
        return write_lineup(self.tally.lineup).split(",")

    def _drop_turns(self, seat: int) -> None:
        self._last_turn[seat] = 0
        for turns in self._turns.values():
            turns.pop(seat, None)

    def _finish(self, news: dict[str, object]) -> None:
        winner, winning = self._runner.finish(), winners(self.game, self.tally.lineup)
        for member, seat in self._seats.items():
            member.standing.matches += seat in winning and self.tally.champion is not None
            member.standing.wins += seat in winning
            member.standing.rounds += 1
            member.standing.points += self.game.snakes[seat].score
        self._snapshot = (-1, "")  # a leaver may have changed the game without a step
        self._end(winner=winner, **news)

    def _end(self, **facts: object) -> None:
        self.ending = encode(
            "end", wins=self.tally.wins, replay=str(self._runner.replay()), **facts
        )
