"""Rooms on a simulated clock, where work takes exactly as long as a test says."""

import asyncio
import selectors
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from greedysnake import DOWN, Game, Rules, Snake
from greedysnake.engine.online.snapshot import take_snapshot
from greedysnake.play.online.protocol import encode
from greedysnake.server.rooms import running_room
from greedysnake.server.rooms.budget import SHARE_OF_ALL_HEAVY, SHARE_OF_ONE, Budget
from greedysnake.server.rooms.limits import Limits

SECONDS = 60


class Clock(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        self.now += timeout
        return []

    def work(self, seconds):
        self.now += seconds


class SteppingRoom:
    closing = False
    revision = 0

    def __init__(self, clock, cost):
        self.next_deadline = 100
        self.lateness = []
        self._clock, self._cost = clock, cost

    def advance(self, now):
        self.lateness.append(now - self.next_deadline)
        self.next_deadline += 100
        self._clock.work(self._cost)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(running_room, "time", SimpleNamespace(thread_time=lambda: clock.now))
    return clock


def simulate(clock, step_costs, *pests):
    """Each pest is given the last room, to bother for as long as it likes."""
    rooms = [SteppingRoom(clock, cost) for cost in step_costs]

    async def main():
        heavy = set()
        for room in rooms:
            running = running_room.RunningRoom(room, Budget(heavy, 0), lambda: None)
            running.run(lambda _now: None)
        tasks = [asyncio.create_task(pest(running)) for pest in pests]
        await asyncio.sleep(SECONDS)
        for task in tasks:
            task.cancel()

    def run():
        loop = asyncio.SelectorEventLoop(clock)
        loop.time = lambda: clock.now
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(main())

    with ThreadPoolExecutor() as pool:  # Playwright may have a loop running in this thread
        pool.submit(run).result()
    return rooms


def test_steps_keep_to_absolute_deadlines(clock):
    (room,) = simulate(clock, [0.02])
    assert len(room.lateness) == pytest.approx(SECONDS * 10, abs=1)
    assert max(room.lateness) < 0.001


@pytest.mark.parametrize(("count", "share"), [(1, SHARE_OF_ONE), (20, SHARE_OF_ALL_HEAVY)])
def test_heavy_rooms_share_a_part_of_the_processor_and_slow_only_themselves(clock, count, share):
    light, *heavy = simulate(clock, [0.0001] + [0.08] * count)
    steps = [len(room.lateness) for room in heavy]
    assert sum(steps) * 0.08 / SECONDS == pytest.approx(share, abs=0.08)
    assert min(steps) > max(steps) * 0.7
    assert len(light.lateness) > (SECONDS - 2) * 10


def test_a_storm_of_costly_requests_waits_for_its_own_room(clock):
    served = []

    async def pest(running):
        while clock.now < SECONDS:
            await running.wait_for_budget()
            running.run(lambda _now: clock.work(0.04))
            served.append(clock.now)

    light, stormed = simulate(clock, [0.0001, 0.0001], *[pest] * 40)
    assert len(served) * 0.04 / SECONDS == pytest.approx(SHARE_OF_ONE, abs=0.02)
    assert max(light.lateness) < 100
    assert len(stormed.lateness) > SECONDS


def test_the_outgoing_queue_holds_the_snapshot_of_a_full_board_twice():
    cells = [(199 - x if y % 2 else x, y) for y in range(200) for x in range(200)]
    game = Game(Rules(width=200, height=200, apples=0), 1, snakes=[Snake(cells[-2::-1], DOWN)])
    text = encode("round", snapshot=take_snapshot(game))
    assert 2 * len(text) <= Limits.queued_bytes
