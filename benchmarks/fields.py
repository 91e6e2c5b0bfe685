"""Whether one core serves ten open fields of 40, and what each player is sent."""

import asyncio
import secrets
import time
from collections.abc import Iterator
from functools import partial
from itertools import cycle

from greedysnake.play.match.plan import FIELD
from greedysnake.play.online.protocol import CODE_LENGTH, CODE_LETTERS, COUNTDOWN_MS

from .harness.figures import Row
from .harness.rig import Rig
from .harness.room_players import Player
from .rooms import MOST_LATENESS_MS, measure_load, on_a_new_server

FIELDS, SNAKES = 10, 40
MOST_BYTES_A_SECOND = 4000
SETTINGS = FIELD.changed("speed", 100).as_query()
ROUND_SECONDS = 30  # the shortest, so that snapshots and replays weigh most
BETWEEN_ROUNDS_SECONDS = 8
CHANGES_A_SECOND = 2  # in each field, of who plays


def run(_rig: Rig) -> Iterator[Row]:
    for people in (SNAKES, SNAKES // 2, 2):
        yield from on_a_new_server(partial(_serve, people))


async def _serve(people: int, port: int) -> list[Row]:
    fields = [await _start_field(port, people, number) for number in range(FIELDS)]
    players = [player for field in fields for player in field]
    await asyncio.sleep(COUNTDOWN_MS / 1000)
    began, before = time.monotonic(), [player.bytes_received for player in players]
    restless = [asyncio.create_task(_come_and_go(field[1:])) for field in fields]
    load = await measure_load(port, FIELDS, seconds=ROUND_SECONDS - 10)
    await asyncio.sleep(10 + BETWEEN_ROUNDS_SECONDS)
    for task in restless:
        task.cancel()
    most = max(player.bytes_received - old for player, old in zip(players, before, strict=True))
    rate = most / (time.monotonic() - began)
    name = f"{FIELDS} open fields of {people} people and {SNAKES - people} bots"
    return [
        Row(f"{name} on one core", str(load), f"p99 at most {MOST_LATENESS_MS} ms", load.holds),
        Row(
            "Traffic to each of them, over a whole round with its replay and the next snapshot",
            f"{rate:,.0f} B/s",
            f"at most {MOST_BYTES_A_SECOND:,} B/s",
            rate <= MOST_BYTES_A_SECOND and not any(player.gone.is_set() for player in players),
        ),
    ]


class FieldPlayer(Player):
    def _hear(self, text: bytes) -> None:
        if b'"seat":null' not in text:  # a watcher steers on as it did
            super()._hear(text)


async def _start_field(port: int, people: int, number: int) -> list[Player]:
    code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
    players: list[Player] = [
        FieldPlayer(code, f"10.0.0.{number}", staircase=True) for _ in range(people)
    ]
    loop = asyncio.get_running_loop()
    for player in players:
        await loop.create_connection(lambda player=player: player, "127.0.0.1", port)
        await player.welcomed.wait()
    usual = {"rounds": 1, "seats": 2, "strength": "normal"}
    players[0].say("configure", settings=SETTINGS, mode="field", seconds=ROUND_SECONDS, **usual)
    for player in players:
        player.say("ready", ready=True)
    for player in players:
        await player.in_round.wait()
    return players


async def _come_and_go(players: list[Player]) -> None:
    for player in cycle(players):
        for ready in (False, True):
            await asyncio.sleep(1 / CHANGES_A_SECOND)
            player.say("ready", ready=ready)
