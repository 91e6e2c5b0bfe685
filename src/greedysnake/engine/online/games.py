"""Three games that differ only in where their luck comes from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..game import Game

if TYPE_CHECKING:
    from typing import Any

    from ..direction import Cell


class Dealer(Game):
    """The server's game. It notes what each draw gave, which tells nobody what the next will."""

    luck: list[Any]

    def take_luck(self) -> list[Any]:
        luck, self.luck = self.luck, []
        return luck

    def roll(self, sides: int) -> int:
        number = super().roll(sides)
        self.luck.append(number)
        return number

    def draw_cells(self, count: int) -> list[Cell]:
        cells = super().draw_cells(count)
        self.luck.append([y * self.rules.width + x for x, y in cells])
        return cells


class Follower(Game):
    """A player's copy. Given the dealer's moves and luck, it stays equal to the dealer's game."""

    luck: list[Any]

    def roll(self, sides: int) -> int:
        return int(self.luck.pop(0))

    def draw_cells(self, count: int) -> list[Cell]:
        width = self.rules.width
        return [(index % width, index // width) for index in self.luck.pop(0)]


class Forecast(Game):
    """A guess at one snake's next steps. It invents no food, and the others stand aside."""

    def roll(self, sides: int) -> int:
        return 0

    def draw_cells(self, count: int) -> list[Cell]:
        return []

    def _decide_the_end(self) -> None:
        self.over = not self.living
