"""Choosing among the moves that the lanes make safe."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .end_cost import end_cost
from .search import RouteSearch
from .sweep import sweep

if TYPE_CHECKING:
    from .body_times import BodyTimes
    from .lanes import LaneTable

PATIENCE = 2  # steps without a meal, for each cell of the board, before it starts to sweep
FULL_PERCENT = 87  # beyond this, a short cut strands more cells than it is worth


class LanePlanner:
    """Keeps a route to food, and at each fork asks whether the other way would be better."""

    def __init__(self, table: LaneTable, times: BodyTimes) -> None:
        self.times = times
        self.route: list[int] = []
        self._table = table
        self._search = RouteSearch(table, times)
        self._food: list[int] = []
        self._end_cost: int | None = None  # of the route, once it has been needed
        self._hunger = 0

    def advance(self, food: list[int], is_real: bool) -> int:
        """Choose the next cell, and take it that the snake goes there.

        Food that is not real is only a place to look, and makes the snake no longer.
        """
        if food != self._food:
            self._food, self.route = food, []
        size = len(self.times.entered)
        has_room = 100 * self.times.length <= FULL_PERCENT * size
        if food and has_room and self._hunger < PATIENCE * size:
            self._plan(is_real)
        if not self.route:
            self.route = sweep(self._table, self.times, food)
        cell = self.route.pop(0)
        eats = is_real and cell in food
        self._hunger = 0 if eats else self._hunger + 1
        self.times.advance(cell, eats)
        return cell

    def _plan(self, weighs: bool) -> None:
        times = self.times
        vacated = times.now - times.length + 1
        ways = [cell for cell in self._table.exits[times.head] if times.entered[cell] <= vacated]
        if not self.route:
            self.route, self._end_cost = self._search.cheapest(ways, self._food), None
        # Even a new route is weighed: skipping the fork after a meal costs 12% more steps on 30x30.
        if weighs and len(ways) > 1 and self.route and self.route[-1] in self._food:
            ways.remove(self.route[0])
            self._consider(ways)

    def _consider(self, other_way: list[int]) -> None:
        search, exits = self._search, self._table.exits
        if self._end_cost is None:
            self._end_cost = end_cost(exits, self.times, self.route)
        rival = search.cheapest(other_way, self._food)
        if not rival or rival[-1] not in self._food:
            return
        affordable = search.cost(self.route) + self._end_cost - search.cost(rival)
        if affordable > 0:
            prospect = end_cost(exits, self.times, rival)
            if prospect < affordable:
                self.route, self._end_cost = rival, prospect
