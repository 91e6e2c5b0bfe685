"""How well a route leaves the snake placed for the meals after it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .search import MOST_CELLS

if TYPE_CHECKING:
    from .body_times import BodyTimes

# In the units of search.py.
DISTANCE_WEIGHT = 21  # for each step of the mean distance to a free cell
STRANDED_WEIGHT = 72  # for the share of free cells cut off, for each segment past CROWDED_PERCENT
CROWDED_PERCENT = 40


def end_cost(exits: list[list[int]], times: BodyTimes, route: list[int]) -> int:
    """The cost of the position in which a route ends, having eaten. Lower is better."""
    size = len(exits)
    free = size - times.length - 1
    if not free:
        return 0
    entered = times.entered[:]
    time = times.now
    for cell in route:
        time += 1
        entered[cell] = time
    vacated = time - times.length - 1
    cost = DISTANCE_WEIGHT * _total_distance(exits, entered[:], route[-1], vacated, free) // free
    crowding = times.length - size * CROWDED_PERCENT // 100
    if crowding > 0:
        stranded = free - _reachable(exits, entered, route[-1], vacated)
        cost += STRANDED_WEIGHT * crowding * stranded // free
    return cost


def _total_distance(
    exits: list[list[int]], entered: list[int], head: int, vacated: int, free: int
) -> int:
    """The steps to each free cell, added up, supposing that the head can wait for the tail.

    It overwrites `entered` with -1 - len(exits) where it has been.
    """
    seen = -1 - len(exits)
    entered[head] = seen
    waiting: dict[int, int] = {}  # body cells that the flood has come to, by when they were entered
    front = [head]
    total, time, budget = 0, vacated, MOST_CELLS
    while free and budget > 0 and (front or waiting):
        total += free
        time += 1
        if time in waiting:
            front.append(waiting.pop(time))
        reached = []
        for cell in front:
            for onward in exits[cell]:
                when = entered[onward]
                if when == seen:
                    continue
                entered[onward] = seen
                if when <= vacated:
                    free -= 1
                    reached.append(onward)
                elif when <= time:
                    reached.append(onward)
                else:
                    waiting[when] = onward
        budget -= len(reached) or 1
        front = reached
    return total


def _reachable(exits: list[list[int]], entered: list[int], head: int, vacated: int) -> int:
    """How many free cells the head could reach if the body stood still. It overwrites `entered`."""
    found = [head]
    for cell in found:
        for onward in exits[cell]:
            if entered[onward] <= vacated:
                entered[onward] = vacated + 1
                found.append(onward)
        if len(found) > MOST_CELLS:
            break
    return len(found) - 1
