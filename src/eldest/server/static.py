"""Serves the page."""

import mimetypes
from pathlib import Path
from urllib.parse import urlsplit

from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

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


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if "location" in response.headers:
            # From /rules to /rules/. Behind a proxy the server may not know its own address.
            folder = urlsplit(response.headers["location"])
            query = f"?{folder.query}" if folder.query else ""
            response.headers["location"] = f"./{folder.path.rstrip('/').rpartition('/')[2]}/{query}"
        return response


def page(folder: Path = WEB) -> ASGIApp:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    files = GZipMiddleware(_Files(directory=folder, html=True, check_dir=False), compresslevel=4)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            return await send({"type": "websocket.close", "code": 1008})
        return await files(scope, receive, send)

    return serve
