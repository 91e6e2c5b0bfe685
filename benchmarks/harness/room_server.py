"""The server of `greedysnake host` on one core, with a page of figures. Prints its port.

Its argument is the database's URL.
"""

import asyncio
import gc
import os
import subprocess
import sys
import time
from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from greedysnake import DOWN, Rules, Snake
from greedysnake.engine.setup import fair_snakes
from greedysnake.play.match import plan
from greedysnake.server.collector import GarbageCollector
from greedysnake.server.database import Database
from greedysnake.server.host_server import HostServer
from greedysnake.server.hosting import create_host_app
from greedysnake.server.rooms.limits import Limits
from greedysnake.server.rooms.room import Room
from greedysnake.server.serving import allow_sockets, listen

LONG_BOARD = 198  # a board of this width starts with long snakes
LONG_WIDTH, LONG_HEIGHT = 49, 100
LIMITS = Limits(rooms=2000, connections=8000, sockets=10_000)  # raised, to find where it breaks

lateness: list[float] = []
_being_sent: list[float] = []


class TimedRoom(Room):
    def advance(self, now: float) -> None:
        due = self.round.due if self.round and self.is_playing else None
        super().advance(now)
        if due is not None and self.round.due != due and len(self.members) > 1:
            if not _being_sent:
                asyncio.get_running_loop().call_soon(_note_lateness)
            _being_sent.append(due)


def _note_lateness() -> None:
    """By now these steps have been written to every player's socket."""
    now = time.monotonic() * 1000
    lateness.extend([now - due for due in _being_sent])
    _being_sent.clear()


def _snakes(rules: Rules, lengths: list[int], shift: int) -> list[Snake]:
    if rules.width != LONG_BOARD:
        return fair_snakes(rules, lengths, shift)
    coil = [
        (LONG_WIDTH - 1 - x if y % 2 else x, y)
        for y in range(LONG_HEIGHT)
        for x in range(LONG_WIDTH)
    ]
    return [
        Snake([(x + seat * LONG_WIDTH, y) for x, y in reversed(coil)], DOWN)
        for seat in range(len(lengths))
    ]


def keep_to_one_core(choose: Callable[[set[int]], int]) -> None:
    """For this thread. The server takes the last core, and the players the first."""
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {choose(os.sched_getaffinity(0))})


def main() -> None:
    keep_to_one_core(max)
    plan.fair_snakes = _snakes
    app = create_host_app(LIMITS, site={}, new_room=TimedRoom, database=Database(sys.argv[1]))

    async def steps(_request: Request) -> JSONResponse:
        taken, lateness[:] = list(lateness), []
        return JSONResponse({"lateness": taken, "cpu": time.process_time(), "at": time.monotonic()})

    async def memory(_request: Request) -> JSONResponse:
        gc.collect()
        kilobytes = int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())]))
        rooms = len(app.directory.rooms)
        return JSONResponse({"kb": kilobytes, "objects": len(gc.get_objects()), "rooms": rooms})

    app.routes[:0] = [Route("/steps", steps), Route("/memory", memory)]
    server = HostServer(app, proxies=["127.0.0.1"], collector=GarbageCollector())
    allow_sockets(LIMITS.sockets)
    with listen("127.0.0.1", 0) as listener:
        print(listener.getsockname()[1], flush=True)
        server.run([listener])


if __name__ == "__main__":
    main()
