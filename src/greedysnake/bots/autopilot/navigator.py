"""Choosing among the moves that the lanes make safe."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .outlook import outlook
from .search import Search
from .sweep import sweep

if TYPE_CHECKING:
    from .lanes import Network
    from .trail import Trail

PATIENCE = 2  # steps without a meal, for each cell of the board, before it starts to sweep
FULL_PERCENT = 87  # beyond this, a short cut strands more cells than it is worth


class Navigator:
    """Keeps a route to food, and at each fork asks whether the other way would be better."""

    def __init__(self, network: Network, trail: Trail) -> None:
        self.trail = trail
        self.route: list[int] = []
        self._network = network
        self._search = Search(network, trail)
        self._food: list[int] = []
        self._outlook: int | None = None  # of the route, once it has been needed
        self._hunger = 0

    def advance(self, food: list[int]) -> int:
        """Choose the next cell, and take it that the snake goes there."""
        if food != self._food:
            self._food, self.route = food, []
        size = len(self.trail.entered)
        has_room = 100 * self.trail.length <= FULL_PERCENT * size
        if food and has_room and self._hunger < PATIENCE * size:
            self._plan()
        if not self.route:
            self.route = sweep(self._network, self.trail, food)
        cell = self.route.pop(0)
        self._hunger = 0 if cell in food else self._hunger + 1
        self.trail.advance(cell, cell in food)
        return cell

    def _plan(self) -> None:
        trail = self.trail
        vacated = trail.now - trail.length + 1
        ways = [cell for cell in self._network.exits[trail.head] if trail.entered[cell] <= vacated]
        if not self.route:
            self.route, self._outlook = self._search.cheapest(ways, self._food), None
        # Even a new route is weighed: skipping the fork after a meal costs 12% more steps on 30x30.
        if len(ways) > 1 and self.route and self.route[-1] in self._food:
            ways.remove(self.route[0])
            self._consider(ways)

    def _consider(self, other_way: list[int]) -> None:
        search, exits = self._search, self._network.exits
        if self._outlook is None:
            self._outlook = outlook(exits, self.trail, self.route)
        rival = search.cheapest(other_way, self._food)
        if not rival or rival[-1] not in self._food:
            return
        affordable = search.cost(self.route) + self._outlook - search.cost(rival)
        if affordable > 0:
            prospect = outlook(exits, self.trail, rival)
            if prospect < affordable:
                self.route, self._outlook = rival, prospect
