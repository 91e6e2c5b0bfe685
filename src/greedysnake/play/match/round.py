"""One round of a match."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from ...bots import RIVALS
from ..lineup import CONTROLS
from ..player import Player
from ..session import (
    ANY_CONTROL,
    COUNTDOWN,
    OVER,
    PAUSED,
    READY,
    WON,
    Session,
    leading_score,
)
from .tally import round_winner

if TYPE_CHECKING:
    from ...engine.direction import Direction
    from ...engine.game import Game
    from ..lineup import Contestant
    from ..settings import Settings
    from .tally import Tally

HURRIED_STEP_MS = 35
MOST_HURRIED_STEPS = 300
MOST_BOTS_ONLY_STEPS = 2000  # careful bots could circle for ever
MOST_HARMLESS_STEPS = 600  # when a twist lets nobody die


class Round(Session):
    """Once every person is out, the bots hurry, and after a while the longest of them wins."""

    kind = "match"
    tally: Tally
    title = ""  # the name of the level, if there is one
    count_ms = 700  # time to find your own snake

    def __init__(
        self, game: Game, settings: Settings, lineup: list[Contestant], tally: Tally
    ) -> None:
        super().__init__(game, settings)
        self.lineup = lineup
        self.tally = tally
        self._bots = {}
        for seat, contestant in enumerate(lineup):
            if contestant.is_bot:
                self._bots[seat] = RIVALS[contestant.driver](seed=game.seed ^ seat)
            else:
                self.players[seat] = Player()
        self._bot_moves: dict[int, Direction | None] = {}
        self._hurried_steps = 0

    @property
    def interval(self) -> int:
        if self._hurried_steps:
            return HURRIED_STEP_MS
        return self.pace.interval(leading_score(self.game))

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
        people = sorted(self.players)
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
        self._let_bots_think(elapsed / left_ms if left_ms > elapsed else 1)
        super()._play(elapsed)

    def _is_decided(self) -> bool:
        if self.game.over:
            return True
        if any(twist.spares_lives for twist in self.game.twists):
            return self.game.tick >= MOST_HARMLESS_STEPS
        if self.players:
            return self._hurried_steps > MOST_HURRIED_STEPS
        return self.game.tick >= MOST_BOTS_ONLY_STEPS

    def _let_bots_think(self, share: float) -> None:
        undecided = [
            snake
            for snake in self.game.living
            if snake.seat in self._bots and snake.seat not in self._bot_moves
        ]
        for snake in undecided[: ceil(len(undecided) * share)]:
            self._bot_moves[snake.seat] = self._bots[snake.seat].move(self.game, snake)

    def _step(self) -> None:
        game = self.game
        self._let_bots_think(1)
        moves, self._bot_moves = self._bot_moves, {}
        for seat, player in self.players.items():
            moves[seat] = player.move(game, game.snakes[seat])
        game.step(*[moves.get(snake.seat) for snake in game.snakes])
        if self.players and not any(snake.seat in self.players for snake in game.living):
            self._hurried_steps += 1

    def _finish(self) -> None:
        winner = round_winner(self.game)
        self.tally.add_round(winner)
        self.state = WON if winner == self.snake.seat else OVER
