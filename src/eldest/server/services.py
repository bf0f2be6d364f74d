"""What the routes of one running server share."""

from collections.abc import Sequence
from typing import Any, TypeVar, cast

from starlette.requests import HTTPConnection

from eldest.server.live.room import Json
from eldest.server.live.rooms import Rooms
from eldest.server.pool import Pool
from eldest.server.rates import Connections, Rate
from eldest.server.settings import Settings
from eldest.server.storage.store import Store

R = TypeVar("R", bound=Rooms[Any])


class Services:
    def __init__(self, settings: Settings, store: Store, kinds: Sequence[type[Rooms[Any]]]) -> None:
        self.settings = settings
        self.store = store
        self.pool = Pool(settings.workers)
        self.connections = Connections(settings.limits)
        most = settings.limits.costly_per_minute
        self.costly = Rate(most, 60, f"Too many requests of this kind: the limit is {most} a minute.")
        self._rooms = {kind: kind(self) for kind in kinds}

    def rooms(self, kind: type[R]) -> R:
        return cast(R, self._rooms[kind])

    def start(self) -> None:
        self.store.feed.start(self._hear)
        for rooms in self._rooms.values():
            rooms.start()

    def _hear(self, news: Json | None) -> None:
        for rooms in self._rooms.values():
            if not rooms.closing:
                rooms.hear(news)

    def wind_down(self) -> None:
        for rooms in self._rooms.values():
            rooms.wind_down()

    async def close(self) -> None:
        for rooms in self._rooms.values():
            await rooms.close()
        self.pool.close()
        await self.store.close()


def services_of(connection: HTTPConnection) -> Services:
    return cast(Services, connection.app.state.services)
