"""The web application that answers requests for the site's files."""

from collections.abc import Mapping
from functools import cache
from pathlib import PurePosixPath

from deflate import gzip_compress
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ..mods.watched import WatchedMods
from ..site.build import ROOT_FILES
from ..site.link_preview import at_address
from ..site.policy import HEADER_POLICY, rooms_header_policy
from .addresses import requested_host, site_address
from .mod_routes import mod_routes

# Not `mimetypes`: it trusts the Windows registry, where .js is often text/plain.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mpy": "application/x-micropython",
    ".pack": "application/x-micropython",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}

SECURITY_HEADERS = {
    "Content-Security-Policy": HEADER_POLICY,
    "X-Content-Type-Options": "nosniff",
}


def create_app(site: Mapping[str, bytes], mods: WatchedMods | None = None) -> Starlette:
    return Starlette(routes=[*mod_routes(mods), site_route(site)])


def site_route(site: Mapping[str, bytes], *, rooms: bool = False) -> Route:
    """Serves `site` from memory, so that no request can reach the disk."""

    async def send_file(request: Request) -> Response:
        path = request.path_params["path"] or "index.html"
        if path not in site:
            raise HTTPException(404, headers=SECURITY_HEADERS)
        caching = "no-cache" if path in ROOT_FILES else "public, max-age=31536000, immutable"
        headers = {**SECURITY_HEADERS, "Cache-Control": caching, "Vary": "Accept-Encoding"}
        if rooms:
            headers["Content-Security-Policy"] = rooms_header_policy(requested_host(request))
        content, address = site[path], None
        if rooms and path == "index.html":
            address = site_address(request, listens_everywhere=False)
            content = at_address(content, address) if address else content
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            # Anyone can make up a Host, so a page that names one is not kept.
            content = bytes(gzip_compress(content)) if address else _compressed(content)
            headers["Content-Encoding"] = "gzip"
        media_type = MEDIA_TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
        return Response(content, media_type=media_type, headers=headers)

    return Route("/{path:path}", send_file)


@cache
def _compressed(content: bytes) -> bytes:
    """Once for each file. Doing it for each request would hold up every first load."""
    return bytes(gzip_compress(content, 12))  # 4% smaller than the standard library's best
