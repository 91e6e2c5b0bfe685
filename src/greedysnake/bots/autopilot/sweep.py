"""The slow, sure way to food: at every fork, the exit that was entered longer ago.

That exit is always free, or the tail. Taken every time, it settles into a tour of the whole board.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .body_times import BodyTimes
    from .lanes import LaneTable

LONGEST_ROUTE = 400


def sweep(table: LaneTable, times: BodyTimes, food: list[int]) -> list[int]:
    """At least one step of the sweep. It stops at food, or where it would meet itself."""
    entered, twins = times.entered, table.twins
    is_last_meal = times.length == len(entered) - 1
    route: list[int] = []
    passed = set()
    cell, tail_time = times.head, times.now - times.length + 1
    while len(route) < LONGEST_ROUTE:
        older, newer = table.exits[cell][0], table.exits[cell][-1]
        if older in passed or newer in passed:
            break
        if entered[newer] < entered[older]:
            older, newer = newer, older
        # A meal at one twin would keep the tail on the other, and so the body in the way.
        follows_tail = newer in twins and entered[newer] == tail_time and not is_last_meal
        cell = newer if follows_tail else older
        route.append(cell)
        passed.add(cell)
        tail_time += 1
        if cell in food:
            break
    return route
