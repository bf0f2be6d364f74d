"""How a server hears of what other servers on the same database have done."""

import asyncio
import json
import logging
import threading
import time
from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import Connection, Engine, text

from eldest.server.storage.database import reason
from eldest.server.storage.transactions import Cutter
from eldest.service.tokens import new_id

log = logging.getLogger("eldest.server")

News = dict[str, Any]
"""Has the `id` of a document and the `server` that it comes from."""

_HEARTBEAT_SECONDS = 1
_PATIENCE_SECONDS = 4
_CHANNEL = "eldest"
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', news) FROM unnest(CAST(:news AS text[])) AS news")


class Feed:
    """Listens in a thread, and calls `hear` on the event loop: with news, or None if some may be missed."""

    carries_news = False
    """Whether servers can tell each other things, or can only notice that the database has changed."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._server = new_id()
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None
        self.listening_since = float("inf")
        self.confirmed_at = float("-inf")
        """By `time.monotonic`: all news between these two times has been heard."""

    def start(self, hear: Callable[[News | None], None]) -> None:
        loop = asyncio.get_running_loop()

        def listen() -> None:
            while not self._stopping.is_set():
                try:
                    self._listen(lambda news: loop.call_soon_threadsafe(hear, news))
                except Exception as error:
                    if self.listening_since <= self.confirmed_at:
                        log.warning(
                            "News of the other servers has stopped; listening again: %s", reason(error)
                        )
                    self.listening_since = float("inf")
                    self._stopping.wait(1)

        self._thread = threading.Thread(target=listen, name="eldest-feed", daemon=True)
        self._thread.start()

    async def stop(self) -> None:
        self._stopping.set()
        if self._thread is not None:
            await asyncio.to_thread(self._thread.join, 2)

    async def confirm(self) -> bool:
        """Whether all news up to now has been heard, once that is known."""
        asked = time.monotonic()
        # After a gap, the others need a moment to say again who is connected to them.
        while self.carries_news and self.confirmed_at < max(asked, self.listening_since + _HEARTBEAT_SECONDS):
            if time.monotonic() > asked + _HEARTBEAT_SECONDS + _PATIENCE_SECONDS:
                return False
            await asyncio.sleep(0.05)
        return True

    def send(self, connection: Connection, news: Sequence[News]) -> None:
        """Tell the others when this transaction commits."""

    def _listen(self, hear: Callable[[News | None], object]) -> None:
        raise NotImplementedError


class PostgresFeed(Feed):
    carries_news = True

    def send(self, connection: Connection, news: Sequence[News]) -> None:
        if news:
            connection.execute(
                _NOTIFY, {"news": [json.dumps({**item, "server": self._server}) for item in news]}
            )

    def _listen(self, hear: Callable[[News | None], object]) -> None:
        import psycopg

        args, options = self._engine.dialect.create_connect_args(self._engine.url)
        with psycopg.connect(*args, **options, autocommit=True) as connection:

            def listen_again() -> float:
                """It changes nothing after the first time, but its answer shows that the link still works."""
                sent, cutter = time.monotonic(), Cutter()
                timer = threading.Timer(_PATIENCE_SECONDS, cutter.cut)
                timer.daemon = True
                with cutter.holding(connection):
                    timer.start()
                    try:
                        connection.execute(f"LISTEN {_CHANNEL}")
                    finally:
                        timer.cancel()
                return sent

            sent = self.listening_since = listen_again()
            hear(None)
            while not self._stopping.is_set():
                for notice in connection.notifies(timeout=0.25):
                    news = json.loads(notice.payload)
                    if news["server"] != self._server:
                        hear(news)
                self.confirmed_at = sent
                if time.monotonic() > sent + _HEARTBEAT_SECONDS:
                    sent = listen_again()


class SqliteFeed(Feed):
    """SQLite is for one server, but someone may well start Eldest twice, so look for changes each second."""

    def _listen(self, hear: Callable[[News | None], object]) -> None:
        with self._engine.connect() as connection:
            seen = None
            while not self._stopping.wait(1):
                version = connection.exec_driver_sql("PRAGMA data_version").scalar()
                if version != seen:
                    seen = version
                    hear(None)


def feed_for(engine: Engine) -> Feed:
    return SqliteFeed(engine) if engine.dialect.name == "sqlite" else PostgresFeed(engine)
