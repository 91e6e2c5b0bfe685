"""A round as one client knows it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.clone import clone
from ...engine.online.snapshot import restore_snapshot
from ..lineup import read_lineup
from ..match.ranking import winners
from ..match.round import Tally
from ..session import leading_score
from ..settings import Settings
from .prediction import Prediction, meal_cells
from .protocol import COUNTDOWN_MS, read_moves

if TYPE_CHECKING:
    from typing import Any

    from ...engine.direction import Cell
    from ...engine.game import Game
    from ...engine.online.games import ClientGame

_MOST_UNSHOWN_STEPS = 3
_HURRY = 0.12  # how much faster the picture runs for each step that is waiting


class LiveRound:
    """Three games: `confirmed` is the server's last word; the prediction runs ahead of it, for the
    player's own snake; and `shown` runs just behind it, so that the others glide evenly however
    unevenly their steps arrive.
    """

    def __init__(self, message: dict[str, Any], member: int | None = None) -> None:
        self.number: int = message["number"]
        self.seat: int | None = message["seat"]  # None for someone who watches
        self.settings = Settings.from_query(message["settings"])
        self.lineup = read_lineup(message["lineup"])
        self.tally = Tally(self.lineup, message["goal"])
        self.tally.restore(message["wins"])
        self._member = member  # the player's number in the room
        self.confirmed = restore_snapshot(message["snapshot"])
        self.shown = self.confirmed.copy()
        self.shown_fraction = 1.0
        self.prediction = None if self.seat is None else Prediction(self.confirmed, self.seat)
        self.replay_text = ""  # it holds the seed, so it comes when the round has ended
        self.winner: int | None = None
        self.was_stopped = self.is_won = False
        self.roster_changes = 0
        self.ms_to_start: float = 0 if self.confirmed.tick else COUNTDOWN_MS
        self._pace = self.settings.new_pace()
        self._due: float = message["due"]  # the room's time for the next step
        self._unshown: list[dict[str, Any]] = []
        self._is_busy = False  # a step has been confirmed since the last frame
        self._meals: list[tuple[int, Cell]] = []  # the player's, by tick, until `shown` gets there
        self._change_lineup(message)

    @property
    def interval(self) -> int:
        return self._pace.interval(leading_score(self.confirmed))

    @property
    def ended(self) -> bool:
        """The server has called the end, and the picture has got there."""
        return bool(self.replay_text) and not self._unshown

    @property
    def is_steered(self) -> bool:
        """Whether the player's snake is on the board."""
        return (
            self.seat is not None
            and not self.replay_text
            and self.confirmed.snakes[self.seat].alive
        )

    @property
    def is_seated(self) -> bool:
        """Whether the player's snake is alive, or will come back."""
        return (
            self.seat is not None and not self.replay_text and self.confirmed.seats[self.seat].is_in
        )

    def confirm(self, step: dict[str, Any]) -> None:
        _follow(self.confirmed, step)
        self._change_lineup(step)
        self._due += self.interval
        self._unshown.append(step)
        self._is_busy = True
        while len(self._unshown) > _MOST_UNSHOWN_STEPS:
            _follow(self.shown, self._unshown.pop(0))
        if self.prediction and self.seat is not None:
            self._meals = [meal for meal in self._meals if meal[0] > self.shown.tick]
            self._meals += [(self.confirmed.tick, c) for c in meal_cells(self.confirmed, self.seat)]
            self.prediction.revise()

    def end(self, message: dict[str, Any]) -> None:
        self._change_lineup(message)
        if "leaves" in message:
            _follow(self.confirmed, message)
            self._unshown.append(message)
        self.tally.restore(message["wins"])
        self.replay_text, self.winner = message["replay"], message["winner"]
        self.was_stopped = message.get("stopped", False)
        self.is_won = not self.was_stopped and self.seat in winners(self.confirmed, self.lineup)
        if self.prediction:
            self.prediction.stop()

    def advance(self, room_time: float, elapsed: float) -> None:
        interval = self.interval
        self.ms_to_start = 0 if self.confirmed.tick else max(0, self._due - room_time)
        if self.prediction:
            self.prediction.advance(1 + (room_time - self._due) / interval, interval, elapsed)
        progress = self.shown_fraction + elapsed / interval * (1 + _HURRY * len(self._unshown))
        # The newest step waits a frame, since playing 40 snakes twice over would not fit in one.
        if progress >= 1 and len(self._unshown) > self._is_busy:
            _follow(self.shown, self._unshown.pop(0))
            progress -= 1
        self.shown_fraction, self._is_busy = min(1, progress), False

    def compose(self, picture: Game) -> None:
        """Make `picture` the shown game with the player's own snake where it is predicted."""
        for name, value in self.shown.__dict__.items():
            setattr(picture, name, value)
        if self.seat is None or self.prediction is None:
            return
        own = clone(self.prediction.snake if self.is_steered else self.confirmed.snakes[self.seat])
        own.score = self.confirmed.snakes[self.seat].score
        picture.snakes = [own if snake.seat == self.seat else snake for snake in picture.snakes]
        if self.shown.referee:  # with the protection of the life that is drawn
            picture.referee = self.shown.referee.copy()
            picture.seats[self.seat] = self.confirmed.seats[self.seat]
        picture.living = [snake for snake in picture.snakes if snake.alive]
        eaten = [cell for tick, cell in self._meals if tick > self.shown.tick]
        if self.is_steered:
            picture.tick = self.prediction.tick
            eaten += self.prediction.eaten
        picture.food = [food for food in picture.food if food.cell not in eaten]

    def _change_lineup(self, message: dict[str, Any]) -> None:
        for seat, entry, member in message.get("seats", ()):
            wins, self.lineup[seat] = self.lineup[seat].wins, read_lineup(entry)[0]
            self.lineup[seat].wins = wins
            self.roster_changes += 1
            is_mine = member is not None and member == self._member
            if is_mine != (seat == self.seat):
                self.seat, self._meals = seat if is_mine else None, []
                self.prediction = Prediction(self.confirmed, seat) if is_mine else None
        for seat in message.get("left", ()):
            self.lineup[seat].has_left = True


def _follow(game: ClientGame, step: dict[str, Any]) -> None:
    for seat in step.get("leaves", ()):
        game.leave(seat)
    for seat in step.get("joins", ()):
        game.join(seat)
    if "moves" in step:
        game.luck = list(step.get("luck", ()))
        game.step(*read_moves(step["moves"]))
