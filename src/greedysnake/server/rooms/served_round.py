"""A round on the server, which steps on absolute deadlines and waits for nobody."""

from collections import deque

from ...bots.rivals import RIVALS
from ...engine.clone import recast
from ...engine.direction import Direction
from ...engine.game import Game
from ...engine.online.games import ServerGame
from ...engine.online.snapshot import take_snapshot
from ...play.lineup import Contestant, write_lineup
from ...play.match.round import MOST_HARMLESS_STEPS
from ...play.match.tally import Tally, round_winner
from ...play.online.protocol import encode, write_moves
from ...play.session import leading_score
from ...play.settings import Settings
from .member import Member

MOST_STEPS = 6000
MOST_STEPS_WITHOUT_PEOPLE = 60
FURTHEST_TURN = 24  # steps ahead


class ServedRound:
    def __init__(
        self,
        number: int,
        game: Game,
        settings: Settings,
        people: list[Member],
        lineup: list[Contestant],
        tally: Tally,
        due: float,
    ) -> None:
        """People have the first seats, and bots the rest. `due` is the first step's time."""
        self.number = number
        self.game = recast(game, ServerGame)
        self.game.luck = []
        self.people = people
        self.tally = tally
        self.due = due
        self.ending = ""  # the last message, once there is one
        self._settings = settings
        self._pace = settings.new_pace()
        self._lineup = write_lineup(lineup)
        self._turns: list[deque[tuple[int, Direction]]] = [deque() for _ in people]
        # Seeded apart from the game, so that watching the bots tells nothing about the food.
        self._bots = {
            seat: RIVALS[contestant.driver](seed=number * len(lineup) + seat + int(due))
            for seat, contestant in enumerate(lineup)
            if contestant.is_bot
        }
        harmless = any(twist.spares_lives for twist in game.twists)
        self._last_step = MOST_HARMLESS_STEPS if harmless else MOST_STEPS
        self._snapshot: tuple[int, object] = (-1, None)

    @property
    def interval(self) -> int:
        return self._pace.interval(leading_score(self.game))

    def describe(self, member: Member) -> str:
        """The whole round as it stands, for someone who is starting, joining or coming back."""
        if self._snapshot[0] != self.game.tick:
            self._snapshot = (self.game.tick, take_snapshot(self.game))
        seat = self.people.index(member) if member in self.people else None
        if seat is not None:
            self._turns[seat].clear()  # their new prediction knows nothing of these
        return encode(
            "round",
            number=self.number,
            seat=seat,
            settings=self._settings.as_played(),
            lineup=self._lineup,
            wins=self.tally.wins,
            goal=self.tally.goal,
            due=self.due,
            snapshot=self._snapshot[1],
        )

    def turn(self, member: Member, tick: int, direction: Direction, now: float) -> str | None:
        """Book a turn for its step or, if that has gone, the next free one. Gives the answer."""
        if self.ending or member not in self.people:
            return None
        turns = self._turns[self.people.index(member)]
        booked = max(tick, (turns[-1][0] if turns else self.game.tick) + 1)
        if booked > self.game.tick + FURTHEST_TURN:
            return None
        turns.append((booked, direction))
        due = self.due + (tick - self.game.tick - 1) * self.interval
        return encode("turned", tick=booked, due=round(due), early=round(due - now))

    def step(self) -> str:
        game = self.game
        moves: list[Direction | None] = [None] * len(game.snakes)
        for seat, turns in enumerate(self._turns):
            if turns and turns[0][0] == game.tick + 1:
                moves[seat] = turns.popleft()[1]
        for snake in game.living:
            if snake.seat in self._bots:
                moves[snake.seat] = self._bots[snake.seat].move(game, snake)
        game.step(*moves)
        self.due += self.interval
        if all(
            person.has_left or not s.alive
            for person, s in zip(self.people, game.snakes, strict=False)
        ):
            self._last_step = min(self._last_step, game.tick + MOST_STEPS_WITHOUT_PEOPLE)
        if game.over or game.tick >= self._last_step:
            self._end()
        if luck := game.take_luck():
            return encode("step", moves=write_moves(moves), luck=luck)
        return encode("step", moves=write_moves(moves))

    def _end(self) -> None:
        self.tally.add_round(round_winner(self.game))
        replay = self.game.replay()
        replay.note = f"{self._settings.as_played()}&snakes={self._lineup}"
        self.ending = encode("end", wins=self.tally.wins, replay=str(replay))
