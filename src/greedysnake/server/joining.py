"""Ways into a room without its link: a join code, the list of rooms, and "Play now"."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from pydantic import BaseModel
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from ..play.online.protocol import is_code
from .addresses import address_group, is_own_origin
from .app import SECURITY_HEADERS
from .database import Database, DatabaseError
from .rooms import join_codes, listing
from .rooms.limits import Limits
from .rooms.member import RefusedError

MOST_BODY_BYTES = 1024
MOST_WAITING = 200  # requests, for their turn to write

Body = TypeVar("Body", bound=BaseModel)

_HEADERS = {**SECURITY_HEADERS, "Cache-Control": "no-store"}
_STATUSES = {
    "malformed": 400,
    "other-origin": 403,
    "locked": 403,
    "no-such-room": 404,
    "no-such-code": 404,
    "server-full": 429,
    "too-many-guesses": 429,
    "unavailable": 503,
}


class _Guess(BaseModel):
    join_code: str


class _Wish(BaseModel):
    avoid: str = ""  # the codes of rooms, such as those that removed the sender


def joining_routes(database: Database, limits: Limits) -> list[Route]:
    line, places = asyncio.Lock(), asyncio.Semaphore(MOST_WAITING)

    async def write(work: Callable[..., Any], *arguments: object) -> Any:
        """One at a time, so that no crowd of requests can keep rooms from being saved."""
        if places.locked():
            raise RefusedError("server-full")
        async with places, line:
            if database.trouble:
                raise DatabaseError(database.trouble)
            return await database.write(work, *arguments)

    async def issue_code(request: Request) -> dict[str, Any]:
        if not is_code(request.path_params["code"]):
            raise RefusedError("no-such-room")
        join_code, seconds = await write(join_codes.issue, request.path_params["code"])
        return {"join_code": join_code, "seconds": seconds}

    async def look_up(request: Request) -> dict[str, Any]:
        join_code = join_codes.as_issued((await _read(request, _Guess)).join_code)
        if code := join_code and await write(join_codes.look_up, join_code, _address(request)):
            return {"code": code}
        raise RefusedError("no-such-code")

    async def list_rooms(_request: Request) -> dict[str, Any]:
        return {"rooms": await database.read(listing.listed_rooms)}

    async def play_now(request: Request) -> dict[str, Any]:
        avoided = [code for code in (await _read(request, _Wish)).avoid.split() if is_code(code)]
        return {"code": await write(listing.play_now, _address(request), limits, avoided)}

    return [
        _route("POST", "/rooms/{code}/join-code", issue_code),
        _route("POST", "/rooms/join", look_up),
        _route("GET", "/rooms/listed", list_rooms),
        _route("POST", "/rooms/play-now", play_now),
    ]


def _route(method: str, path: str, answer: Callable[[Request], Awaitable[object]]) -> Route:
    async def respond(request: Request) -> Response:
        try:
            if not is_own_origin(request):
                return _refusal("other-origin")
            return JSONResponse(await answer(request), headers=_HEADERS)
        except RefusedError as refusal:
            return _refusal(str(refusal))
        except join_codes.TooManyGuessesError as wait:
            return _refusal("too-many-guesses", seconds=wait.args[0])
        except DatabaseError:
            return _refusal("unavailable")

    return Route(path, respond, methods=[method])


def _refusal(error: str, **more: int) -> Response:
    return JSONResponse({"error": error, **more}, _STATUSES[error], _HEADERS)


def _address(request: Request) -> str:
    return address_group(request.client.host if request.client else "")


async def _read(request: Request, kind: type[Body]) -> Body:
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MOST_BODY_BYTES:
                raise RefusedError("malformed")
        return kind.model_validate_json(body or b"{}")
    except (ValueError, ClientDisconnect):
        raise RefusedError("malformed") from None
