"""The cheapest way to food along the lanes."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .body_times import BodyTimes
    from .lanes import LaneTable

MOST_CELLS = 1600  # that one search settles, however large the board

# Costs are whole numbers, so that both interpreters agree and a list of buckets is the queue.
STEP = 25  # less the shelter of the cell, and never less than 1
CROSSING_WHEN_EMPTY, CROSSING_WHEN_FULL = 3, -24  # for going from one 2x2 block to another


class RouteSearch:
    """Dijkstra's algorithm, in which a cell is open if the tail will have left it in time."""

    def __init__(self, table: LaneTable, times: BodyTimes) -> None:
        self._table = table
        self._times = times

    def cheapest(self, firsts: list[int], food: list[int]) -> list[int]:
        """A route that starts with one of `firsts` and ends at the first food on it.

        It stops short if food is too far to find, and is empty if none can be reached.
        """
        times, table = self._times, self._table
        entered, shelter = times.entered, times.shelter
        exits, blocks, twins = table.exits, table.blocks, table.twins
        within, across = self._tolls()
        span = max(within, across) + 1
        buckets: list[list[int]] = [[] for _ in range(span)]
        came_from = {times.head: -1}
        # Entries are flat triples: a cell, the cell before it, and the newest time that is vacated.
        for cell in firsts:
            toll = self.cost([cell])
            buckets[toll] += (cell, times.head, times.now - times.length + 1)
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
        blocks, shelter = self._table.blocks, self._times.shelter
        within, across = self._tolls()
        total, cell = 0, self._times.head
        for onward in route:
            toll = within if blocks[onward] == blocks[cell] else across
            toll -= shelter[onward]
            total += toll if toll > 0 else 1
            cell = onward
        return total

    def _tolls(self) -> tuple[int, int]:
        """The cost of a step with no shelter, within a block and across to another."""
        slope = (CROSSING_WHEN_FULL - CROSSING_WHEN_EMPTY) * self._times.length
        return STEP, STEP + CROSSING_WHEN_EMPTY + slope // len(self._times.entered)

    def _nearest(self, buckets: list[list[int]], settled: dict[int, int], goal: int) -> int:
        """The cell on the rim of an unfinished search that is nearest to the goal."""
        width = self._table.width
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
