"""A match on one screen: whose keys steer which snake, and how it is saved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.random import LARGEST_SEED
from ..level.mode import fingerprint
from ..lineup import CONTROLS
from ..modes.recorded import Recorded
from ..player import Player
from ..session import ANY_CONTROL, COUNTDOWN, OVER, PAUSED, READY, WON, Session
from ..settings import read_query
from .plan import MatchPlan
from .round import RoundRunner, Tally

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.direction import Direction
    from ...engine.game import Game
    from ...engine.replay import Replay
    from ..settings import Settings
    from ..storage.records import Records, Sheet

HURRIED_STEP_MS = 35  # once every person is out


class Match(Recorded):
    """The score is saved with a round, so the next round is saved as soon as one ends."""

    competes = False

    def __init__(self, plan: MatchPlan, records: Records, next_seed: Callable[[], int]) -> None:
        super().__init__(plan.played_settings, records, next_seed)
        self._plan = plan
        self._tally = Tally(plan.lineup, plan.rounds)
        self._waiting: tuple[CouchRound, Sheet] | None = None

    @classmethod
    def from_origin(cls, origin: str, records: Records, next_seed: Callable[[], int]) -> Match:
        """The match that a saved round belongs to. Raises ValueError if that is damaged."""
        plan = MatchPlan.from_query(origin)
        counts = [int(text) for text in read_query(origin).get("tally", "").split(",")]
        fits = len(counts) == 1 + len(plan.lineup) and min(counts) >= 0
        if not fits or plan.flaw() not in ("", "shared-name"):
            raise ValueError("the match's score does not fit its line-up")
        match = cls(plan, records, next_seed)
        match._tally.restore(counts[1:], played=counts[0])
        return match

    @property
    def contest(self) -> str:
        level = self._plan.level
        contest = f"{self.settings.contest}&snakes={len(self._plan.lineup)}"
        return contest + ("&level=" + fingerprint(level) if level else "")

    def new_session(self) -> Session:
        session, sheet = self._waiting or self._draw_up_round()
        self._waiting = None
        return self._begin(session, sheet)

    def conclude(self) -> None:
        super().conclude()
        if self.session.finished and self._tally.champion is None and not self._waiting:
            self._waiting = self._draw_up_round()

    def give_up(self) -> None:
        super().conclude()
        if self._waiting:
            self._waiting[1].discard()

    def _draw_up_round(self) -> tuple[CouchRound, Sheet]:
        session = self._session_for(self._new_game(), self.settings)
        sheet = self._records.new_sheet(self.contest)
        if self._tally.played:
            sheet.save(session, self._origin())
        return session, sheet

    def _new_game(self) -> Game:
        if self._tally.champion is not None:
            self._tally.restore([0] * len(self._plan.lineup))
        played = self._tally.played
        # Everyone moves one place on each round, so no place favours anyone for long.
        seed = self._next_seed() ^ (played & LARGEST_SEED)
        return self._plan.new_game(seed, played)

    def _session_for(self, game: Game, settings: Settings) -> CouchRound:
        if len(game.snakes) != len(self._plan.lineup):
            raise ValueError("the saved round does not fit its line-up")
        level = self._plan.level
        return CouchRound(game, settings, self._tally, level.name if level else "")

    def _origin(self) -> str:
        counts = ",".join([str(count) for count in [self._tally.played] + self._tally.wins])
        return f"match:{self._plan.as_query()}&tally={counts}"


class CouchRound(Session):
    kind = "match"
    count_ms = 700  # time to find your own snake

    def __init__(self, game: Game, settings: Settings, tally: Tally, title: str) -> None:
        super().__init__(game, settings)
        self.lineup, self.tally, self.title = tally.lineup, tally, title
        self._runner = RoundRunner(game, settings, tally, bot_seed=game.seed)
        self.players = {seat: Player() for seat in self._runner.people}

    @property
    def interval(self) -> int:
        return HURRIED_STEP_MS if self._runner.steps_without_people else self._runner.interval

    def replay(self) -> Replay:
        return self._runner.replay()

    def start(self) -> None:
        if self.state == READY:
            self._count_down()
        super().start()

    def turn(self, direction: Direction, control: int = 0) -> None:
        if self.state == READY:
            self.start()
        elif self.running:
            for seat in self._seats_of(control):
                if self.state == COUNTDOWN:  # people try their keys: only the last one counts
                    self.players[seat].turns.clear()
                self.players[seat].turn(self.game.snakes[seat], direction)

    def _seats_of(self, control: int) -> list[int]:
        people = self._runner.people
        driver = "arrows" if control == ANY_CONTROL else "".join(CONTROLS[control : control + 1])
        seats = [seat for seat in people if self.lineup[seat].driver == driver]
        steers_anyone = len(people) == 1 or control == ANY_CONTROL
        return seats or (people[:1] if steers_anyone else [])

    def _wind_on(self) -> None:
        super()._wind_on()
        if self.state == PAUSED and not self.game.tick:
            self.state = READY

    def _play(self, elapsed: float) -> None:
        # The bots think while the snakes glide, a few each frame, so that no frame is dropped.
        left_ms = (1 - self._clock.fraction) * self.interval - elapsed
        self._runner.let_bots_think(elapsed / left_ms if left_ms > elapsed else 1)
        super()._play(elapsed)

    def _is_decided(self) -> bool:
        return self._runner.is_decided

    def _step(self) -> None:
        game = self.game
        self._runner.step({s: p.move(game, game.snakes[s]) for s, p in self.players.items()})

    def _finish(self) -> None:
        self.state = WON if self._runner.finish() == self.snake.seat else OVER
