"""An online round. The room runs it; this only says what to show."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.clone import clone
from ...engine.replay import Replay
from ..player import Player
from ..session import COUNTDOWN, OVER, PLAYING, WON, Session

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.direction import Direction
    from ..settings import Settings
    from .live_round import LiveRound

_OPENING_TURN_MS = 300  # how long before the first step a turn chosen in the countdown is sent


class RoundSession(Session):
    is_live = True
    count_ms = 1000

    def __init__(
        self, live: LiveRound, settings: Settings, steer: Callable[[Direction], None]
    ) -> None:
        super().__init__(clone(live.shown), settings)
        self.live = live
        self.lineup, self.tally = live.lineup, live.tally
        self._steer = steer
        self._opening_turn: Direction | None = None
        self._composed: object = None
        self.advance(0)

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

    def advance(self, elapsed: float) -> None:
        """Catch up with what the client knows. Time here is the room's."""
        live, prediction = self.live, self.live.prediction
        if list(self.players) != ([] if live.seat is None else [live.seat]):
            self.players = {} if live.seat is None else {live.seat: Player()}
        self._countdown_ms = live.ms_to_start
        if self._opening_turn and self._countdown_ms <= _OPENING_TURN_MS:
            self._steer(self._opening_turn)
            self._opening_turn = None
        guess = prediction and (prediction.snake, prediction.tick, live.is_steered)
        moment = (live.shown.tick, live.confirmed.tick, guess, live.ended)
        if moment != self._composed:
            self._composed = moment
            live.compose(self.game)
        if prediction and live.seat is not None:
            chosen = [self._opening_turn] if self._opening_turn else prediction.waiting
            self.players[live.seat].turns = chosen
        if live.ended:
            self._ended_ms += elapsed
            self.state = WON if live.is_won else OVER
        else:
            self.state = COUNTDOWN if live.ms_to_start else PLAYING
