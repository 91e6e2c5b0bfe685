"""Finds the moments of a game by watching it change, so the game knows nothing of effects."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.rules import MOST_SNAKES
from ...engine.snake import Stride
from ..recorded_mode import RecordedMode
from ..session import COUNTDOWN, PLAYING, READY, WON
from .effects import BEST, COUNT, DEATH, NEAR_MISS, RIVAL_OUT, STAR, TURN, WIN, meal_of

if TYPE_CHECKING:
    from ...engine.game import Game
    from ...engine.snake import Snake
    from ..mode import Mode
    from ..session import Session
    from .effects import Effect

_MOST_STEPS_A_FRAME = 2  # any more is winding, and not watching
_RUN_UP_STEPS = 3  # so that coiling up on purpose is no near miss
_STEPS_BETWEEN_MISSES = 12
_NEAR_IN_A_CROWD = 12  # cells
_AFTER_THE_END = 0.5  # seconds
_BETWEEN_STARS = 0.3


class Moment:
    """An effect at a snake's head, `delay` seconds from now. `number` is points, or which star."""

    def __init__(self, effect: Effect, snake: Snake, number: int = 0, delay: float = 0) -> None:
        self.effect = effect
        self.snake = snake
        self.number = number
        self.delay = delay


class MomentFinder:
    """It follows the snakes of the people at this screen, or with nobody playing, all of them."""

    def __init__(self) -> None:
        self._seen: tuple[Game | None, str, int, int, int] = (None, "", 0, 0, 0)
        self._scores: list[int] = []
        self._tick = 0  # online it is the furthest, since a guessed step may be taken again

    def look(self, mode: Mode) -> list[Moment]:
        """What has happened since the last look."""
        session, game = mode.session, mode.session.game
        count = session.count if session.state == COUNTDOWN else 0
        seen = (game, session.state, game.tick, len(game.living), count)
        if seen == self._seen:
            return []
        (last_game, last_state, _, _, last_count), self._seen = self._seen, seen
        moments = [Moment(COUNT, session.snake)] if count and count != last_count else []
        # A jump in a replay gives another game. The Lab keeps one, and seats its snakes later.
        if game is not last_game or len(game.snakes) != len(self._scores):
            self._begin(game)
        elif last_state in (READY, COUNTDOWN, PLAYING):
            moments += self._in_play(mode)
        self._tick = max(self._tick, game.tick) if session.is_live else game.tick
        self._scores = [snake.score for snake in game.snakes]
        self._living = [snake.seat for snake in game.living]
        return moments

    def _begin(self, game: Game) -> None:
        self._tick = game.tick
        self._turned_at = [game.tick for _ in game.snakes]
        self._missed_at = [-_STEPS_BETWEEN_MISSES for _ in game.snakes]
        self._has_told_best = False

    def _in_play(self, mode: Mode) -> list[Moment]:
        session, game = mode.session, mode.session.game
        followed = [game.snakes[seat] for seat in session.players] or _watched(session)
        moments = []
        if 0 < game.tick - self._tick <= _MOST_STEPS_A_FRAME:
            for snake in followed:
                moments += self._step_of(snake, session)
        if len(game.snakes) > len(game.living):
            dead = [game.snakes[seat] for seat in self._living if not game.snakes[seat].alive]
            moments += [Moment(DEATH, snake) for snake in dead if snake in followed]
            rivals = [s for s in dead if s not in followed and _is_near(game, followed, s)]
            moments += [Moment(RIVAL_OUT, s) for s in rivals if _is_seen(game, followed, s)]
        if session.finished:
            moments += _ending(mode)
        if not self._has_told_best and self._is_a_new_best(mode):
            self._has_told_best = True
            delay = _AFTER_THE_END if session.finished else 0.15
            moments.append(Moment(BEST, session.snake, delay=delay))
        return moments

    def _step_of(self, snake: Snake, session: Session) -> list[Moment]:
        stride, seat, tick = snake.stride, snake.seat, session.game.tick
        if stride is None or not snake.alive:
            return []
        moments = []
        if stride.food:
            gained = snake.score - self._scores[seat]  # online, the score comes later
            moments.append(Moment(meal_of(stride.food), snake, gained or stride.food.points))
        if stride.direction is not stride.heading_before and seat in session.players:
            run_up, self._turned_at[seat] = tick - self._turned_at[seat], tick
            is_news = tick - self._missed_at[seat] >= _STEPS_BETWEEN_MISSES
            if run_up >= _RUN_UP_STEPS and is_news and _has_swerved(session.game, snake):
                self._missed_at[seat] = tick
                moments.append(Moment(NEAR_MISS, snake))
            elif not moments:
                moments.append(Moment(TURN, snake))
        return moments

    def _is_a_new_best(self, mode: Mode) -> bool:
        """As the old one is passed. A first best, or a quicker win, is known only at the end."""
        if not isinstance(mode, RecordedMode):
            return False
        if mode.session.finished:
            return mode.set_best
        best, snake = mode.best, mode.session.snake
        if best is None or best.is_won:
            return False
        return self._scores[snake.seat] <= best.score < snake.score and mode.competes


def vibration_of(moments: list[Moment]) -> list[int]:
    """One pattern for them all, since a second would cut the first short."""
    pattern: list[int] = []
    for moment in moments:
        if moment.effect.pulses:
            pattern += ([] if pattern else [0]) + [max(0, int(1000 * moment.delay) - sum(pattern))]
            pattern += moment.effect.pulses
    return pattern[2:] if pattern[:2] == [0, 0] else pattern


def _ending(mode: Mode) -> list[Moment]:
    session, snake = mode.session, mode.session.snake
    winner = snake if session.state == WON else session.game.winner
    has_won = winner and (winner.seat in session.players or not session.players)
    moments = [Moment(WIN, winner)] if winner and has_won else []
    for star in range(mode.stars):
        delay = _AFTER_THE_END + star * _BETWEEN_STARS
        moments.append(Moment(STAR.transposed(2 * star), snake, star + 1, delay))
    return moments


def _watched(session: Session) -> list[Snake]:
    """A whole crowd would be only noise, so there it is one snake."""
    snakes = session.game.snakes
    if len(snakes) <= MOST_SNAKES:
        return snakes
    seats = session.followed or [-max([(snake.score, -snake.seat) for snake in snakes])[1]]
    return [snakes[seats[0]]]


def _is_near(game: Game, watchers: list[Snake], snake: Snake) -> bool:
    if len(game.snakes) <= MOST_SNAKES:
        return True
    return any(max(game.board.offset(it.head, snake.head)) <= _NEAR_IN_A_CROWD for it in watchers)


def _is_seen(game: Game, watchers: list[Snake], snake: Snake) -> bool:
    living = [watcher for watcher in watchers if watcher.alive] or game.living
    return game.over or any(game.is_seen_by(watcher, snake.head) for watcher in living)


def _has_swerved(game: Game, snake: Snake) -> bool:
    """Whether it has just turned away from something deadly, which its player could see."""
    stride = snake.stride
    if not isinstance(stride, Stride) or stride.waits:  # the Lab has only a picture of its game
        return False
    board, cell = game.board, game.landing(stride.origin, stride.heading_before)
    if not game.is_seen_by(snake, cell):
        return False
    if board.is_wall(cell) or game.obstacle(snake, cell, stride.heading_before):
        return True
    others = [other for other in game.living if other is not snake or game.rules.bite != "pass"]
    return any(board.segments(o.seat, cell) and not game.can_cross(snake, o, cell) for o in others)
