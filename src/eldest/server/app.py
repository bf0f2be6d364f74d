"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI

import eldest
from eldest.server.answers import REFUSALS, answer_failures
from eldest.server.guard import Guard
from eldest.server.live.rooms import Rooms
from eldest.server.routes import (
    about,
    combinations,
    counter,
    melds,
    messages,
    play,
    review,
    rules,
    seats,
    sheets,
    tables,
)
from eldest.server.services import Services
from eldest.server.settings import Settings
from eldest.server.sheets import Sheets
from eldest.server.static import page
from eldest.server.storage.database import open_database
from eldest.server.storage.store import Store
from eldest.server.tables.hall import Hall
from eldest.server.thinking import check_hosts_bots

# Routes are tried in order, so the busiest come first.
ROUTERS = [
    play.router,
    tables.router,
    seats.router,
    about.router,
    rules.router,
    sheets.router,
    counter.router,
    melds.router,
    combinations.router,
    review.router,
    messages.router,
]

KINDS: list[type[Rooms[Any]]] = [
    Hall,
    Sheets,
]

_DESCRIPTION = (
    "Card tables for people and bots. To have changes pushed, open a WebSocket to `/api/tables/{id}/live` "
    'and send `{"token": "…"}`, or `{}` to watch: each change comes as `{"type": "state", "state": {…}}`.'
)


def create_app(settings: Settings | None = None) -> FastAPI:
    """The ASGI application. It opens the database now, so that a bad setting fails at once."""
    settings = settings or Settings()
    check_hosts_bots(settings.bots)
    services = Services(settings, Store(open_database(settings.db)), KINDS)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        services.start()
        try:
            yield
        finally:
            await services.close()

    # FastAPI's own documentation pages load scripts from another host.
    app = FastAPI(
        title="Eldest",
        version=eldest.__version__,
        description=_DESCRIPTION,
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        redirect_slashes=False,
        responses=REFUSALS,
    )
    app.state.services = services
    for router in ROUTERS:
        app.include_router(router)
    app.router.default = page()
    answer_failures(app)
    app.add_middleware(Guard, settings=settings)
    return app
