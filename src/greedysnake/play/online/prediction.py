"""The player's own snake, a few steps ahead of what the server has confirmed."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from ...engine.online.games import PredictedGame
from ..player import MOST_QUEUED_TURNS

if TYPE_CHECKING:
    from ...engine.direction import Cell, Direction
    from ...engine.game import Game
    from ...engine.snake import Snake

HORIZON_MS = 400
_SETTLING_MS = 60  # a correction shrinks by about two thirds in this time
_LONGEST_SLIDE = 4  # cells; anything further is shown at once


class PendingTurn:
    """A turn on its way to the server, or waiting there for its step."""

    def __init__(self, tick: int, direction: Direction) -> None:
        self.tick = tick
        self.direction = direction
        self.accepted = False


class Prediction:
    def __init__(self, confirmed: Game, seat: int) -> None:
        self._confirmed = confirmed
        self._seat = seat
        self.turns: list[PendingTurn] = []
        self.fraction = 1.0
        self._clock_tick = 0  # where the snake would be if nothing held it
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

    def turn(self, direction: Direction) -> PendingTurn | None:
        """Queue a turn for the next step that the player has not seen, if it is a turn at all."""
        waiting = self.waiting
        heading = waiting[-1] if waiting else self.snake.direction
        if direction not in (heading.left, heading.right) or len(waiting) >= MOST_QUEUED_TURNS:
            return None
        self._is_held = False
        self.turns.append(
            PendingTurn(max([self.tick] + [t.tick for t in self.turns]) + 1, direction)
        )
        return self.turns[-1]

    def accept(self, turn: PendingTurn, tick: int | None) -> None:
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
        tick, (x, y), was_alive = self.tick, self.snake.head, self.snake.alive
        self._restart()
        self._run_to(max(tick, self._clock_tick))
        dx, dy, board = x - self.snake.head[0], y - self.snake.head[1], self._confirmed.board
        if board.wrap:
            dx, dy = _shortest(dx, board.width), _shortest(dy, board.height)
        slide = (dx + self.slide[0], dy + self.slide[1])
        is_near = was_alive and abs(slide[0]) + abs(slide[1]) <= _LONGEST_SLIDE
        self.slide = slide if is_near else (0, 0)

    def stop(self) -> None:
        """The round is over. If time was called, the confirmed game does not know."""
        self.turns = []
        self._restart()
        self._forecast.over = True

    def advance(self, steps_ahead: float, interval: float, elapsed: float) -> None:
        """`steps_ahead` is how far the clock has run past the last confirmed step."""
        base = self._confirmed.tick
        self._clock_tick = base + min(int(steps_ahead), ceil(HORIZON_MS / interval))
        self._run_to(self._clock_tick)
        progress = 1 if self._forecast.over else base + steps_ahead - self.tick
        self.fraction = max(0, min(1, progress))
        left = max(0, 1 - elapsed / _SETTLING_MS)
        dx, dy = self.slide[0] * left, self.slide[1] * left
        self.slide = (dx, dy) if abs(dx) + abs(dy) > 0.01 else (0, 0)

    def _restart(self) -> None:
        self._forecast = PredictedGame.of(self._confirmed, self._seat)
        self._is_held = False
        self.eaten: list[Cell] = []  # where the food is that the guessed steps have taken

    def _run_to(self, tick: int) -> None:
        """A step that would kill is not taken: only the server can say that someone died."""
        while self.tick < tick and not (self._forecast.over or self._is_held):
            due = [turn.direction for turn in self.turns if turn.tick == self.tick + 1]
            moves: list[Direction | None] = [None] * self._seat
            self._forecast.step(*(moves + due[:1]))
            self.eaten += meal_cells(self._forecast, self._seat)
            if not self.snake.alive:  # rare, so it is cheaper to start again than to copy each step
                last_alive = self.tick - 1
                self._restart()
                self._run_to(last_alive)
                self._is_held = True


def meal_cells(game: Game, seat: int) -> list[Cell]:
    """Where an older picture has what a snake just ate: a portal has two ends, and food drifts."""
    stride = game.snakes[seat].stride
    if not (stride and stride.food) or stride.death:
        return []
    return [stride.food.cell, stride.target, stride.food.came_from or stride.target]


def _shortest(distance: int, side: int) -> int:
    return (distance + side // 2) % side - side // 2
