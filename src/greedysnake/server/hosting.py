"""The web application of `greedysnake host`: the site, and rooms to play in."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from ..mods.watched import WatchedMods
from ..play.online.protocol import is_code
from ..site.build import build_site
from .addresses import address_group, is_own_origin
from .app import site_route
from .boards.routes import Boards
from .database import IN_MEMORY, Database, DatabaseError
from .invites import invite_routes
from .joining import joining_routes
from .mod_routes import mod_routes
from .rooms.client_socket import serve_client
from .rooms.directory import Attempt, Directory
from .rooms.limits import ConnectionLimiter, Limits
from .rooms.room import Room

_ATTEMPTS = {"free": Attempt.FREE, "take-over": Attempt.TAKE_OVER}


class HostApp(Starlette):
    limits: Limits
    database: Database
    directory: Directory
    limiter: ConnectionLimiter


def create_host_app(
    limits: Limits | None = None,
    *,
    database: Database | None = None,
    site: Mapping[str, bytes] | None = None,
    listens_everywhere: bool = False,
    new_room: Callable[[], Room] = Room,
    mods: WatchedMods | None = None,
) -> HostApp:
    limits, database = limits or Limits(), database or Database(IN_MEMORY)
    site = build_site(rooms=True, watched=bool(mods)) if site is None else site
    directory, limiter = Directory(limits, database, new_room), ConnectionLimiter(limits)

    async def connect(socket: WebSocket) -> None:
        code = socket.path_params["code"]
        attempt = _ATTEMPTS.get(socket.headers.get("Greedysnake-Attempt", ""), Attempt.LAST)
        if is_code(code) and is_own_origin(socket) and await directory.answers_for(code, attempt):
            address = address_group(socket.client.host if socket.client else "")
            await socket.accept()
            await serve_client(socket.scope["link"], code, address, limiter, directory)
        else:
            await socket.close()  # before the handshake, so the answer is 403 and nginx moves on

    async def report_health(_request: Request) -> Response:
        """Without its database a server still plays, so nothing should restart or avoid it."""
        with suppress(DatabaseError):
            await database.read(lambda _connection: None)
        text = (
            "not saving: the database is full or cannot be reached\n"
            if database.trouble
            else "ok\n"
        )
        text, status = ("closing\n", 503) if directory.closing else (text, 200)
        return PlainTextResponse(text, status, headers={"Cache-Control": "no-store"})

    app = HostApp(
        routes=[
            WebSocketRoute("/rooms/{code}/socket", connect),
            *invite_routes(listens_everywhere=listens_everywhere),
            *joining_routes(database, limits),
            *Boards(database).routes(),
            Route("/health", report_health),
            *mod_routes(mods),
            site_route(site, rooms=True),
        ],
        lifespan=lambda _app: directory.serving(),
    )
    app.limits, app.directory, app.limiter = limits, directory, limiter
    app.database = database
    return app
