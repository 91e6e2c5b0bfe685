"""How many rooms one core can serve, what each player is sent, and whether rooms leave a trace."""

import asyncio
import json
import subprocess
import sys
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from typing import Any, NamedTuple

from greedysnake.play.online.protocol import COUNTDOWN_MS
from greedysnake.server.serving import allow_sockets

from .harness.figures import Row, percentile
from .harness.rig import Rig
from .harness.room_players import Player, start_room
from .harness.room_server import LIMITS, LONG_BOARD, LONG_HEIGHT, LONG_WIDTH

PACE = "speed=100&ramp=off&wrap=on&apples=3"
USUAL = f"{PACE}&width=40&height=30"
LONG = f"{PACE}&width={LONG_BOARD}&height=200"
HEAVY = f"{PACE}&width=200&height=200"
STEP_MS = 100

ROOMS, MORE_ROOMS = 200, (300, 400, 500, 600)
LIGHT_ROOMS, HEAVY_ROOMS = 50, 20
MOST_LATENESS_MS = 15
MOST_BYTES_A_SECOND = 2000
WARM_UP_ROOMS, PASSING_ROOMS, AT_ONCE = 500, 5000, 20
MOST_GROWTH_KB = 1024
MOST_SECONDS_TO_JOIN = 12
MOST_SECONDS = 90  # for any one part


class Load(NamedTuple):
    p99: float
    share_of_steps: float
    share_of_core: float

    @property
    def holds(self) -> bool:
        return self.p99 <= MOST_LATENESS_MS and self.share_of_steps > 0.95

    def __str__(self) -> str:
        return (
            f"p99 {self.p99:.1f} ms ({self.share_of_core:.0%} of the core, "
            f"{self.share_of_steps:.0%} of the steps played)"
        )


def run(_rig: Rig) -> Iterator[Row]:
    allow_sockets(LIMITS.sockets)
    # In a thread, because an earlier benchmark's browser may have an event loop in this one.
    with ThreadPoolExecutor(1) as thread:
        for part in (_lateness, _beside_heavy_rooms, _traffic, _memory):
            yield from thread.submit(_on_a_new_server, part).result()


def _on_a_new_server(part: Callable[[int], Awaitable[list[Row]]]) -> list[Row]:
    command = [sys.executable, "-m", "benchmarks.harness.room_server"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            return asyncio.run(asyncio.wait_for(part(int(server.stdout.readline())), MOST_SECONDS))
        finally:
            server.kill()


async def _lateness(port: int) -> list[Row]:
    await _start_rooms(port, ROOMS)
    first = await _load(port, ROOMS, seconds=12)
    rooms, figures = ROOMS, []
    for more in MORE_ROOMS:
        try:
            await asyncio.wait_for(_start_rooms(port, more - rooms), MOST_SECONDS_TO_JOIN)
        except TimeoutError:
            figures.append(f"breaks at {more}: players cannot join in {MOST_SECONDS_TO_JOIN} s")
            break
        rooms, load = more, await _load(port, more, seconds=4)
        figures.append(f"{'holds' if load.holds else 'breaks'} at {rooms}: {load}")
        if not load.holds:
            break
    return [
        Row(
            f"Step lateness, {ROOMS} rooms of 4 on one core",
            str(first),
            f"p99 at most {MOST_LATENESS_MS} ms",
            first.holds,
        ),
        Row("Likewise with more rooms", "; ".join(figures), "none: where it breaks", True),
    ]


async def _beside_heavy_rooms(port: int) -> list[Row]:
    # The server times only rooms of several people, and so not these.
    await asyncio.gather(*[start_room(port, HEAVY, 1, 8) for _ in range(HEAVY_ROOMS)])
    await _start_rooms(port, LIGHT_ROOMS)
    load = await _load(port, LIGHT_ROOMS, seconds=4)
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
    for _ in range(count // 5):
        await asyncio.gather(*[start_room(port, USUAL) for _ in range(5)])
    await asyncio.sleep(COUNTDOWN_MS / 1000)


async def _load(port: int, rooms: int, seconds: float) -> Load:
    before = await _figures(port, "/steps")
    await asyncio.sleep(seconds)
    after = await _figures(port, "/steps")
    elapsed = after["at"] - before["at"]
    return Load(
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


async def _figures(port: int, path: str) -> Any:
    def fetch() -> Any:
        connection = HTTPConnection("127.0.0.1", port, timeout=30)
        connection.request("GET", path, headers={"Connection": "close"})
        return json.load(connection.getresponse())

    return await asyncio.to_thread(fetch)
