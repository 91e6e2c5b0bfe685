"""Being in a room. The room runs its rounds; this only says what to show."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.clone import clone
from ...engine.game import Game
from ...engine.replay import Replay
from ..match.plan import ROOMY
from ..match.round import round_winner
from ..modes.mode import Mode
from ..player import Player
from ..session import COUNTDOWN, OVER, PLAYING, WON, Session

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.direction import Direction
    from ..settings import Settings
    from .client import Client
    from .live_round import LiveRound

_OPENING_TURN_MS = 300  # how long before the first step a turn chosen in the countdown is sent


class Online(Mode):
    """Only the room begins a session, so asking for a new one gives the one that there is."""

    def __init__(
        self,
        client: Client,
        now: Callable[[], float],
        go_on: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        """`go_on` is what the start button does between rounds."""
        self._client, self._now, self._go_on, self._leave = client, now, go_on, leave
        self._round: LiveRound | None = None
        self.session = self._idle = RoomSession(Game(ROOMY.rules), ROOMY, go_on)

    def new_session(self) -> RoomSession:
        return self.session

    def set_aside(self) -> None:
        self._leave()

    def give_up(self) -> None:
        self._leave()

    def follow(self) -> None:
        """Once a frame."""
        self._client.advance(self._now())
        live = self._client.round
        if live is not self._round:
            self._round = live
            self.session = RoundSession(live, self._steer, self._go_on) if live else self._idle
        self.session.follow()

    def _steer(self, direction: Direction) -> None:
        self._client.turn(direction, self._now())


class RoomSession(Session):
    """The board of a room in which no round has been played yet."""

    kind = "online"
    is_live = True

    def __init__(self, game: Game, settings: Settings, go_on: Callable[[], None]) -> None:
        super().__init__(game, settings)
        self._go_on = go_on

    def start(self) -> None:
        if not self.running:
            self._go_on()

    def pause(self) -> None:
        """The others play on."""

    def advance(self, elapsed: float) -> None:
        """Time here is the room's, which also passes while a replay covers this session."""

    def follow(self) -> None:
        """Catch up with what the client knows."""


class RoundSession(RoomSession):
    count_ms = 1000

    def __init__(
        self, live: LiveRound, steer: Callable[[Direction], None], go_on: Callable[[], None]
    ) -> None:
        super().__init__(clone(live.shown), live.settings, go_on)
        self.live = live
        self.lineup, self.tally = live.lineup, live.tally
        if live.seat is not None:
            self.players[live.seat] = Player()
        self._steer = steer
        self._opening_turn: Direction | None = None
        self._composed: object = None
        self.follow()

    @property
    def interval(self) -> float:
        return self.live.interval

    @property
    def fraction(self) -> float:
        return self.live.shown_fraction

    def turn(self, direction: Direction, control: int = 0) -> None:
        if self._countdown_ms > _OPENING_TURN_MS:  # people try their keys: only the last one counts
            self._opening_turn = direction
        elif self.running:
            self._steer(direction)

    def replay(self) -> Replay:
        return Replay.parse(self.live.replay_text)

    def follow(self) -> None:
        live, prediction = self.live, self.live.prediction
        self._countdown_ms = live.ms_to_start
        if self._opening_turn and self._countdown_ms <= _OPENING_TURN_MS:
            self._steer(self._opening_turn)
            self._opening_turn = None
        guess = prediction and (prediction.snake, prediction.tick, live.is_steered)
        moment = (live.shown.tick, live.confirmed.tick, guess)
        if moment != self._composed:
            self._composed = moment
            live.compose(self.game)
        if prediction and live.seat is not None:
            chosen = [self._opening_turn] if self._opening_turn else prediction.waiting
            self.players[live.seat].turns = chosen
        if live.ended:
            self.state = WON if round_winner(live.confirmed, live.lineup) in self.players else OVER
        else:
            self.state = COUNTDOWN if live.ms_to_start else PLAYING
