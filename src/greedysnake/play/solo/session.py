"""One person and one snake."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.direction import DIRECTIONS
from ...engine.tick_log import TickLog
from ..player import Player
from ..session import PLAYING, READY, Session

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.direction import Direction
    from ...engine.game import Game
    from ...engine.level import Level
    from ...engine.replay import Replay
    from ..settings import Settings
    from ..timed_playback import TimedPlayback

LONGEST_GRACE_MS = 80
MOST_BOOSTS_A_STEP = 2
HINT_MS = 1200


class SoloSession(Session):
    def __init__(self, game: Game, settings: Settings, level: Level | None = None) -> None:
        if len(game.snakes) != 1 or (level and game.rules != level.rules_for(1)):
            raise ValueError("this is some other game")
        super().__init__(game, settings)
        self.level = level
        if level:
            self.about["level"] = level.link_text()
        self.player = self.players[0] = Player()
        self._boost_log = TickLog()
        self._boosts_this_step = 0
        self._hint_ms = 0.0
        self._doomed = False  # the step that is due would kill

    def catch_up(self, saved: TimedPlayback, now: Callable[[], float]) -> None:
        self._boost_log = saved.replay.marks.copy()
        super().catch_up(saved, now)

    def replay(self) -> Replay:
        replay = super().replay()
        replay.marks = self._boost_log.copy()
        return replay

    def start(self) -> None:
        """A first move that would kill is not made, as long as there is a better one."""
        if self.state == READY and self._next_step_kills() and not self._is_trapped():
            self.player.turns.clear()
            self._show_hint("blocked")
        else:
            super().start()

    def turn(self, direction: Direction, control: int = 0) -> None:
        heading = self.player.heading(self.snake)
        if self.state == READY:
            self.player.turn(self.snake, direction)
            self.start()
            return
        if not self.running:
            return
        if self._doomed and self._next_step_kills():
            if direction is not self.snake.direction.opposite:
                self.player.turns.clear()  # the saving turn goes first
        elif self.pace.can_boost and self.state == PLAYING:
            if direction is heading:
                self._boost()
            elif direction is heading.opposite:
                self._show_hint("no-reverse")
        self.player.turn(self.snake, direction)

    def advance(self, elapsed: float) -> None:
        self._hint_ms -= elapsed
        if self._hint_ms <= 0:
            self.hint = ""
        super().advance(elapsed)

    def _holds_back(self, elapsed: float) -> bool:
        """Let a fatal step wait a moment: a turn that comes just too late was meant in time."""
        was_doomed = self._doomed
        self._doomed = self._next_step_kills()
        if self._doomed:
            by_next_frame = self._clock.lateness(self.interval) + elapsed
            return by_next_frame <= min(LONGEST_GRACE_MS, self.interval / 2)
        if was_doomed:
            self._clock.make_due()
        return False

    def _next_step_kills(self) -> bool:
        return self._kills(self.player.turns[0] if self.player.turns else self.snake.direction)

    def _is_trapped(self) -> bool:
        return all(self._kills(way) for way in DIRECTIONS)

    def _kills(self, move: Direction) -> bool:
        board, snake = self.game.board, self.snake
        if move is snake.direction.opposite:
            move = snake.direction
        if not self.game.twists and board.is_free(board.next_cell(snake.head, move)):
            return False
        trial = self.game.copy()
        trial.step(move)
        return not trial.living

    def _step(self) -> None:
        if self._boosts_this_step:
            self._boost_log.add(self.game.tick, self._boosts_this_step - 1)
            self._boosts_this_step = 0
        move = self.player.move()
        if move is not None:
            self.pace.end_boost()
        self.game.step(move)

    def _boost(self) -> None:
        if self.player.turns or not self.game.tick:
            return  # a waiting turn would end the boost at once
        score = self.snake.score
        if not self.pace.at_top_speed(score) and self._boosts_this_step < MOST_BOOSTS_A_STEP:
            self._boosts_this_step += 1
            self.pace.boost()
        if self.pace.at_top_speed(score):
            self._show_hint("top-speed")

    def _show_hint(self, hint: str) -> None:
        self.hint = hint
        self._hint_ms = HINT_MS
