"""Finding food by its cell, on a board that has thousands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .food import LATEST_MOVE
from .rules import LONGEST_SIDE

if TYPE_CHECKING:
    from .direction import Cell
    from .food import Food

FEW = 8  # so many are found sooner by looking at each


class FoodIndex:
    """Anyone may change a game's list of food, or move what is in it, without saying so.

    So the index keeps a copy of the list, and starts afresh when the two differ or food has moved.
    Comparing two lists of the same objects takes a nanosecond for each.
    """

    def __init__(self) -> None:
        self._listed: list[Food] = []
        self._by_spot: dict[int, Food] = {}
        self._latest_move: object = None

    def find(self, listed: list[Food], cell: Cell) -> Food | None:
        if self._latest_move is not LATEST_MOVE[0] or self._listed != listed:
            self._latest_move, self._listed = LATEST_MOVE[0], list(listed)
            # Backwards, so that of two on one cell the older is found.
            self._by_spot = {f.cell[1] * LONGEST_SIDE + f.cell[0]: f for f in reversed(listed)}
        food = self._by_spot.get(cell[1] * LONGEST_SIDE + cell[0])
        return food if food and food.cell == cell else None

    def forget(self, food: Food) -> None:
        """Keep up with a meal, which spares starting afresh."""
        spot = food.cell[1] * LONGEST_SIDE + food.cell[0]
        if self._by_spot.get(spot) is food and len(self._by_spot) == len(self._listed):
            del self._by_spot[spot]
            self._listed.remove(food)
