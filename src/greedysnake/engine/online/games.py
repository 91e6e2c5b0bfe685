"""Three games that differ only in where their luck comes from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..clone import recast
from ..game import Game

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..direction import Cell
    from ..snake import Stride


class ServerGame(Game):
    """The server's game. It notes its luck: a number for a roll, a list of cells for a draw, and
    -n for n draws that came to nothing.

    Some twists draw dozens of cells to use one, so only those that got food or a wall are noted.
    """

    luck: list[Any]
    _drawn: list[Cell] | None = None  # until it is known which were used

    def take_luck(self) -> list[Any]:
        self._note_draw()
        luck, self.luck = self.luck, []
        return luck

    def roll(self, sides: int) -> int:
        self._note_draw()
        number = super().roll(sides)
        self.luck.append(number)
        return number

    def draw_cells(self, count: int) -> list[Cell]:
        self._note_draw()
        self._drawn = super().draw_cells(count)
        return self._drawn

    def find_cell(self, tries: int, is_wanted: Callable[[Cell], bool]) -> Cell | None:
        self._note_draw()
        tried = []

        def try_cell(cell: Cell) -> bool:
            tried.append(cell)
            return is_wanted(cell)

        found = super().find_cell(tries, try_cell)
        for _ in range(len(tried) - 1 if found else tries):
            self._note([])
        if found:
            self._note([found])
        return found

    def _note_draw(self) -> None:
        drawn, self._drawn = self._drawn, None
        if drawn is not None:
            self._note([cell for cell in drawn if self.board.is_wall(cell) or self.food_at(cell)])

    def _note(self, used: list[Cell]) -> None:
        if used:
            self.luck.append([y * self.rules.width + x for x, y in used])
        elif self.luck and isinstance(self.luck[-1], int) and self.luck[-1] < 0:
            self.luck[-1] -= 1
        else:
            self.luck.append(-1)


class SeedlessGame(Game):
    """A game on a player's machine. A subclass says what `roll` and `draw_cells` give."""

    def find_cell(self, tries: int, is_wanted: Callable[[Cell], bool]) -> Cell | None:
        for _ in range(tries):
            for cell in self.draw_cells(1):
                if is_wanted(cell):
                    return cell
        return None


class ClientGame(SeedlessGame):
    """A player's copy. Given the server's moves and luck, it stays equal to the server's game."""

    luck: list[Any]

    def roll(self, sides: int) -> int:
        return int(self.luck.pop(0))

    def draw_cells(self, count: int) -> list[Cell]:
        drawn, width = self.luck.pop(0), self.rules.width
        if isinstance(drawn, list):
            return [(index % width, index // width) for index in drawn]
        if drawn < -1:
            self.luck.insert(0, drawn + 1)
        return []


class PredictedGame(SeedlessGame):
    """A guess at one snake's next steps. It invents no food, and no moves for the others."""

    _known_tick: int

    @classmethod
    def of(cls, game: Game, seat: int) -> PredictedGame:
        forecast = recast(game.copy(), cls)
        forecast._known_tick = game.tick
        forecast.living = [snake for snake in forecast.living if snake.seat == seat]
        forecast.over = game.over or not forecast.living
        return forecast

    def roll(self, sides: int) -> int:
        return 0

    def draw_cells(self, count: int) -> list[Cell]:
        return []

    def _judge(self, stride: Stride, strides: list[Stride]) -> None:
        super()._judge(stride, strides)
        if not stride.death and self._is_still_covered(stride.target, stride.seat):
            stride.death = "snake"

    def _is_still_covered(self, cell: Cell, seat: int) -> bool:
        """Whether a rival lies on a cell that its tail cannot have left, whichever way it went."""
        steps = self.tick + 1 - self._known_tick
        for rival in self.snakes:
            segments = self.board.segments(rival.seat, cell)
            if segments and rival.seat != seat:
                left = [rival.body[-1 - back] for back in range(min(steps, len(rival.body)))]
                if segments > left.count(cell):
                    return not any(twist.is_gap(self, cell) for twist in self.twists)
        return False

    def _decide_the_end(self) -> None:
        self.over = not self.living
