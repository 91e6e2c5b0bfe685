"""A room's link and QR code. They are made from the code alone, so they say nothing of the room."""

import asyncio
import io
import time

import segno
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from ..play.online.protocol import is_code
from .addresses import site_address
from .app import SECURITY_HEADERS

_HEADERS = {**SECURITY_HEADERS, "Cache-Control": "no-store"}
_REST_FOR_WORK = 9


def invite_routes(*, listens_everywhere: bool) -> list[Route]:
    drawing = asyncio.Lock()

    def link_for(request: Request) -> str:
        code = request.path_params["code"]
        if not is_code(code):
            raise HTTPException(404, headers=_HEADERS)
        address = site_address(request, listens_everywhere=listens_everywhere)
        if address is None:
            raise HTTPException(400, headers=_HEADERS)
        return f"{address}#online={code}"

    async def send_link(request: Request) -> Response:
        return JSONResponse({"link": link_for(request)}, headers=_HEADERS)

    async def send_qr_code(request: Request) -> Response:
        link = link_for(request)
        # Drawing takes milliseconds from the rooms, so it rests between pictures.
        async with drawing:
            started = time.thread_time()
            picture = _qr_code(link)
            await asyncio.sleep((time.thread_time() - started) * _REST_FOR_WORK)
        return Response(picture, media_type="image/svg+xml", headers=_HEADERS)

    return [Route("/rooms/{code}/invite", send_link), Route("/rooms/{code}/qr.svg", send_qr_code)]


def _qr_code(link: str) -> bytes:
    """With one mask: trying all eight is most of the work."""
    image = io.BytesIO()
    segno.make_qr(link, mask=2).save(image, kind="svg", scale=6, light="white")
    return image.getvalue()
