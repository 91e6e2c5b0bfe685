"""A game that is played in the sandbox, with its past steps to go back to."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ...engine.direction import DIRECTIONS
from ..lineup import Contestant
from ..player import Player
from ..session import COUNTDOWN, OVER, PAUSED, PLAYING, READY, WON, Session, leading_score
from .messages import YOU
from .picture import PictureReader

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...engine.direction import Direction
    from ..settings import Settings
    from .messages import Message

MOST_KEPT = 4_000_000  # characters of pictures, marks and prints; the oldest steps go first


class KeptStep:
    """As text, which costs the garbage collector far less than objects."""

    def __init__(self) -> None:
        self.picture = self.thoughts = self.printed = ""

    def __len__(self) -> int:
        return len(self.picture) + len(self.thoughts) + len(self.printed)


class LabSession(Session):
    """It asks for one step at a time, and `take` is given the sandbox's checked messages."""

    speed: float = 1

    def __init__(self, settings: Settings, send: Callable[[Message], object]) -> None:
        self.reader = PictureReader()
        super().__init__(self.reader.game, settings)
        self._send = send
        self.steps = [KeptStep()]  # by tick
        self.printing: list[int] = []  # the ticks at which something was printed
        self.first, self.last = 0, -1  # the ticks that can be shown
        self.names: list[str] = []  # by seat
        self.twists: list[list[str]] = []
        self.thoughts: list[Any] = []
        self.winner: int | None = None
        self.has_ended = self.has_failed = False
        self.changes = 0  # for those who show it
        self._kept = 0
        self._is_busy = self._is_waiting = True  # until "done", and until the picture before it
        self._is_turn_sent = self._shows_the_next = False

    @property
    def interval(self) -> float:
        return self.pace.interval(leading_score(self.game)) / self.speed

    @property
    def is_steered(self) -> bool:
        return bool(self.players) and not self.has_ended

    def expects(self, message: Message) -> bool:
        """Whether a well-formed message also makes sense at this point."""
        if message["is"] == "picture":
            seats, facts = len(self.names), (message["tick"], len(message["snakes"]))
            is_next = self._is_waiting and facts == (self.last + 1, seats)
            return is_next and (message["winner"] or 0) < seats
        if message["is"] == "loaded":
            return not self.names
        return message["is"] in ("printed", "error", "stopped") or (
            message["is"] in ("thoughts", "done") and not self._is_waiting
        )

    def take(self, message: Message) -> None:
        kind = message["is"]
        if kind == "printed":
            if not self.steps[-1].printed:
                self.printing.append(len(self.steps) - 1)
            self._keep("printed", self.steps[-1].printed + message["text"])
        elif kind == "loaded":
            self.names, self.twists = message["players"], message["twists"]
        elif kind == "picture":
            self._take_picture(message)
        elif kind == "thoughts":
            self._keep("thoughts", json.dumps(message["cells"]))
            if self.game.tick == self.last:
                self.thoughts = message["cells"]
        elif kind == "done":
            self._is_busy = False
            if self._shows_the_next:
                self._ask()
        elif kind in ("error", "stopped"):
            self.has_ended = self.has_failed = True
            self.seek(self.last)
            self.state = OVER
            self.changes += 1

    def start(self) -> None:
        if self.state == PAUSED and self.is_steered:
            self.seek(self.last)
            self._count_down()
        elif self.state in (READY, PAUSED) and self.last >= 0:
            self.state, self._fresh = PLAYING, True
            self._ask()

    def turn(self, direction: Direction, control: int = 0) -> None:
        if self.is_steered and self.state in (READY, COUNTDOWN, PLAYING):
            self.players[self.snake.seat].turn(self.snake, direction)
            if self.state == READY:
                self.start()
        elif not self.players and direction.dx:
            self.seek(self.game.tick + direction.dx)

    def seek(self, tick: int) -> None:
        """Pause at a step. One past the last is played now."""
        if self.last < 0:
            return
        self.state, self._shows_the_next = PAUSED, tick > self.last and not self.has_ended
        self._show(max(self.first, min(self.last, tick)))
        self._clock.make_due()
        if self._shows_the_next:
            self._ask()

    def _play(self, elapsed: float) -> None:
        self._clock.run(elapsed, self.interval)
        if self._clock.due and self.game.tick < self.last:
            self._show(max(self.first, self.game.tick + 1))
            self._clock.begin_step(self.interval)
        # A person has until the last frame to turn. Bots may as well have the whole step.
        if not self.is_steered or self._clock.lateness(self.interval) + elapsed >= 0:
            self._ask()

    def _ask(self) -> None:
        if self._is_busy or self._is_waiting or self.has_ended or self.game.tick < self.last:
            return
        turns = self.players[self.snake.seat].turns if self.players else []
        self._is_waiting, self._is_turn_sent = True, bool(turns)
        self._is_busy = True
        self.steps.append(KeptStep())
        self._send({"do": "step", "move": DIRECTIONS.index(turns[0]) if turns else None})

    def _take_picture(self, picture: Message) -> None:
        self._is_waiting, self.last = False, self.last + 1
        self.has_ended, self.winner = picture["is_last"], picture["winner"]
        self._keep("picture", json.dumps(picture))
        if self.last == 0:
            self._seat_the_players()
            self._show(0)
        elif self._shows_the_next:
            self.seek(self.last)

    def _seat_the_players(self) -> None:
        if len(self.names) > 1:
            self.lineup = [Contestant(seat, name=name) for seat, name in enumerate(self.names)]
        if YOU in self.names:
            self.players = {self.names.index(YOU): Player()}
        else:
            self.state = PLAYING

    def _show(self, tick: int) -> None:
        step = self.steps[tick]
        self.reader.read(json.loads(step.picture))
        self.thoughts = json.loads(step.thoughts or "[]")
        self.changes += 1
        if tick == self.last and self._is_turn_sent and not self._is_waiting:
            self._is_turn_sent = False  # only now, since the next turn is judged by the picture
            self.players[self.snake.seat].move()
        if tick == self.last and self.has_ended:
            self.state = WON if self.winner == self.snake.seat else OVER

    def _keep(self, part: str, text: str) -> None:
        self._kept += len(text) - len(getattr(self.steps[-1], part))
        setattr(self.steps[-1], part, text)
        self.changes += 1
        while self._kept > MOST_KEPT and self.first < self.last:
            self._kept -= len(self.steps[self.first])
            self.steps[self.first] = KeptStep()
            self.first += 1
