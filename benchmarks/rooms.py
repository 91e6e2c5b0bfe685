"""How many rooms one core can serve, what each player is sent, and whether rooms leave a trace."""

import asyncio
import json
import random
import subprocess
import sys
from collections.abc import Awaitable, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from http.client import HTTPConnection
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeVar

import uvloop

from greedysnake.play.online.protocol import COUNTDOWN_MS
from greedysnake.server.serving import allow_sockets

from .harness.figures import Row, percentile
from .harness.release import COMMIT, released_file
from .harness.rig import Rig
from .harness.room_players import Player, start_room
from .harness.room_server import LIMITS, LONG_BOARD, LONG_HEIGHT, LONG_WIDTH, keep_to_one_core

Result = TypeVar("Result")
Command = Sequence[str | Path]

SERVER = (sys.executable, "-m", "benchmarks.harness.room_server")
SERVER_FILE = "benchmarks/harness/room_server.py"

PACE = "speed=100&ramp=off&wrap=on&apples=3"
USUAL = f"{PACE}&width=40&height=30"
LONG = f"{PACE}&width={LONG_BOARD}&height=200"
HEAVY = f"{PACE}&width=200&height=200"
STEP_MS = 100

RELEASE_ROOMS, TIMES = range(150, 800, 50), 2
SHARING_ROOMS = 150
LIGHT_ROOMS, HEAVY_ROOMS = 50, 20
MOST_LATENESS_MS = 15
MOST_BYTES_A_SECOND = 2000
WARM_UP_ROOMS, PASSING_ROOMS, AT_ONCE = 500, 5000, 20
MOST_GROWTH_KB = 1024
ROOMS_A_SECOND = 50
MOST_SECONDS_TO_JOIN = 30
MOST_SECONDS = 300  # for any one part


class Load(NamedTuple):
    rooms: int
    p99: float
    share_of_steps: float
    share_of_core: float

    @property
    def holds(self) -> bool:
        return self.p99 <= MOST_LATENESS_MS and self.share_of_steps > 0.95

    @property
    def step_us(self) -> float:
        return self.share_of_core * STEP_MS * 1000 / (self.rooms * self.share_of_steps)

    def __str__(self) -> str:
        return (
            f"{self.rooms} at {self.p99:.1f} ms ({self.share_of_core:.0%} of the core, "
            f"{self.share_of_steps:.0%} of the steps played)"
        )


def run(rig: Rig) -> Iterator[Row]:
    release = [rig.release, "-I", "-c", released_file(SERVER_FILE)]
    yield _capacity(release)
    yield on_a_new_server(_side_by_side, [release, SERVER])
    for part in (_beside_heavy_rooms, _traffic, _memory):
        yield from on_a_new_server(part)


def on_a_new_server(
    part: Callable[..., Awaitable[Result]], commands: Sequence[Command] = (SERVER,)
) -> Result:
    """Gives `part` its port, or with several commands, the port of each."""
    allow_sockets(LIMITS.sockets)
    # In a thread, because an earlier benchmark's browser may have an event loop in this one.
    with ThreadPoolExecutor(1) as thread, ExitStack() as servers:
        ports = []
        for command in commands:
            database = f"sqlite:///{servers.enter_context(TemporaryDirectory())}/rooms.db"
            server = subprocess.Popen([*command, database], stdout=subprocess.PIPE)
            servers.enter_context(server)
            servers.callback(server.kill)
            ports.append(int(server.stdout.readline()))
        thread.submit(keep_to_one_core, min).result()
        return thread.submit(uvloop.run, asyncio.wait_for(part(*ports), MOST_SECONDS)).result()


def _capacity(release: Command) -> Row:
    before = on_a_new_server(partial(_climb, RELEASE_ROOMS), [release])
    now = on_a_new_server(partial(_climb, [TIMES * rooms for rooms in RELEASE_ROOMS]))
    return Row(
        f"Rooms of 4 on one core, at a p99 lateness of {MOST_LATENESS_MS} ms",
        f"{now}; {COMMIT}: {before}",
        f"{TIMES} times as many",
        now.holds and now.rooms >= TIMES * before.rooms,
    )


async def _side_by_side(release_port: int, port: int) -> Row:
    """On the same core at the same time, so that a busy machine slows both alike."""
    cases = (release_port, SHARING_ROOMS), (port, TIMES * SHARING_ROOMS)
    await asyncio.gather(*[_start_rooms(*case) for case in cases])
    before, now = await asyncio.gather(*[measure_load(*case, seconds=10) for case in cases])
    return Row(
        f"Processor time for a room's step, {now.rooms} rooms beside {before.rooms} of {COMMIT}",
        f"{now.step_us:.0f} µs against {before.step_us:.0f}: {before.step_us / now.step_us:.2f}x",
        f"at least {TIMES}x",
        before.step_us >= TIMES * now.step_us,
    )


async def _climb(counts: Sequence[int], port: int) -> Load:
    """The most that it holds. It may fail once on the way, since that may be the machine."""
    loads: list[Load] = []
    with suppress(TimeoutError):
        for rooms, more in pairwise([0, *counts]):
            await asyncio.wait_for(_start_rooms(port, more - rooms), MOST_SECONDS_TO_JOIN)
            loads.append(await measure_load(port, more, seconds=4))
            if len(loads) > 1 and not (loads[-1].holds or loads[-2].holds):
                break
    return max((load for load in loads if load.holds), default=loads[0])


async def _beside_heavy_rooms(port: int) -> list[Row]:
    # The server times only rooms of several people, and so not these.
    await asyncio.gather(*[start_room(port, HEAVY, 1, 8) for _ in range(HEAVY_ROOMS)])
    await _start_rooms(port, LIGHT_ROOMS)
    load = await measure_load(port, LIGHT_ROOMS, seconds=4)
    return [
        Row(
            f"Step lateness, {LIGHT_ROOMS} rooms beside {HEAVY_ROOMS} of 200x200, 7 `hard` bots",
            str(load),
            f"p99 at most {MOST_LATENESS_MS} ms",
            load.holds,
        )
    ]


async def _traffic(port: int) -> list[Row]:
    rooms = {
        3: await start_room(port, USUAL),
        LONG_WIDTH * LONG_HEIGHT: await start_room(port, LONG, staircase=True),
    }
    await asyncio.sleep(COUNTDOWN_MS / 1000)
    before = {player: player.bytes_received for room in rooms.values() for player in room}
    seconds = 4
    await asyncio.sleep(seconds)
    rows = []
    for length, players in rooms.items():
        rate = max(player.bytes_received - before[player] for player in players) / seconds
        rows.append(
            Row(
                f"Traffic to each player during a round, 4 snakes of length {length:,}",
                f"{rate:,.0f} B/s, after one snapshot of {players[0].snapshot_bytes:,} B",
                f"at most {MOST_BYTES_A_SECOND:,} B/s",
                rate <= MOST_BYTES_A_SECOND and not any(player.has_ended for player in players),
            )
        )
    return rows


async def _memory(port: int) -> list[Row]:
    await _come_and_go(port, WARM_UP_ROOMS)
    before = await _figures(port, "/memory")
    await _come_and_go(port, PASSING_ROOMS)
    after = await _figures(port, "/memory")
    growth = after["kb"] - before["kb"]
    return [
        Row(
            f"Server memory after {PASSING_ROOMS:,} rooms have come and gone",
            f"{growth:+,} KB on {before['kb']:,} ({after['rooms']} rooms left, "
            f"{after['objects'] - before['objects']:+,} objects)",
            f"flat (at most +{MOST_GROWTH_KB:,})",
            growth <= MOST_GROWTH_KB and not after["rooms"],
        )
    ]


async def _start_rooms(port: int, count: int) -> None:
    """Their steps fall wherever they happen to, as real rooms' do."""
    async with asyncio.TaskGroup() as rooms:
        for _ in range(count):
            rooms.create_task(start_room(port, USUAL))
            await asyncio.sleep(random.uniform(0, 2 / ROOMS_A_SECOND))
    await asyncio.sleep(COUNTDOWN_MS / 1000)


async def measure_load(port: int, rooms: int, seconds: float) -> Load:
    before = await _figures(port, "/steps")
    await asyncio.sleep(seconds)
    after = await _figures(port, "/steps")
    elapsed = after["at"] - before["at"]
    return Load(
        rooms,
        percentile(after["lateness"], 99),
        len(after["lateness"]) / (rooms * elapsed * 1000 / STEP_MS),
        (after["cpu"] - before["cpu"]) / elapsed,
    )


async def _come_and_go(port: int, rooms: int) -> None:
    async def one_after_another() -> None:
        for _ in range(rooms // AT_ONCE):
            players: list[Player] = await start_room(port, USUAL, people=2)
            for player in players:
                player.say("leave")
                await player.gone.wait()

    await asyncio.gather(*[one_after_another() for _ in range(AT_ONCE)])
    await asyncio.sleep(1)  # for the last to be saved


async def _figures(port: int, path: str) -> Any:
    def fetch() -> Any:
        connection = HTTPConnection("127.0.0.1", port, timeout=30)
        connection.request("GET", path, headers={"Connection": "close"})
        return json.load(connection.getresponse())

    return await asyncio.to_thread(fetch)
