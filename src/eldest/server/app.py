"""Puts the server together."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import cache

from greenback import with_portal_run_sync
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import Receive, Scope, Send

from eldest import EldestError, bots
from eldest.server.catalogues import read_catalogue
from eldest.server.guard import Guard
from eldest.server.openapi import describe
from eldest.server.rates import client_of
from eldest.server.responses import answer_failure, http_response
from eldest.server.runtime import Runtime
from eldest.server.settings import CannotServe, Settings
from eldest.server.sockets import serve_follower
from eldest.server.static import page
from eldest.server.storage.database import open_database
from eldest.server.storage.store import SqlStore
from eldest.service import requests
from eldest.service.api import Service
from eldest.service.fields import NAME_LENGTH


class _Api:
    """Hands a request to the service."""

    def __init__(self, service: Service) -> None:
        self._service = service

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        target = b"?".join((scope["raw_path"], scope["query_string"])).decode("latin-1")
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        # The guard has read, and limited, the body of any other method.
        body = b"" if scope["method"] in ("GET", "HEAD") else await Request(scope, receive).body()
        request = requests.Request(scope["method"], target, headers, body, client_of(scope))
        await http_response(await with_portal_run_sync(self._service.handle, request))(scope, receive, send)


def _check_bots(hosts_bots: Mapping[str, str]) -> None:
    """Make each once, so that a mistake shows at the start and not in mid-match."""
    for name, spec in hosts_bots.items():
        if name == "human" or not name.isprintable() or not 0 < len(name) <= NAME_LENGTH:
            raise CannotServe(f"A bot needs a name of up to {NAME_LENGTH} letters, not {name!r}.")
        try:
            bots.from_spec(spec, 0)
        except EldestError as error:
            raise CannotServe(f"Cannot offer the bot {name!r}: {error}") from None


def create_app(settings: Settings | None = None) -> Starlette:
    """The ASGI application. It opens the database now, so that a bad setting fails at once."""
    settings = settings or Settings()
    _check_bots(settings.bots)
    runtime = Runtime(settings, SqlStore(open_database(settings.db), settings.database_seconds))
    api, routes = _Api(runtime.service), runtime.service.load_routes()
    description = cache(lambda: describe(routes))

    def openapi(request: Request) -> Response:
        return JSONResponse(description())

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        runtime.start()
        try:
            yield
        finally:
            await runtime.close()

    app = Starlette(
        routes=[
            Route("/api/{path:path}", api),
            WebSocketRoute("/api/{path:path}", serve_follower),
            Route("/healthz", api),
            Route("/openapi.json", openapi),
            Route("/messages/{language}.ftl", read_catalogue),
        ],
        middleware=[Middleware(Guard, settings=settings)],
        exception_handlers={HTTPException: answer_failure, Exception: answer_failure},
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    app.router.default = page()
    app.state.runtime = runtime
    return app
