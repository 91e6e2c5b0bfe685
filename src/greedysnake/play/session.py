"""One game from ready to over, played against the clock."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .clock import StepClock

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..engine.direction import Direction
    from ..engine.game import Game
    from ..engine.level import Level
    from ..engine.replay import Replay
    from ..engine.snake import Snake
    from .lineup import Contestant
    from .match.round import Tally
    from .player import Player
    from .settings import Settings
    from .timed_playback import TimedPlayback

LOADING = "loading"
READY = "ready"
COUNTDOWN = "countdown"
PLAYING = "playing"
PAUSED = "paused"
OVER = "over"
WON = "won"

ANY_CONTROL = -1  # the touch screen, which belongs to no set of keys

COUNT_FROM = 3
LATE_INPUT_MS = 600  # so soon after the end, a key or a tap was meant for the game
SLICE_MS = 10  # how much of one frame a long job may take


class Session:
    """A state machine. It is told how much time has passed, so its tests never sleep.

    ready -> playing -> over or won, and playing -> paused -> countdown -> playing.
    A subclass says who steers, by writing `_step`.
    """

    is_live = False  # played elsewhere too, so it goes on whatever happens here
    count_ms = 400
    level: Level | None = None  # completing it wins

    def __init__(self, game: Game, settings: Settings) -> None:
        self.game = game
        self.settings = settings
        self.pace = settings.new_pace()
        self.state = READY
        self.players: dict[int, Player] = {}  # by seat
        self.lineup: list[Contestant] = []  # by seat, when there are several snakes
        self.tally: Tally | None = None
        self.hint = ""
        self.about: dict[str, str] = {}  # for its replay: the level or the day that it is of
        self._ended_ms = 0.0
        self._clock = StepClock()
        self._fresh = True  # the time before the next frame passed while nothing was moving
        self._countdown_ms = 0.0

    @property
    def snake(self) -> Snake:
        """The snake that the scoreboard follows."""
        return self.game.snakes[min(self.players) if self.players else 0]

    @property
    def followed(self) -> list[int]:
        """The seats of the people here, or for a watcher, that of a game's only person."""
        if self.players:
            return list(self.players)
        people = [seat for seat, contestant in enumerate(self.lineup) if contestant.is_person]
        return people if len(people) == 1 else []

    @property
    def finished(self) -> bool:
        return self.state in (OVER, WON)

    @property
    def has_just_ended(self) -> bool:
        return self.finished and bool(self.players) and self._ended_ms < LATE_INPUT_MS

    @property
    def running(self) -> bool:
        return self.state in (COUNTDOWN, PLAYING)

    @property
    def interval(self) -> float:
        return self.pace.interval(leading_score(self.game))

    @property
    def fraction(self) -> float:
        """How far the picture has come between the last step's start and its end."""
        return self._clock.fraction if self.game.living else 1.0

    @property
    def count(self) -> int:
        """The number that the countdown shows."""
        return min(COUNT_FROM, int(self._countdown_ms // self.count_ms) + 1)

    def start(self) -> None:
        """Set off, or resume after a countdown. Asking again changes nothing."""
        if self.state == READY and self.players:
            self.state = PLAYING
        elif self.state == PAUSED:
            self._count_down()

    def pause(self) -> None:
        if self.running and not self.is_live:
            self.state = PAUSED

    def turn(self, direction: Direction, control: int = 0) -> None:
        """A direction from a set of keys, a gamepad or the screen. `control` says which."""

    def advance(self, elapsed: float) -> None:
        """Let some milliseconds pass."""
        if self.state == LOADING:
            self._wind_on()
        elif self.state == COUNTDOWN:
            self._countdown_ms -= elapsed
            if self._countdown_ms <= 0:
                self.state = PLAYING
        elif self.state == PLAYING:
            self._play(0 if self._fresh else elapsed)
            self._fresh = False
        elif self.finished:
            self._ended_ms += elapsed
            self._clock.run(elapsed, self.interval)  # survivors glide into their last cell

    def replay(self) -> Replay:
        replay = self.game.replay()
        replay.note = self.settings.as_played()
        replay.fields.update(self.about)
        return replay

    def catch_up(self, saved: TimedPlayback, now: Callable[[], float]) -> None:
        """Become a saved game, paused at its end. A long one takes a few frames."""
        self.game, self._saved, self._now = saved.game, saved, now
        self.state = LOADING
        self._wind_on()

    def _wind_on(self) -> None:
        if self._saved.wind_towards(self._saved.replay.steps, self._now):
            self.pace.boosts = self._saved.pace.boosts
            self.state = PAUSED if self.game.tick else READY
            if self._is_decided():
                self._finish()

    def _count_down(self) -> None:
        self.state = COUNTDOWN
        self._countdown_ms = COUNT_FROM * self.count_ms

    def _play(self, elapsed: float) -> None:
        """One step at most, so that a player is never run into a wall unseen."""
        self._clock.run(elapsed, self.interval)
        if self._clock.due and not self._holds_back(elapsed):
            self._step()
            for seat, player in self.players.items():
                player.take_stock(self.game.snakes[seat])
            self._clock.begin_step(self.interval)
            if needs_a_moment(self.game):
                self._clock.rest()
            if self._is_decided():
                self._finish()

    def _is_decided(self) -> bool:
        return self.game.over or self._has_won(self.game)

    def _holds_back(self, elapsed: float) -> bool:
        return False

    def _step(self) -> None:
        raise NotImplementedError

    def _has_won(self, game: Game) -> bool:
        return self.level.is_complete(game) if self.level else game.winner is game.snakes[0]

    def _finish(self) -> None:
        self.state = WON if self._has_won(self.game) else OVER


class WatchedSession(Session):
    """Nobody steers, so it needs no countdown, and it can run at other speeds."""

    speeds: tuple[float, ...] = (1,)
    speed: float = 1

    def __init__(self, game: Game, settings: Settings) -> None:
        super().__init__(game, settings)
        self.state = PLAYING

    def start(self) -> None:
        if self.state == PAUSED:
            self.state = PLAYING

    def change_speed(self, steps: int) -> None:
        index = self.speeds.index(self.speed) + steps
        self.speed = self.speeds[max(0, min(len(self.speeds) - 1, index))]


def leading_score(game: Game) -> int:
    """The score that sets the ramp."""
    snakes = game.snakes
    return snakes[0].score if len(snakes) == 1 else max([snake.score for snake in snakes])


def needs_a_moment(game: Game) -> bool:
    """Whether a lone snake's head has just jumped, so that its player must find it again."""
    stride = game.snakes[0].stride
    if len(game.snakes) > 1 or stride is None:
        return False
    return stride.turned_round or bool(stride.food and stride.food.cell != stride.target)
