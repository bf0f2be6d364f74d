"""Serves the page."""

import mimetypes
from pathlib import Path

from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from eldest.server.refusals import Missing

WEB = Path(__file__).parent.parent / "web"

# Windows takes these from its registry, where .js is often text/plain, and browsers then refuse a module.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


def page(folder: Path = WEB) -> ASGIApp:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    files = GZipMiddleware(StaticFiles(directory=folder, html=True, check_dir=False), compresslevel=4)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            return await send({"type": "websocket.close", "code": 1008})
        if scope["path"].startswith("/api/"):
            raise Missing("The API has no such route. /openapi.json lists them all.")
        return await files(scope, receive, send)

    return serve
