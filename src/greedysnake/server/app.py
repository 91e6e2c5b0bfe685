"""The web application that answers requests for the site's files."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from .policy import HEADER_POLICY
from .site import ROOT_FILES

# Not `mimetypes`: it trusts the Windows registry, where .js is often text/plain.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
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


def create_app(site: Mapping[str, bytes]) -> Starlette:
    """Serves `site` from memory, so that no request can reach the disk."""

    async def send_file(request: Request) -> Response:
        path = request.path_params["path"] or "index.html"
        if path not in site:
            raise HTTPException(404, headers=SECURITY_HEADERS)
        caching = "no-cache" if path in ROOT_FILES else "public, max-age=31536000, immutable"
        return Response(
            site[path],
            media_type=MEDIA_TYPES.get(PurePosixPath(path).suffix, "application/octet-stream"),
            headers={**SECURITY_HEADERS, "Cache-Control": caching},
        )

    return Starlette(
        routes=[Route("/{path:path}", send_file)],
        middleware=[Middleware(GZipMiddleware, compresslevel=6)],
    )
