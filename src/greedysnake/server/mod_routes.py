"""What a page with mods asks of the server that watches their files."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from ..mods.watched import WatchedMods
from .addresses import is_own_origin

_FRESH = {"Cache-Control": "no-store"}
_LONGEST_FAULT = 500


def mod_routes(mods: WatchedMods | None) -> list[Route]:
    if mods is None:
        return []

    async def sources(_request: Request) -> Response:
        return JSONResponse(mods.sources(), headers=_FRESH)

    async def status(_request: Request) -> Response:
        return JSONResponse(mods.status(), headers=_FRESH)

    async def take_fault(request: Request) -> Response:
        if not is_own_origin(request):
            return Response(status_code=403)
        mods.tell(request.query_params.get("text", "")[:_LONGEST_FAULT] + " (in a page)")
        return Response(status_code=204)

    return [
        Route("/mods/sources", sources),
        Route("/mods/status", status),
        Route("/mods/fault", take_fault, methods=["POST"]),
    ]
