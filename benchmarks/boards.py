"""A leaderboard's page with a million entries, and what a `kill -9` of the server loses."""

import json
import multiprocessing
import random
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from http.client import HTTPConnection, HTTPException
from itertools import count
from socket import socket
from statistics import median

from sqlalchemy import Connection, func, select, text

from greedysnake.play.boards.board import board_named
from greedysnake.server.boards import players, ranking, tables
from greedysnake.server.boards.pages import page_of
from greedysnake.server.database import Database
from greedysnake.server.host_server import HostServer
from greedysnake.server.hosting import create_host_app
from greedysnake.server.serving import listen
from support.greedy import play_greedily
from support.postgres import postgres

from .harness.figures import Row, interleaved
from .harness.rig import Rig

SIZES = (1000, 1_000_000)
RESULTS = 20_000  # different ones, which is far more than a real board has
KILLS = 100
SENDERS = 4
BOARD = board_named("campaign:1")
VIEW = ranking.view_of(BOARD.key, "all", 0)


def run(_rig: Rig | None) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder, postgres() as server:
        numbers = count()
        kinds = {
            "SQLite": lambda: f"sqlite:///{folder}/{next(numbers)}.sqlite",
            "PostgreSQL": server.new_database,
        }
        for kind, new_url in kinds.items():
            yield from _pages(kind, new_url(), new_url())
            yield _kills(kind, new_url())


def _secret(number: int) -> str:
    return f"{number:032}"


def _pages(kind: str, *urls: str) -> Iterator[Row]:
    with Database(urls[0]) as small, Database(urls[1]) as large:
        for database, size in zip((small, large), SIZES, strict=True):
            database.write_now(_fill, size)
        for measure, after in (("first page", None), ("a page far down", (RESULTS * 9 // 10, 0))):
            samples = interleaved(partial(_time_page, after), (small, large), 200)
            few, many = map(median, samples)
            yield Row(
                f"{kind}: {measure}, with the last player's own rank, of a million and a thousand",
                f"{many:.2f} ms and {few:.2f} ms: {many / few:.2f}×",
                "at most 2×",
                many <= 2 * few,
            )


def _time_page(after: tuple[int, int] | None, database: Database) -> float:
    started = time.perf_counter()
    page = database.read_now(page_of, 0, _secret(0), BOARD.key, "all", after)
    milliseconds = 1000 * (time.perf_counter() - started)
    assert page["own"]["rank"] == page["players"] in SIZES
    assert len(page["entries"]) == 50
    return milliseconds


def _fill(connection: Connection, size: int) -> None:
    """In SQL, as a million entries one by one would take hours. Player 1 comes last."""
    if connection.dialect.name == "postgresql":
        connection.execute(text("SET LOCAL statement_timeout = 0"))
    players.join(connection, 0, _secret(0), "last")
    cost = f"CASE WHEN id = 1 THEN {RESULTS + 1} ELSE 1 + id % {RESULTS} * 7919 % {RESULTS} END"
    numbers = f"WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {size})"
    entry = f"id, id, '{BOARD.key}', {cost}, {cost}, 0, name, name, '{'x' * 100}'"
    statements = [
        f"INSERT INTO players {numbers} SELECT i, 'p' || i, 'p' || i, 's' || i, '', 0 FROM n",
        f"INSERT INTO entries SELECT {entry} FROM players",
        f"INSERT INTO bests SELECT player, '{VIEW}', cost, id FROM entries",
    ]
    for depth, shift in enumerate((15, 10, 5, 0)):
        statements.append(
            f"INSERT INTO counts SELECT '{VIEW}', {depth}, cost >> {shift}, count(*) "
            "FROM bests GROUP BY 3"
        )
    if connection.dialect.name == "postgresql":
        statements.append("ANALYZE")  # as it would have by itself, while the board grew
    for statement in statements:
        connection.execute(text(statement))


def _kills(kind: str, url: str) -> Row:
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    numbers, confirmed, cut_short, chance = count(), [], 0, random.Random(1)
    with Database(url) as database, ThreadPoolExecutor(SENDERS) as threads:
        database.write_now(_join_all, 40 * KILLS)
        for _ in range(KILLS):
            has_begun = threading.Event()
            with listen("127.0.0.1", 0) as listener:
                port = listener.getsockname()[1]
                server = context.Process(target=_serve, args=(url, listener))
                server.start()
            senders = [threads.submit(_send, port, numbers, has_begun) for _ in range(SENDERS)]
            try:
                assert has_begun.wait(60)
                time.sleep(chance.uniform(0, 0.15))
            finally:
                server.kill()
                server.join()
            for sender in senders:
                confirmed += sender.result()
                cut_short += 1
        listed = database.read_now(lambda it: list(ranking.ranked(it, VIEW, None, None)))
        counted = database.read_now(ranking.count_players, VIEW)
        stored = database.read_now(Connection.scalar, select(func.count(tables.entries.c.id)))
    lost = {f"p{number}" for number in confirmed} - {row.name for _, row in listed}
    return Row(
        f"{kind}: confirmed entries lost in {KILLS} `kill -9`s of the server",
        f"{len(lost)} of {len(confirmed):,}, with {cut_short} requests cut short",
        "0, and the counts agree",
        not lost and stored == counted == len(listed),
    )


def _join_all(connection: Connection, size: int) -> None:
    for number in range(size):
        players.join(connection, 0, _secret(number), f"p{number}")


def _serve(url: str, listener: socket) -> None:
    HostServer(create_host_app(database=Database(url), site={}), []).run([listener])


def _send(port: int, numbers: Iterator[int], has_begun: threading.Event) -> list[int]:
    """One player's result after another, until the server dies. Returns those it confirmed."""
    replay = play_greedily(BOARD.stage.level, BOARD.stage.seed).replay()
    connection, confirmed = HTTPConnection("127.0.0.1", port, timeout=60), []
    with suppress(OSError, HTTPException):
        for number in numbers:
            replay.fields["game"] = str(number)
            headers = {"Authorization": f"Bearer {_secret(number)}"}
            body = json.dumps({"replay": str(replay)})
            connection.request("POST", f"/boards/{BOARD.key}", body, headers)
            answer = json.load(connection.getresponse())
            assert "ranks" in answer, answer
            confirmed.append(number)
            has_begun.set()
    connection.close()
    return confirmed
