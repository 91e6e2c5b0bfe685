"""The cheapest way to food along the lanes."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .lanes import Network
    from .trail import Trail

MOST_CELLS = 1600  # that one search settles, however large the board

# Costs are whole numbers, so that both interpreters agree and a list of buckets is the queue.
STEP = 25  # less the shelter of the cell, and never less than 1
CROSSING_WHEN_EMPTY, CROSSING_WHEN_FULL = 3, -24  # for going from one 2x2 block to another


class Search:
    """Dijkstra's algorithm, in which a cell is open if the tail will have left it in time."""

    def __init__(self, network: Network, trail: Trail) -> None:
        self._network = network
        self._trail = trail

    def cheapest(self, firsts: list[int], food: list[int]) -> list[int]:
        """A route that starts with one of `firsts` and ends at the first food on it.

        It stops short if food is too far to find, and is empty if none can be reached.
        """
        trail, network = self._trail, self._network
        entered, shelter = trail.entered, trail.shelter
        exits, blocks, twins = network.exits, network.blocks, network.twins
        within, across = self._tolls()
        span = max(within, across) + 1
        buckets: list[list[int]] = [[] for _ in range(span)]
        came_from = {trail.head: -1}
        # Entries are flat triples: a cell, the cell before it, and the newest time that is vacated.
        for cell in firsts:
            toll = self.cost([cell])
            buckets[toll] += (cell, trail.head, trail.now - trail.length + 1)
        cost = idle = 0
        while idle < span:
            cost += 1
            bucket = buckets[cost % span]
            idle = 0 if bucket else idle + 1
            while bucket:
                vacated, previous, cell = bucket.pop(), bucket.pop(), bucket.pop()
                if cell in came_from:
                    continue
                # To eat at one twin while the tail is on the other would be to run into the body.
                if cell in twins and max(entered[twins[0]], entered[twins[1]]) >= vacated:
                    continue
                came_from[cell] = previous
                if cell in food:
                    return _traced(came_from, cell)
                vacated += 1
                for onward in exits[cell]:
                    if entered[onward] <= vacated and onward not in came_from:
                        toll = within if blocks[onward] == blocks[cell] else across
                        toll -= shelter[onward]
                        later = cost + (toll if toll > 0 else 1)
                        buckets[later % span] += (onward, cell, vacated)
            if len(came_from) > MOST_CELLS:
                return _traced(came_from, self._nearest(buckets, came_from, food[0]))
        return []

    def cost(self, route: list[int]) -> int:
        blocks, shelter = self._network.blocks, self._trail.shelter
        within, across = self._tolls()
        total, cell = 0, self._trail.head
        for onward in route:
            toll = within if blocks[onward] == blocks[cell] else across
            toll -= shelter[onward]
            total += toll if toll > 0 else 1
            cell = onward
        return total

    def _tolls(self) -> tuple[int, int]:
        """The cost of a step with no shelter, within a block and across to another."""
        slope = (CROSSING_WHEN_FULL - CROSSING_WHEN_EMPTY) * self._trail.length
        return STEP, STEP + CROSSING_WHEN_EMPTY + slope // len(self._trail.entered)

    def _nearest(self, buckets: list[list[int]], settled: dict[int, int], goal: int) -> int:
        """The cell on the rim of an unfinished search that is nearest to the goal."""
        width = self._network.width
        rim = [cell for bucket in buckets for cell in bucket[1::3]] or [max(settled)]
        y, x = divmod(goal, width)
        return min((abs(at % width - x) + abs(at // width - y), at) for at in rim)[1]


def _traced(came_from: dict[int, int], cell: int) -> list[int]:
    route = []
    while came_from[cell] >= 0:
        route.append(cell)
        cell = came_from[cell]
    route.reverse()
    return route
