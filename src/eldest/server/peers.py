"""Keeps this server in step with the others on its database: their changes, and who is connected to them."""

import time
from typing import Any

from eldest.server.storage.feed import News
from eldest.server.storage.store import SqlStore
from eldest.server.tasks import Tasks
from eldest.service.api import Service
from eldest.service.documents import Documents
from eldest.service.opened import Opened


class Peers:
    def __init__(self, service: Service, store: SqlStore, tasks: Tasks, silent_seconds: float) -> None:
        self._service = service
        self._store = store
        self._tasks = tasks
        self._silent_seconds = silent_seconds
        self._unannounced: dict[str, News] = {}

    def announce(self, opened: Opened[Any], ask: bool = False) -> None:
        """Tell the others who is connected here; with `ask`, have them answer in kind."""
        if self._store.feed.carries_news:
            if not self._unannounced:
                self._tasks.spawn(self._send_announcements())
            ask = ask or self._unannounced.get(opened.id, {}).get("ask", False)
            self._unannounced[opened.id] = {"id": opened.id, "present": opened.present_here(), "ask": ask}

    async def _send_announcements(self) -> None:
        news, self._unannounced = list(self._unannounced.values()), {}
        await self._store.announce(news)

    def hear(self, news: News | None) -> None:
        """None means that some may have been missed."""
        if news is None:
            self._tasks.spawn(self.refresh_all())
            for _, opened in self._service.in_memory():
                self.announce(opened, ask=True)
            return
        for documents in self._service.kinds.values():
            if news["id"] in documents.in_memory:
                self._take_in(documents, documents.in_memory[news["id"]], news)

    def _take_in(self, documents: Documents[Any], opened: Opened[Any], news: News) -> None:
        if news.get("revision", 0) > opened.revision or news.get("deleted"):
            self._tasks.call(documents.refresh, opened)
        if "present" in news:
            before = opened.present()
            opened.note_who_is_present(time.time())
            opened.elsewhere[news["server"]] = (time.monotonic(), news["present"])
            if opened.present() != before:
                documents.push(opened)
            if news["ask"] and opened.followers:
                self.announce(opened)

    async def refresh_all(self) -> None:
        if in_memory := self._service.in_memory():
            stored = await self._store.revisions([opened.id for _, opened in in_memory])
            for documents, opened in in_memory:
                if opened.id not in stored or stored[opened.id] > opened.revision:
                    self._tasks.call(documents.refresh, opened)

    def renew_presence(self, documents: Documents[Any], opened: Opened[Any]) -> None:
        """A server's silence counts only while this one is known to have been listening."""
        if opened.followers:
            self.announce(opened)
        feed = self._store.feed
        for server, (heard, there) in list(opened.elsewhere.items()):
            if feed.confirmed_at - max(heard, feed.listening_since) > self._silent_seconds:
                opened.note_who_is_present(time.time())
                del opened.elsewhere[server]
                if there:
                    documents.push(opened)
