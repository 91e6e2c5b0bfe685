"""A snake at a URL, as a player in a game that we host."""

import asyncio
import json
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from dataclasses import dataclass
from time import monotonic
from typing import Any
from uuid import uuid4
from weakref import WeakKeyDictionary

import httpx2

from ..engine.checks import quoted
from ..engine.direction import DIRECTIONS, Direction
from ..engine.game import Game
from .writing import USUAL_TIMEOUT, Json, blank_request, fill_request

USUAL_MOVE_TIME = USUAL_TIMEOUT / 1000
GREETING_TIME = 10  # seconds for `GET /`, which may have to wake its server
LONGEST_ANSWER = 65_536  # bytes
LONGEST_SHOUT = 256

_MOVES = {way.name: way for way in DIRECTIONS}
# The snakes of a game share its first request, and note their shouts and latencies there.
_FIRST_REQUESTS: WeakKeyDictionary[Game, Json] = WeakKeyDictionary()


@dataclass(frozen=True)
class RemoteAnswer:
    seconds: float
    fields: Json
    fault: str = ""  # then it has no fields


def is_url(name: str) -> bool:
    return name.lower().startswith(("http://", "https://"))


def check_url(url: str) -> None:
    """Raises ValueError unless a snake answers there."""
    snake = RemoteSnake(url, GREETING_TIME)
    try:
        answer = snake.greet()
    finally:
        snake.close()
    if answer.fault:
        raise ValueError(f"No Battlesnake answers at {url}: GET / {answer.fault}.")
    if (version := answer.fields.get("apiversion")) not in ("1", 1):
        raise ValueError(f'{url} gives the apiversion {quoted(version)}, and only "1" is played.')


class RemoteSnake:
    """It plays one game at a time. `ask` every seat before waiting for any `answer`."""

    def __init__(self, url: str, move_time: float = USUAL_MOVE_TIME) -> None:
        self._url = url
        self._move_time = move_time
        self._loop: asyncio.AbstractEventLoop | None = None
        self._looks: Json | None = None
        self._asked: Future[RemoteAnswer]

    def greet(self) -> RemoteAnswer:
        return self._send("", None, GREETING_TIME).result()

    def begin(self, game: Game, seat: int, names: list[str]) -> None:
        if game not in _FIRST_REQUESTS:
            first = _FIRST_REQUESTS[game] = blank_request(game)
            first["game"] |= {"id": str(uuid4()), "timeout": round(1000 * self._move_time)}
            for entry, name in zip(first["board"]["snakes"], names, strict=True):
                # A rival's address may hold a secret.
                entry["name"] = entry["name"] if is_url(name) else name
        if self._looks is None:
            self._looks = self.greet().fields
        looks = self._entry(game, seat)["customizations"]
        looks |= {key: self._looks[key] for key in looks if isinstance(self._looks.get(key), str)}
        self._post("start", game, seat).result()

    def ask(self, game: Game, seat: int) -> None:
        self._asked = self._post("move", game, seat)

    def answer(self, game: Game, seat: int) -> Direction | None:
        """After a late or bad answer, a snake goes on as it was heading: at the start, up."""
        answer = self._asked.result()
        move, shout = answer.fields.get("move"), answer.fields.get("shout")
        self._entry(game, seat).update(
            latency=str(round(1000 * answer.seconds)),
            shout=shout[:LONGEST_SHOUT] if isinstance(shout, str) else "",
        )
        if isinstance(move, str) and move in _MOVES:
            return _MOVES[move]
        fault = answer.fault or f"gave the move {quoted(move)}"
        print(f"/move {fault}, so the snake goes on {game.snakes[seat].direction}")
        return None

    def end(self, game: Game, seat: int) -> None:
        if game in _FIRST_REQUESTS:
            self._post("end", game, seat).result()

    def close(self) -> None:
        if self._loop:
            self._run(self._client.aclose()).result()
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()
            self._loop = None

    def _entry(self, game: Game, seat: int) -> Json:
        entry: Json = _FIRST_REQUESTS[game]["board"]["snakes"][seat]
        return entry

    def _post(self, path: str, game: Game, seat: int) -> Future[RemoteAnswer]:
        body = json.dumps(fill_request(_FIRST_REQUESTS[game], game, seat), separators=(",", ":"))
        return self._send(path, body, self._move_time)

    def _send(self, path: str, body: str | None, seconds: float) -> Future[RemoteAnswer]:
        if not self._loop:
            headers = {"Content-Type": "application/json", "Accept-Encoding": "identity"}
            self._client = httpx2.AsyncClient(headers=headers, timeout=None, trust_env=False)
            self._loop = asyncio.new_event_loop()
            self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
            self._thread.start()
        return self._run(self._exchange(path, body, seconds))

    def _run(self, work: Coroutine[None, None, Any]) -> Future[Any]:
        assert self._loop
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    async def _exchange(self, path: str, body: str | None, seconds: float) -> RemoteAnswer:
        """The time is for the whole round trip, however the answer trickles in."""
        started = monotonic()
        try:
            async with asyncio.timeout(seconds):
                fields = await self._fetch(path, body)
        except TimeoutError:
            return RemoteAnswer(seconds, {}, f"took more than {seconds:g} s")
        except httpx2.ConnectError as error:
            return RemoteAnswer(0, {}, f"could not connect ({error})")
        except (httpx2.HTTPError, httpx2.InvalidURL, ValueError) as error:
            return RemoteAnswer(monotonic() - started, {}, f"failed: {str(error) or 'no answer'}")
        return RemoteAnswer(monotonic() - started, fields)

    async def _fetch(self, path: str, body: str | None) -> Json:
        url = httpx2.URL(self._url)
        if not url.host or not 0 <= (url.port or 0) < 2**16:
            raise ValueError("the address has no host, or a wrong port")
        url = url.copy_with(path=f"{url.path.rstrip('/')}/{path}") if path else url
        data = b""
        async with self._client.stream("POST" if body else "GET", url, content=body) as response:
            async for chunk in response.aiter_raw():
                data += chunk
                if len(data) > LONGEST_ANSWER:
                    raise ValueError(f"the answer is longer than {LONGEST_ANSWER:,} bytes")
        if response.status_code != httpx2.codes.OK:
            said = f" {quoted(data.decode(errors='replace'))}" if data else ""
            raise ValueError(f"status {response.status_code}{said}")
        try:
            fields = json.loads(data)
        except (ValueError, RecursionError):
            fields = None
        if not isinstance(fields, dict):
            raise ValueError("the answer is not a JSON object")
        return fields
