"""One of our bots behind Battlesnake's API."""

import asyncio
import json
import threading
import traceback
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any
from zlib import crc32

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from ..engine.checks import quoted
from ..engine.direction import Direction
from ..engine.game import Game
from .reading import LONGEST_REQUEST, RequestError, read_ids, read_turn

MOST_BOTS = 256  # beyond them, the one that was asked longest ago is forgotten
PATIENCE = 1  # seconds for which a request waits for its bot to finish an earlier one
GREETING = {"apiversion": "1", "color": "#2fc46b", "head": "default", "tail": "default"}


class ServedBot:
    """The bot of one snake in one game. It is made when it is first needed."""

    def __init__(self, make: Callable[[], Any]) -> None:
        self._make = make
        self._bot: Any = None
        self._is_thinking = asyncio.Lock()

    async def think(self, work: Callable[..., Any], *arguments: object) -> Any:
        """One thought at a time, so that a stuck bot takes only one thread."""
        try:
            await asyncio.wait_for(self._is_thinking.acquire(), PATIENCE)
        except TimeoutError:
            raise HTTPException(503, "the bot is still thinking about an earlier turn") from None
        try:
            return await asyncio.wrap_future(_on_a_thread(lambda: work(*arguments)))
        except asyncio.CancelledError:
            raise HTTPException(503, "the server stopped while the bot was thinking") from None
        finally:
            self._is_thinking.release()

    def prepare(self) -> None:
        if self._bot is None:
            self._bot = self._make()

    def move(self, game: Game, seat: int) -> Direction:
        self.prepare()
        heading = game.snakes[seat].direction
        move = self._bot.move(game, game.snakes[seat])
        if not (move is None or isinstance(move, Direction)):
            raise TypeError(f"move() returned {quoted(move)}, not UP, DOWN, LEFT, RIGHT or None")
        return move or heading


class BotService:
    """`make_bot(seed)` gives a bot. Bots think on threads, so a slow game holds up no other."""

    def __init__(self, make_bot: Callable[[int], Any], report: Callable[[str], None]) -> None:
        self._make_bot = make_bot
        self._report = report
        self._bots: OrderedDict[tuple[str, str], ServedBot] = OrderedDict()

    def app(self) -> Starlette:
        posts = {"/start": self._start, "/move": self._move, "/end": self._end}
        routes = [Route(path, answer, methods=["POST"]) for path, answer in posts.items()]
        return Starlette(
            routes=[Route("/", self._greet), *routes],
            exception_handlers={RequestError: self._refuse, HTTPException: self._refuse},
        )

    async def _greet(self, _: Request) -> Response:
        return JSONResponse(GREETING)

    async def _start(self, request: Request) -> Response:
        body = await _body_of(request)
        read_turn(body)  # so that rules which are not played here are refused at once
        bot = self._bot_for(read_ids(body))
        await bot.think(bot.prepare)
        return JSONResponse({})

    async def _move(self, request: Request) -> Response:
        body = await _body_of(request)
        game, seat = read_turn(body)
        bot = self._bot_for(read_ids(body))
        move = await bot.think(bot.move, game, seat)
        return JSONResponse({"move": move.name})

    async def _end(self, request: Request) -> Response:
        self._bots.pop(read_ids(await _body_of(request)), None)
        return JSONResponse({})

    async def _refuse(self, request: Request, error: Exception) -> Response:
        refusal = error if isinstance(error, HTTPException) else HTTPException(400, str(error))
        if request.method == "POST":
            self._report(f"{request.url.path}: {refusal.detail}")
        if error.__cause__:
            for line in "".join(traceback.format_exception(error.__cause__)).splitlines():
                self._report(line)
        return JSONResponse({"error": refusal.detail}, refusal.status_code, refusal.headers)

    def _bot_for(self, ids: tuple[str, str]) -> ServedBot:
        if ids not in self._bots:
            seed = crc32(json.dumps(ids).encode())
            self._bots[ids] = ServedBot(lambda: self._make_bot(seed))
        self._bots.move_to_end(ids)
        if len(self._bots) > MOST_BOTS:
            self._bots.popitem(last=False)
        return self._bots[ids]


def _on_a_thread(work: Callable[[], Any]) -> Future[Any]:
    """Not in a pool, whose threads would keep Ctrl-C waiting for a stuck bot."""
    result: Future[Any] = Future()
    result.set_running_or_notify_cancel()

    def run() -> None:
        try:
            result.set_result(work())
        except BaseException as error:  # noqa: BLE001  (sys.exit() must not end the server)
            refusal = HTTPException(500, f"the bot raised {type(error).__name__}")
            refusal.__cause__ = error
            result.set_exception(refusal)

    threading.Thread(target=run, daemon=True).start()
    return result


async def _body_of(request: Request) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > LONGEST_REQUEST:
                raise HTTPException(413, f"the request is longer than {LONGEST_REQUEST:,} bytes")
    except ClientDisconnect:
        raise RequestError("the request was cut short") from None
    return bytes(body)
