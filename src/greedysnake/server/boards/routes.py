"""The leaderboards over HTTP, as docs/leaderboards.md describes."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any

from sqlalchemy import Connection
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from ...play.boards.board import Leaderboard
from ..app import SECURITY_HEADERS
from ..database import Database, DatabaseError, now
from . import entries, players, seeds
from .call import Call
from .check import CheckedGame
from .checker import Checker
from .pages import page_of
from .rates import Rates
from .refusal import RejectedError

MOST_AT_ONCE = 200  # requests that wait for the checker or the database

Answer = dict[str, Any]

_HEADERS = {**SECURITY_HEADERS, "Cache-Control": "no-store"}


class Boards:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._checker, self._rates = Checker(), Rates()
        # One at a time, so that the rooms' own writes never wait in a long queue.
        self._checking, self._writing = asyncio.Lock(), asyncio.Lock()
        self._at_once = 0

    def routes(self) -> list[Route]:
        handlers = (
            ("PUT", "player", self._join),
            ("DELETE", "player", self._leave),
            ("POST", "seeds", self._issue_seeds),
            ("GET", "entries/{entry}", self._send_replay),
            ("DELETE", "entries/{entry}", self._delete_entry),
            ("GET", "{board}", self._send_page),
            ("POST", "{board}", self._enter),
        )
        return [
            Route(f"/boards/{path}", self._answering(handler), methods=[method])
            for method, path, handler in handlers
        ]

    async def _join(self, call: Call) -> Answer:
        self._rates.names.take(call.address)
        return {"name": await self._write(players.join, call.secret, call.text("name"))}

    async def _leave(self, call: Call) -> Answer:
        player = await self._admit(call)
        await self._write(lambda connection, _time: players.remove(connection, player.id))
        return {}

    async def _issue_seeds(self, call: Call) -> Answer:
        player = await self._admit(call)
        issued = seeds.issue(player.seed_key, await self._database.read(now))
        return {"name": player.name, "seeds": [str(seed) for seed in issued]}

    async def _send_replay(self, call: Call) -> Answer:
        return {"replay": await self._database.read(entries.replay_of, call.entry)}

    async def _delete_entry(self, call: Call) -> Answer:
        player, entry = await self._admit(call), call.entry
        await self._write(lambda connection, _time: entries.remove(connection, entry, player.id))
        return {}

    async def _send_page(self, call: Call) -> Answer:
        secret = call.secret if "Authorization" in call.request.headers else ""
        wanted = (call.board.key, call.period, call.after)
        return await self._database.read(_timed, page_of, secret, *wanted)

    async def _enter(self, call: Call) -> Answer:
        player, board = await self._admit(call), call.board
        game = await self._check(call.address, str(player.id), board, call.text("replay"))
        receipt: Answer = await self._write(entries.enter, call.secret, board, game)
        return receipt

    async def _admit(self, call: Call) -> players.Player:
        player = await self._database.read(players.holder_of, call.secret)
        self._rates.own_writes.take(str(player.id))
        return player

    async def _check(self, address: str, player: str, board: Leaderboard, text: str) -> CheckedGame:
        payers = {address: self._rates.checking_seconds, player: self._rates.own_checking_seconds}
        async with self._checking:
            for payer, rate in payers.items():
                rate.take(payer, 0)
            started = time.monotonic()
            try:
                return await self._checker.check(board.key, text)
            finally:
                for payer, rate in payers.items():
                    rate.spend(payer, time.monotonic() - started)

    async def _write(self, work: Callable[..., Any], *arguments: object) -> Any:
        async with self._writing:
            return await self._database.write(_timed, work, *arguments)

    def _answering(
        self, handler: Callable[[Call], Awaitable[Answer]]
    ) -> Callable[[Request], Awaitable[Response]]:
        async def answer(request: Request) -> Response:
            try:
                call = Call(request)
                await call.read_body()
                self._rates.requests.take(call.address)
                return JSONResponse(await self._in_turn(handler, call), headers=_HEADERS)
            except RejectedError as refusal:
                return _refusing(refusal)
            except (DatabaseError, ClientDisconnect):
                return _refusing(RejectedError("unavailable"))

        return answer

    async def _in_turn(self, handler: Callable[[Call], Awaitable[Answer]], call: Call) -> Answer:
        if self._at_once >= MOST_AT_ONCE:
            raise RejectedError("too-many", 5)
        self._at_once += 1
        try:
            return await handler(call)
        finally:
            self._at_once -= 1


def _timed(connection: Connection, work: Callable[..., Answer], *arguments: object) -> Answer:
    return work(connection, now(connection), *arguments)


def _refusing(refusal: RejectedError) -> Response:
    answer: Answer = {"error": refusal.reason, "message": refusal.message}
    if refusal.seconds:
        answer["seconds"] = refusal.seconds
    return JSONResponse(answer, refusal.status, headers=_HEADERS)
