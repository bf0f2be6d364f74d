"""One running server: its service, and all that it does unasked."""

import asyncio
import logging
import time
from typing import Any

from greenback import with_portal_run_sync

from eldest.server import routes
from eldest.server.peers import Peers
from eldest.server.platform import ServerPlatform
from eldest.server.settings import Settings
from eldest.server.storage.feed import News
from eldest.server.storage.store import SqlStore
from eldest.server.tasks import Tasks
from eldest.service.api import Service
from eldest.service.bots import warm_up
from eldest.service.documents import Documents
from eldest.service.opened import Opened
from eldest.service.refusals import Conflict, Missing, Unavailable

log = logging.getLogger("eldest.server")

_SILENT_SWEEPS = 3
_SWEEPS_TO_FORGET = 100


class Runtime:
    def __init__(self, settings: Settings, store: SqlStore) -> None:
        self.settings = settings
        self.store = store
        self.platform = ServerPlatform(settings, store)
        self.service = Service(self.platform, routes.routes)
        self._tasks = Tasks()
        self._peers = Peers(self.service, store, self._tasks, _SILENT_SWEEPS * settings.sweep_seconds)
        self._attended: set[Opened[Any]] = set()
        self._rested_at: dict[str, int] = {}
        self.platform.on_change = self._changed
        self.platform.on_presence = self._peers.announce

    def start(self) -> None:
        self.store.feed.start(self._hear)
        self._tasks.spawn(self._keep_house())
        if self.settings.warm_up:
            self._tasks.spawn(self.platform.pool.run(warm_up))

    async def close(self) -> None:
        self.platform.wind_down()
        await self._tasks.cancel()
        self.platform.pool.close()
        await self.store.close()

    def _hear(self, news: News | None) -> None:
        if not self.platform.closing:
            self._peers.hear(news)

    # Bots and timers.

    def _changed(self, documents: Documents[Any], opened: Opened[Any]) -> None:
        if not documents.holds(opened):
            self._rested_at.pop(opened.id, None)
        elif opened not in self._attended and documents.duty(opened):
            self._attended.add(opened)
            self._tasks.spawn(self._attend(documents, opened))

    async def _attend(self, documents: Documents[Any], opened: Opened[Any]) -> None:
        """Do each duty as it falls due. If two servers do the same one, the database takes only the first."""
        try:
            while documents.holds(opened) and not self.platform.closing and (duty := documents.duty(opened)):
                # The server that made the last change has the first chance, to save thinking twice.
                courtesy = 0 if opened.changed_here or opened.updated < self.platform.started else 1
                wait = duty.due + courtesy * self.settings.sweep_seconds - time.time()
                if wait > 0 and (duty.bot is None or courtesy):
                    await self.platform.next_change(opened, wait)
                    continue
                try:
                    await with_portal_run_sync(documents.perform, opened, duty)
                except Unavailable:
                    await asyncio.sleep(1)
        finally:
            self._attended.discard(opened)

    # Housekeeping.

    async def _keep_house(self) -> None:
        # At the start, resume everything. Later, only what another server seems to have left.
        neglected_for, sweeps = 0.0, 0
        while True:
            try:
                if self.settings.forget_after_days and sweeps % _SWEEPS_TO_FORGET == 0:
                    await self.store.delete_idle(time.time() - self.settings.forget_after_days * 24 * 3600)
                for documents in self.service.kinds.values():
                    await self._resume(documents, time.time() - neglected_for)
                neglected_for = _SILENT_SWEEPS * self.settings.sweep_seconds
                await self._sweep()
            except Unavailable:
                pass
            except Exception:
                log.exception("Housekeeping failed.")
            sweeps += 1
            await asyncio.sleep(self.settings.sweep_seconds)

    async def _resume(self, documents: Documents[Any], before: float) -> None:
        for id in await self.store.restless(documents.kind, before):
            if id not in documents.in_memory:
                try:
                    await with_portal_run_sync(documents.read, id)
                except (Conflict, Missing):
                    unreadable = await self.store.revisions([id])
                    await self.store.put_to_rest([(id, revision, False) for revision in unreadable.values()])

    async def _sweep(self) -> None:
        now = time.time()
        resting = []
        for documents, opened in self.service.in_memory():
            self._peers.renew_presence(documents, opened)
            if documents.duty(opened) or self.platform.is_locked(opened.id):
                continue
            if self._rested_at.get(opened.id) != opened.revision:
                # A table in full swing would only be woken again by its next move.
                if now - opened.last_used > self.settings.sweep_seconds:
                    resting.append((opened.id, opened.revision, opened.document.finished))
            elif not opened.followers and now - opened.last_used > self.settings.idle_seconds:
                documents.drop(opened)
        if resting:
            await self.store.put_to_rest(resting)
            self._rested_at.update((id, revision) for id, revision, _ in resting)
        if self.store.feed.carries_news:
            await self._peers.refresh_all()  # In case news was lost, or acting on it failed.
