"""The service's platform on a server.

The service is synchronous, and runs on the event loop inside `greenback.with_portal_run_sync`. Wherever it has to
wait, `await_` lets the loop go on with other requests. So there are no threads for it to be safe against.
"""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from typing import Any, TypeVar
from weakref import WeakKeyDictionary, WeakValueDictionary

from greenback import await_

from eldest.messages import Message
from eldest.server.addresses import invitation_address
from eldest.server.pool import Pool
from eldest.server.rates import Connections, Rate
from eldest.server.settings import Settings
from eldest.server.storage.store import SqlStore
from eldest.server.storage.transactions import deadline, within_deadline
from eldest.service.documents import Documents
from eldest.service.opened import Opened
from eldest.service.platform import Platform, Quota, Reach
from eldest.service.refusals import Unavailable
from eldest.service.shapes import Json

T = TypeVar("T")

_OPEN_SECONDS = 24 * 3600
_LONGEST_WAIT = 25


class _BlockingStore:
    def __init__(self, store: SqlStore) -> None:
        self._store = store

    def create(self, kind: str, id: str, header: Json, entries: list[Json]) -> bool:
        return await_(self._store.create(kind, id, header, entries))

    def header(self, kind: str, id: str) -> Json | None:
        return await_(self._store.header(kind, id))

    def entries_after(self, id: str, revision: int) -> list[Json] | None:
        return await_(self._store.entries_after(id, revision))

    def append(self, id: str, after: int, entry: Json) -> bool:
        return await_(self._store.append(id, after, entry))

    def delete(self, id: str) -> None:
        await_(self._store.delete(id))


class ServerPlatform(Platform):
    on_change: Callable[[Documents[Any], Opened[Any]], None]
    on_presence: Callable[[Opened[Any], bool], None]

    def __init__(self, settings: Settings, store: SqlStore) -> None:
        limits = settings.limits
        super().__init__(
            _BlockingStore(store),
            bots=settings.bots,
            think_seconds=settings.think_seconds,
            seed=settings.seed,
            most_changes=limits.changes_per_table,
            most_followers=limits.watchers_per_table,
            host_away_seconds=settings.host_away_seconds,
        )
        self.settings = settings
        self.sql = store
        self.pool = Pool(settings.workers)
        self.connections = Connections(limits)
        self.closing = False
        costly, chat = limits.costly_per_minute, limits.chat_per_minute
        self._quotas = {
            "costly": Rate(costly, 60, Message("service-too-many-costly", most=costly)),
            "chat": Rate(chat, 60, Message("service-too-much-chat", most=chat)),
        }
        self._creations: dict[str, Rate] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._next_changes: WeakKeyDictionary[Opened[Any], asyncio.Event] = WeakKeyDictionary()

    def address(self) -> tuple[str, Reach]:
        return self.aside(lambda: invitation_address(self.settings))

    def limits(self) -> dict[str, int]:
        return asdict(self.settings.limits)

    def allowance(self, seconds: float) -> float:
        return self.pool.allowance(seconds)

    def run(self, function: Callable[..., T], *args: Any, urgent: bool = False) -> T:
        return await_(self.pool.run(function, *args, urgent=urgent))

    def think(self, function: Callable[..., T], *args: Any) -> T:
        return await_(self.pool.think(function, *args, seconds=self.think_seconds))

    def aside(self, function: Callable[[], T]) -> T:
        began = time.monotonic()
        result = await_(asyncio.to_thread(function))
        if (due := deadline.get()) is not None:
            # The deadline is the database's, which is not to blame for this.
            deadline.set(due + time.monotonic() - began)
        return result

    def spend(self, quota: Quota, client: str) -> None:
        self._quotas[quota].spend(client)

    def admit(self, kind: str, client: str) -> None:
        hourly, most = self.settings.limits.new_tables_per_hour, self.settings.limits.open_tables
        if kind not in self._creations:
            self._creations[kind] = Rate(
                hourly, 3600, Message("service-too-many-new", kind=kind, most=hourly)
            )
        self._creations[kind].spend(client)
        if await_(self.sql.count_open(kind, time.time() - _OPEN_SECONDS)) >= most:
            raise Unavailable(Message("service-too-many-open", kind=kind, most=most))

    @contextmanager
    def locked(self, id: str) -> Iterator[None]:
        """Waiting for the lock and all that is done under it share one deadline, or a queue would add them up."""
        lock = self._locks.setdefault(id, asyncio.Lock())
        outer = deadline.set(self.sql.transactions.due())
        try:
            await_(within_deadline(lock.acquire(), self.sql.transactions.due()))
            try:
                yield
            finally:
                lock.release()
        finally:
            deadline.reset(outer)

    def is_locked(self, id: str) -> bool:
        return id in self._locks

    def wait_while(self, opened: Opened[Any], unchanged: Callable[[], bool], client: str) -> None:
        due = time.monotonic() + _LONGEST_WAIT
        with self.connections.held_by(client):
            while unchanged() and not self.closing and time.monotonic() < due:
                await_(self.next_change(opened, due - time.monotonic()))

    async def next_change(self, opened: Opened[Any], seconds: float) -> None:
        """Wait until the document changes, or for that long."""
        opened.last_used = self.now()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._next_changes.setdefault(opened, asyncio.Event()).wait()

    def confirm_presence(self) -> None:
        if not await_(self.sql.feed.confirm()):
            raise Unavailable(Message("service-presence-unknown"))

    def changed(self, documents: Documents[Any], opened: Opened[Any]) -> None:
        if (awaited := self._next_changes.pop(opened, None)) is not None:
            awaited.set()
        self.on_change(documents, opened)

    def presence_changed(self, opened: Opened[Any], ask: bool = False) -> None:
        self.on_presence(opened, ask)

    def wind_down(self) -> None:
        """Answer the requests that are waiting for a change, so that the server can stop."""
        self.closing = True
        for awaited in self._next_changes.values():
            awaited.set()
