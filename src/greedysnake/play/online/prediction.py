"""The player's own snake, a few steps ahead of what the server has confirmed."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from ...engine.clone import recast
from ...engine.online.games import Forecast
from ..player import MOST_QUEUED_TURNS

if TYPE_CHECKING:
    from ...engine.direction import Direction
    from ...engine.game import Game
    from ...engine.snake import Snake

HORIZON_MS = 300
_SETTLING_MS = 60  # a correction shrinks by about two thirds in this time
_LONGEST_SLIDE = 4  # cells; anything further is shown at once


class Turn:
    """A turn on its way to the server, or waiting there for its step."""

    def __init__(self, tick: int, direction: Direction) -> None:
        self.tick = tick
        self.direction = direction
        self.accepted = False


class Prediction:
    def __init__(self, confirmed: Game, seat: int) -> None:
        self._confirmed = confirmed
        self._seat = seat
        self.turns: list[Turn] = []
        self.fraction = 1.0
        self.slide = (0.0, 0.0)  # how far from its place a corrected snake is still drawn
        self._restart()

    @property
    def tick(self) -> int:
        return self._forecast.tick

    @property
    def snake(self) -> Snake:
        return self._forecast.snakes[self._seat]

    @property
    def waiting(self) -> list[Direction]:
        return [turn.direction for turn in self.turns if turn.tick > self.tick]

    def turn(self, direction: Direction) -> Turn | None:
        """Queue a turn for the next step that the player has not seen, if it is a turn at all."""
        waiting = self.waiting
        heading = waiting[-1] if waiting else self.snake.direction
        if direction not in (heading.left, heading.right) or len(waiting) >= MOST_QUEUED_TURNS:
            return None
        self.turns.append(Turn(max([self.tick] + [t.tick for t in self.turns]) + 1, direction))
        return self.turns[-1]

    def accept(self, turn: Turn, tick: int | None) -> None:
        """The server will take a turn at this tick, or with None, never."""
        turn.accepted = True
        if tick != turn.tick:
            turn.tick = tick or 0
            self.revise()

    def revise(self) -> None:
        """Guess again from the confirmed game, up to the step that is on the screen."""
        last = self._confirmed.tick
        self.turns = [turn for turn in self.turns if turn.tick > last or not turn.accepted]
        for turn in self.turns:  # one that missed its step will get the next that is free
            last = turn.tick = max(turn.tick, last + 1)
        tick, (x, y) = self.tick, self.snake.head
        self._restart()
        self._run_to(tick)
        dx, dy = x - self.snake.head[0] + self.slide[0], y - self.snake.head[1] + self.slide[1]
        is_near = self.tick == tick and abs(dx) + abs(dy) <= _LONGEST_SLIDE
        self.slide = (dx, dy) if is_near else (0, 0)

    def advance(self, steps_ahead: float, interval: float, elapsed: float) -> None:
        """`steps_ahead` is how far the clock has run past the last confirmed step."""
        base = self._confirmed.tick
        self._run_to(base + min(int(steps_ahead), ceil(HORIZON_MS / interval)))
        self.fraction = max(0, min(1, base + steps_ahead - self.tick))
        left = max(0, 1 - elapsed / _SETTLING_MS)
        dx, dy = self.slide[0] * left, self.slide[1] * left
        self.slide = (dx, dy) if abs(dx) + abs(dy) > 0.01 else (0, 0)

    def _restart(self) -> None:
        self._forecast = recast(self._confirmed.copy(), Forecast)
        self._forecast.living = [self.snake] if self.snake.alive else []
        self._forecast.over = self._confirmed.over or not self.snake.alive

    def _run_to(self, tick: int) -> None:
        """A step that would kill is not taken: only the server can say that someone died."""
        while self.tick < tick and not self._forecast.over:
            due = [turn.direction for turn in self.turns if turn.tick == self.tick + 1]
            moves = [None] * self._seat + [due[0] if due else None]
            safe = self._forecast.is_safe(self.snake, moves[-1] or self.snake.direction)
            trial = self._forecast if safe and not self._forecast.twists else self._copy()
            trial.step(*moves)
            if not trial.living:
                return
            self._forecast = trial

    def _copy(self) -> Forecast:
        twin = recast(self._forecast.copy(), Forecast)
        twin.living = [twin.snakes[self._seat]]
        return twin
