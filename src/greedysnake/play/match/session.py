"""A round on one screen: whose keys steer which snake, and when the next step comes."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from ..lineup import CONTROLS
from ..player import Player
from ..session import ANY_CONTROL, COUNTDOWN, OVER, READY, WON, Session, leading_score
from .ranking import is_field, winners
from .round import RoundRunner

if TYPE_CHECKING:
    from ...engine.direction import Direction
    from ...engine.game import Game
    from ...engine.replay import Replay
    from ..settings import Settings
    from .round import Tally

HURRIED_STEP_MS = 35  # once every person is out
_HURRIED_BOT_MS = 6  # but no faster than a bot in this time, which keeps each frame short


class CouchRound(Session):
    count_ms = 700  # time to find your own snake

    def __init__(self, game: Game, settings: Settings, tally: Tally) -> None:
        super().__init__(game, settings)
        self.lineup, self.tally = tally.lineup, tally
        self._runner = RoundRunner(game, settings, tally, bot_seed=game.seed)
        self.players = {seat: Player() for seat in self._runner.people}

    @property
    def interval(self) -> int:
        if self._runner.steps_without_people:
            return HURRIED_STEP_MS
        return self.pace.interval(leading_score(self.game))

    def replay(self) -> Replay:
        self._runner.settings = self.settings  # the look may have changed
        return self._runner.replay()

    def start(self) -> None:
        if self.state == READY:
            self._count_down()
        super().start()

    def turn(self, direction: Direction, control: int = 0) -> None:
        if self.state == READY:
            self.start()
        elif self.running:
            for seat in [s for s in self._seats_of(control) if self.game.snakes[s].alive]:
                if self.state == COUNTDOWN:  # people try their keys: only the last one counts
                    self.players[seat].turns.clear()
                self.players[seat].turn(self.game.snakes[seat], direction)

    def _seats_of(self, control: int) -> list[int]:
        people = self._runner.people
        driver = "arrows" if control == ANY_CONTROL else "".join(CONTROLS[control : control + 1])
        seats = [seat for seat in people if self.lineup[seat].driver == driver]
        steers_anyone = len(people) == 1 or control == ANY_CONTROL
        return seats or (people[:1] if steers_anyone else [])

    def advance(self, elapsed: float) -> None:
        if self.state == COUNTDOWN:  # a bot's first move is its slowest
            self._runner.let_bots_think(1, most=1)
        super().advance(elapsed)

    def _play(self, elapsed: float) -> None:
        # The bots think while the snakes glide, a few each frame, so that no frame is dropped.
        left_ms = (1 - self._clock.fraction) * self.interval - elapsed
        left_ms -= elapsed if is_field(self.game) else 0  # its step takes a frame of its own
        most = ceil(elapsed / _HURRIED_BOT_MS) if self._runner.steps_without_people else None
        self._runner.let_bots_think(elapsed / left_ms if left_ms > elapsed else 1, most)
        super()._play(elapsed)

    def _holds_back(self, elapsed: float) -> bool:
        return bool(self._runner.steps_without_people and self._runner.undecided())

    def _is_decided(self) -> bool:
        return self._runner.is_decided

    def _step(self) -> None:
        self._runner.step({seat: player.move() for seat, player in self.players.items()})

    def _finish(self) -> None:
        self._runner.finish()
        self.state = WON if self.snake.seat in winners(self.game, self.lineup) else OVER
