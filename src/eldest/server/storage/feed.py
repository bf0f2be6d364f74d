"""How a server hears of what other servers on the same database have done."""

import asyncio
import json
import logging
import threading
from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import Connection, Engine, text

from eldest.server.tokens import new_id

log = logging.getLogger("eldest.server")

News = dict[str, Any]
"""Has the `id` of a document and the `server` that it comes from."""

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

    def start(self, hear: Callable[[News | None], None]) -> None:
        loop = asyncio.get_running_loop()

        def listen() -> None:
            while not self._stopping.is_set():
                try:
                    self._listen(lambda news: loop.call_soon_threadsafe(hear, news))
                except Exception as error:
                    log.debug("The change feed was lost: %s", error)
                    self._stopping.wait(1)

        self._thread = threading.Thread(target=listen, name="eldest-feed", daemon=True)
        self._thread.start()

    async def stop(self) -> None:
        self._stopping.set()
        if self._thread is not None:
            await asyncio.to_thread(self._thread.join, 2)

    def send(self, connection: Connection, news: Sequence[News]) -> None:
        """Tell the others when this transaction commits."""

    def _listen(self, hear: Callable[[News | None], object]) -> None:
        raise NotImplementedError


class PostgresFeed(Feed):
    carries_news = True

    def send(self, connection: Connection, news: Sequence[News]) -> None:
        connection.execute(_NOTIFY, {"news": [json.dumps({**item, "server": self._server}) for item in news]})

    def _listen(self, hear: Callable[[News | None], object]) -> None:
        import psycopg

        args, options = self._engine.dialect.create_connect_args(self._engine.url)
        with psycopg.connect(*args, **options, autocommit=True) as connection:
            connection.execute(f"LISTEN {_CHANNEL}")
            hear(None)
            while not self._stopping.is_set():
                for notice in connection.notifies(timeout=0.25):
                    news = json.loads(notice.payload)
                    if news["server"] != self._server:
                        hear(news)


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
