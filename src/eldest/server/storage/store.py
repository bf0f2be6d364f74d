"""Reads and writes documents, off the event loop. A write has returned only once it is on disk."""

import asyncio
import json
import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, bindparam, func, insert, select, update
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from eldest.server.refusals import Unavailable
from eldest.server.storage.database import reason
from eldest.server.storage.feed import feed_for
from eldest.server.storage.schema import documents, entries

log = logging.getLogger("eldest.server")

T = TypeVar("T")
Json = dict[str, Any]

_AT_REVISION = (documents.c.id == bindparam("key")) & (documents.c.revision == bindparam("known"))
_UPDATE = update(documents).where(_AT_REVISION)
_ADD_ENTRY = insert(entries)
_ENTRIES_AFTER = (
    select(entries.c.body)
    .where(entries.c.document == bindparam("key"), entries.c.revision > bindparam("known"))
    .order_by(entries.c.revision)
)


@dataclass
class _Append:
    id: str
    after: int
    body: str
    stored: asyncio.Future[bool]


def _encode(data: Json) -> str:
    return json.dumps(data, separators=(",", ":"))


class Store:
    """Any failure of the database is raised as `Unavailable`."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writer = ThreadPoolExecutor(1, "eldest-write")
        self._readers = ThreadPoolExecutor(3, "eldest-read")
        self._appends: list[_Append] = []
        self._flushing: asyncio.Task[None] | None = None
        self._last_complaint = float("-inf")
        self.feed = feed_for(engine)

    async def create(self, kind: str, id: str, header: Json, first: Sequence[Json]) -> None:
        document = {"id": id, "kind": kind, "header": _encode(header), "revision": len(first)}
        document |= {"updated": time.time(), "finished": False, "at_rest": False}
        rows = [{"document": id, "revision": n, "body": _encode(entry)} for n, entry in enumerate(first, 1)]

        def write(connection: Connection) -> None:
            connection.execute(insert(documents), document)
            if rows:
                connection.execute(_ADD_ENTRY, rows)

        await self.write(write)

    async def append(self, id: str, after: int, entry: Json) -> bool:
        """Add an entry after revision `after`. False if another server got there first."""
        append = _Append(id, after, _encode(entry), asyncio.get_running_loop().create_future())
        self._appends.append(append)
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        return await asyncio.shield(append.stored)

    async def _flush(self) -> None:
        """All that arrived during one commit shares the next, so a slow disk does not cap the rate."""
        while self._appends:
            # In order of id, so that two servers' batches cannot deadlock.
            batch, self._appends = sorted(self._appends, key=lambda append: append.id), []
            try:
                outcomes = await self.write(self._write_batch, batch)
            except Exception as error:
                for append in batch:
                    append.stored.set_exception(error)
            else:
                for append, stored in zip(batch, outcomes, strict=True):
                    append.stored.set_result(stored)

    def _write_batch(self, connection: Connection, batch: list[_Append]) -> list[bool]:
        now = time.time()
        outcomes, rows = [], []
        for append in batch:
            revision = append.after + 1
            claim = {"key": append.id, "known": append.after, "revision": revision}
            stored = connection.execute(_UPDATE, {**claim, "updated": now, "at_rest": False}).rowcount == 1
            outcomes.append(stored)
            if stored:
                rows.append({"document": append.id, "revision": revision, "body": append.body})
        if rows:
            connection.execute(_ADD_ENTRY, rows)
            self.feed.send(connection, [{"id": row["document"], "revision": row["revision"]} for row in rows])
        return outcomes

    async def header(self, kind: str, id: str) -> Json | None:
        query = select(documents.c.header).where(documents.c.id == id, documents.c.kind == kind)
        found = await self.read(lambda connection: connection.scalar(query))
        return None if found is None else dict(json.loads(found))

    async def entries_after(self, id: str, revision: int) -> list[Json]:
        def read(connection: Connection) -> list[Json]:
            return [
                json.loads(body)
                for body in connection.scalars(_ENTRIES_AFTER, {"key": id, "known": revision})
            ]

        return await self.read(read)

    async def revisions(self, ids: Sequence[str]) -> dict[str, int]:
        def read(connection: Connection) -> dict[str, int]:
            query = select(documents.c.id, documents.c.revision)
            return {
                id: revision
                for start in range(0, len(ids), 500)
                for id, revision in connection.execute(
                    query.where(documents.c.id.in_(ids[start : start + 500]))
                )
            }

        return await self.read(read)

    async def put_to_rest(self, resting: Sequence[tuple[str, int, bool]]) -> None:
        """Note, for each (id, revision, finished), that nothing is due at that revision."""
        rows = [
            {"key": id, "known": revision, "finished": finished, "at_rest": True}
            for id, revision, finished in sorted(resting)
        ]
        await self.write(lambda connection: connection.execute(_UPDATE, rows))

    async def restless(self, kind: str, before: float) -> list[str]:
        """Documents last changed before that time, in which something may be due."""
        query = select(documents.c.id).where(
            documents.c.kind == kind,
            ~documents.c.at_rest,
            documents.c.updated < before,
        )
        return await self.read(lambda connection: list(connection.scalars(query)))

    async def count_open(self, kind: str, since: float) -> int:
        query = select(func.count()).where(
            documents.c.kind == kind,
            ~documents.c.finished,
            documents.c.updated > since,
        )
        return await self.read(lambda connection: connection.scalar(query) or 0)

    async def announce(self, news: Sequence[Json]) -> None:
        """Tell the other servers something that is not stored."""
        if self.feed.carries_news:
            await self.write(self.feed.send, news)

    async def check(self) -> None:
        await self.read(lambda connection: connection.scalar(select(documents.c.id).limit(1)))

    async def read(self, work: Callable[..., T], *args: Any) -> T:
        """`work(connection, *args)` in a transaction."""
        return await self._run(self._readers, work, args)

    async def write(self, work: Callable[..., T], *args: Any) -> T:
        return await self._run(self._writer, work, args)

    async def _run(self, threads: ThreadPoolExecutor, work: Callable[..., T], args: tuple[Any, ...]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, self._transact, work, args)
        except SQLAlchemyError as error:
            if time.monotonic() > self._last_complaint + 10:
                self._last_complaint = time.monotonic()
                log.error("The database failed: %s", reason(error))
            raise Unavailable(
                "The server cannot use its database just now; its disk may be full. "
                "Nothing played so far is lost. Try again in a moment."
            ) from None

    def _transact(self, work: Callable[..., T], args: tuple[Any, ...], again: bool = True) -> T:
        with self._engine.connect() as connection:
            try:
                result = work(connection, *args)
            except DBAPIError as error:
                # The database restarted since this connection's last use. Nothing was committed.
                if not (again and error.connection_invalidated):
                    raise
            else:
                connection.commit()
                return result
        return self._transact(work, args, again=False)

    async def close(self) -> None:
        await self.feed.stop()
        if self._flushing is not None:
            await self._flushing
        self._writer.shutdown()
        self._readers.shutdown()
        self._engine.dispose()
