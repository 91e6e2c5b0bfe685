"""Three games that differ only in where their luck comes from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..copying import copy_as
from ..game import Game

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from ..direction import Cell, Direction
    from ..game import Choice
    from ..snake import Stride

_MOST_REQUESTS = 1000


class ServerGame(Game):
    """The server's game. It notes its luck: a number for a roll, a list of cells for a draw, and
    -n for n draws that came to nothing.
    """

    luck: list[Any]

    @classmethod
    def of(cls, game: Game) -> ServerGame:
        served = copy_as(game, cls)
        served.luck = []
        return served

    def copy(self) -> ServerGame:
        return self.of(self)  # what is tried out in it must not reach the players

    def take_luck(self) -> list[Any]:
        luck, self.luck = self.luck, []
        return luck

    def roll(self, sides: int) -> int:
        number = super().roll(sides)
        self.luck.append(number)
        return number

    def draw_cells(self, count: int, choose: Choice = list) -> list[Cell]:
        luck = self.take_luck()  # players never call `choose`, so they need none of its luck
        drawn = super().draw_cells(count, choose)
        self.luck = luck
        self._note(drawn)
        return drawn

    def find_cell(self, tries: int, is_wanted: Callable[[Cell], bool]) -> Cell | None:
        luck = self.take_luck()
        found = super().find_cell(tries, is_wanted)
        self.luck = luck
        self._note([found] if found else [])
        return found

    def _note(self, cells: list[Cell]) -> None:
        if cells:
            self.luck.append([y * self.rules.width + x for x, y in cells])
        elif self.luck and isinstance(self.luck[-1], int) and self.luck[-1] < 0:
            self.luck[-1] -= 1
        else:
            self.luck.append(-1)


class SeedlessGame(Game):
    """A game on a player's machine. A subclass says what `roll` and `draw_cells` give."""

    def find_cell(self, tries: int, is_wanted: Callable[[Cell], bool]) -> Cell | None:
        found = self.draw_cells(1)
        return found[0] if found else None


class ClientGame(SeedlessGame):
    """A player's copy. Given the server's moves and luck, it stays equal to the server's game."""

    luck: list[Any]

    @classmethod
    def of(cls, game: Game) -> ClientGame:
        return copy_as(game, cls)

    def roll(self, sides: int) -> int:
        return int(self.luck.pop(0))

    def draw_cells(self, count: int, choose: Choice = list) -> list[Cell]:
        drawn, width = self.luck.pop(0), self.rules.width
        if isinstance(drawn, list):
            return [(index % width, index // width) for index in drawn]
        if drawn < -1:
            self.luck.insert(0, drawn + 1)
        return []


class PredictedGame(SeedlessGame):
    """A guess at one snake's next steps. It invents no food, and no moves for the others."""

    _known_tick: int
    _requests = 0  # for luck, in this step

    @classmethod
    def of(cls, game: Game, seat: int) -> PredictedGame:
        forecast = copy_as(game, cls)
        forecast._known_tick = game.tick
        forecast.living = [snake for snake in forecast.living if snake.seat == seat]
        forecast.over = game.over or not forecast.living
        return forecast

    def step(self, *moves: Direction | None) -> None:
        tick, self._requests = self.tick, 0
        try:
            super().step(*moves)
        except Exception:  # noqa: BLE001  (a twist counted on real luck)
            self.over = self.tick == tick or not self.living

    def roll(self, sides: int) -> int:
        self._count_request()
        return 0

    def draw_cells(self, count: int, choose: Choice = list) -> list[Cell]:
        self._count_request()
        return []

    def _count_request(self) -> None:
        """A twist that tries until it is lucky would try for ever."""
        self._requests += 1
        if self._requests > _MOST_REQUESTS:
            raise LookupError("a prediction has no luck")

    def _judge(self, stride: Stride, strides: list[Stride], shared: Sequence[Cell]) -> None:
        super()._judge(stride, strides, shared)
        if not stride.death and self._is_still_covered(stride.target, stride.seat):
            stride.death = "snake"

    def _is_still_covered(self, cell: Cell, seat: int) -> bool:
        """Whether a rival lies on a cell that its tail cannot have left, whichever way it went."""
        steps = self.tick + 1 - self._known_tick
        lying_there = self.board.seats_at(cell)
        for rival in [self.snakes[other] for other in lying_there if other != seat]:
            left = [rival.body[-1 - back] for back in range(min(steps, len(rival.body)))]
            stays = lying_there.count(rival.seat) > left.count(cell)
            if stays and not self.can_cross(self.snakes[seat], rival, cell):
                return True
        return False

    def _decide_the_end(self) -> None:
        self.over = not self.living or bool(self.referee and self.referee.must_end(self))
