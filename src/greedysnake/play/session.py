"""One game from ready to over, played against the clock."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .clock import StepClock
from .player import Player

if TYPE_CHECKING:
    from ..engine.direction import Direction
    from ..engine.game import Game
    from .pace import Pace

READY = "ready"
COUNTDOWN = "countdown"
PLAYING = "playing"
PAUSED = "paused"
OVER = "over"
WON = "won"

COUNT_FROM = 3
COUNT_MS = 400
HINT_MS = 1200


class Session:
    """A state machine. It is told how much time has passed, so its tests never sleep.

    ready -> playing -> over or won, and playing -> paused -> countdown -> playing.
    """

    def __init__(self, game: Game, pace: Pace) -> None:
        self.game = game
        self.pace = pace
        self.snake = game.snakes[0]
        self.player = Player()
        self.state = READY
        self.hint = ""
        self._clock = StepClock()
        self._fresh = True  # the time before the next frame passed while nothing was moving
        self._countdown_ms = 0.0
        self._hint_ms = 0.0

    @property
    def finished(self) -> bool:
        return self.state in (OVER, WON)

    @property
    def running(self) -> bool:
        return self.state in (COUNTDOWN, PLAYING)

    @property
    def interval(self) -> int:
        return self.pace.interval(self.snake.score)

    @property
    def fraction(self) -> float:
        """How far the picture has come between the last step's start and its end."""
        return self._clock.fraction if self.snake.alive else 1.0

    @property
    def count(self) -> int:
        """The number that the countdown shows."""
        return min(COUNT_FROM, int(self._countdown_ms // COUNT_MS) + 1)

    def start(self) -> None:
        """Set off, or resume after a countdown. Asking again changes nothing."""
        if self.state == READY:
            self.state = PLAYING
        elif self.state == PAUSED:
            self.state = COUNTDOWN
            self._countdown_ms = COUNT_FROM * COUNT_MS

    def pause(self) -> None:
        if self.running:
            self.state = PAUSED

    def turn(self, direction: Direction) -> None:
        heading = self.player.heading(self.snake)
        if self.state == READY:
            self.start()
        elif not self.running:
            return
        elif self.pace.can_boost and self.state == PLAYING:
            if direction is heading:
                self._boost()
            elif direction is heading.opposite:
                self._show_hint("no-reverse")
        self.player.turn(self.snake, direction)

    def advance(self, elapsed: float) -> None:
        """Let some milliseconds pass. This plays one step at most."""
        self._hint_ms -= elapsed
        if self._hint_ms <= 0:
            self.hint = ""
        if self.state == COUNTDOWN:
            self._countdown_ms -= elapsed
            if self._countdown_ms <= 0:
                self.state = PLAYING
        elif self.state == WON:
            self._clock.run(elapsed, self.interval)  # glide into the last cell
        elif self.state == PLAYING:
            self._clock.run(0 if self._fresh else elapsed, self.interval)
            self._fresh = False
            if self._clock.due:
                self._step()

    def _step(self) -> None:
        move = self.player.move(self.game, self.snake)
        if move is not None:
            self.pace.end_boost()
        self.game.step(move)
        self._clock.begin_step(self.interval)
        if self.game.over:
            self.state = WON if self.game.won else OVER

    def _boost(self) -> None:
        if self.player.turns:
            return  # the turn that is waiting would end the boost at once
        if not self.pace.at_top_speed(self.snake.score):
            self.pace.boost()
        if self.pace.at_top_speed(self.snake.score):
            self._show_hint("top-speed")

    def _show_hint(self, hint: str) -> None:
        self.hint = hint
        self._hint_ms = HINT_MS
