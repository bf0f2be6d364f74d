"""Reads and writes documents in SQL. A write has returned only once it is on disk."""

import asyncio
import json
import time
from collections.abc import Sequence
from contextvars import Context
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection, Engine, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from eldest.server.storage.feed import feed_for
from eldest.server.storage.schema import documents, entries
from eldest.server.storage.transactions import Transactions, within_deadline
from eldest.service.refusals import Unavailable
from eldest.service.shapes import Json, to_json

_RETRY_SECONDS = 0.02
_AT_ONCE = 500

_AT_REVISION = select(documents.c.id).where(
    documents.c.id == bindparam("key"), documents.c.revision == bindparam("known")
)
# One document that a frozen server has locked must not hold up the writes to all the rest.
_UPDATE = update(documents).where(
    documents.c.id == _AT_REVISION.with_for_update(skip_locked=True).correlate(None).scalar_subquery()
)
_ADD_ENTRY = insert(entries)
_LATER = (entries.c.document == documents.c.id) & (entries.c.revision > bindparam("known"))
_ENTRIES_AFTER = (
    select(entries.c.body)
    .select_from(documents.outerjoin(entries, _LATER))
    .where(documents.c.id == bindparam("key"))
    .order_by(entries.c.revision)
)


@dataclass
class _Append:
    id: str
    after: int
    body: str
    stored: asyncio.Future[bool | None]
    """None if another server has the document locked."""


class SqlStore:
    """The service's `Store` for an event loop, and what a server needs besides.

    Rows are written one statement at a time. PostgreSQL would not time out a server that froze in mid-batch.
    """

    def __init__(self, engine: Engine, seconds: float = 8) -> None:
        self.transactions = Transactions(engine, seconds)
        self.feed = feed_for(engine)
        self._appends: list[_Append] = []
        self._flushing: asyncio.Task[None] | None = None
        self._checking: asyncio.Task[object] | None = None

    async def create(self, kind: str, id: str, header: Json, first: Sequence[Json]) -> bool:
        document = {"id": id, "kind": kind, "header": to_json(header), "revision": len(first)}
        document |= {"updated": time.time(), "finished": False, "at_rest": False}

        def write(connection: Connection) -> bool:
            try:
                connection.execute(insert(documents), document)
            except IntegrityError:
                connection.rollback()
                return False
            for revision, entry in enumerate(first, 1):
                connection.execute(_ADD_ENTRY, {"document": id, "revision": revision, "body": to_json(entry)})
            return True

        return await self.transactions.write(write)

    async def append(self, id: str, after: int, entry: Json) -> bool:
        """Add an entry after revision `after`. False if another server got there first."""
        try:
            return await within_deadline(self._append(id, after, to_json(entry)), self.transactions.due())
        except Unavailable:
            self.transactions.complain("a change could not be stored in time")
            raise

    async def _append(self, id: str, after: int, body: str) -> bool:
        while True:
            append = _Append(id, after, body, asyncio.get_running_loop().create_future())
            self._appends.append(append)
            if self._flushing is None or self._flushing.done():
                self._flushing = asyncio.create_task(self._flush(), context=Context())
            if (stored := await append.stored) is not None:
                return stored
            await asyncio.sleep(_RETRY_SECONDS)

    async def _flush(self) -> None:
        """All that arrived during one commit shares the next, so a slow disk does not cap the rate."""
        while batch := [append for append in self._appends if not append.stored.done()]:
            self._appends = []
            try:
                outcomes = await self.transactions.write(partial(self._write_batch, batch))
            except Exception as error:
                for append in batch:
                    if not append.stored.done():
                        append.stored.set_exception(error)
            else:
                for append, stored in zip(batch, outcomes, strict=True):
                    if not append.stored.done():
                        append.stored.set_result(stored)
        self._appends = []

    def _write_batch(self, batch: list[_Append], connection: Connection) -> list[bool | None]:
        now = time.time()
        outcomes: list[bool | None] = []
        news = []
        for append in batch:
            known, revision = {"key": append.id, "known": append.after}, append.after + 1
            if connection.execute(
                _UPDATE, {**known, "revision": revision, "updated": now, "at_rest": False}
            ).rowcount:
                connection.execute(
                    _ADD_ENTRY, {"document": append.id, "revision": revision, "body": append.body}
                )
                news.append({"id": append.id, "revision": revision})
                outcomes.append(True)
            else:
                outcomes.append(None if connection.scalar(_AT_REVISION, known) else False)
        self.feed.send(connection, news)
        return outcomes

    async def delete(self, id: str) -> None:
        await self.transactions.write(partial(self._delete, [id]))

    async def delete_idle(self, before: float) -> None:
        """Delete the documents that have not changed since then, a few at a time so that moves get their turn."""
        idle = select(documents.c.id).where(documents.c.updated < before).with_for_update(skip_locked=True)

        def some(connection: Connection) -> list[str]:
            ids = list(connection.scalars(idle.limit(20)))
            self._delete(ids, connection)
            return ids

        while await self.transactions.write(some):
            pass

    def _delete(self, ids: list[str], connection: Connection) -> None:
        connection.execute(delete(documents).where(documents.c.id.in_(ids)))
        self.feed.send(connection, [{"id": id, "deleted": True} for id in ids])

    async def header(self, kind: str, id: str) -> Json | None:
        query = select(documents.c.header).where(documents.c.id == id, documents.c.kind == kind)
        found = await self.transactions.read(lambda connection: connection.scalar(query))
        return None if found is None else dict(json.loads(found))

    async def entries_after(self, id: str, revision: int) -> list[Json] | None:
        def read(connection: Connection) -> list[Json] | None:
            bodies = connection.scalars(_ENTRIES_AFTER, {"key": id, "known": revision}).all()
            return [json.loads(body) for body in bodies if body is not None] if bodies else None

        return await self.transactions.read(read)

    async def revisions(self, ids: Sequence[str]) -> dict[str, int]:
        def read(connection: Connection) -> dict[str, int]:
            query = select(documents.c.id, documents.c.revision)
            return {
                id: revision
                for start in range(0, len(ids), _AT_ONCE)
                for id, revision in connection.execute(
                    query.where(documents.c.id.in_(ids[start : start + _AT_ONCE]))
                )
            }

        return await self.transactions.read(read)

    async def put_to_rest(self, resting: Sequence[tuple[str, int, bool]]) -> None:
        """Note, for each (id, revision, finished), that nothing is due at that revision."""

        def write(some: Sequence[tuple[str, int, bool]], connection: Connection) -> None:
            for id, revision, finished in some:
                connection.execute(
                    _UPDATE, {"key": id, "known": revision, "finished": finished, "at_rest": True}
                )

        for start in range(0, len(resting), 50):
            await self.transactions.write(partial(write, resting[start : start + 50]))

    async def restless(self, kind: str, before: float) -> list[str]:
        """Documents last changed before that time, in which something may be due."""
        query = select(documents.c.id).where(
            documents.c.kind == kind,
            ~documents.c.at_rest,
            documents.c.updated < before,
        )
        return await self.transactions.read(lambda connection: list(connection.scalars(query)))

    async def count_open(self, kind: str, since: float) -> int:
        query = select(func.count()).where(
            documents.c.kind == kind,
            ~documents.c.finished,
            documents.c.updated > since,
        )
        return await self.transactions.read(lambda connection: connection.scalar(query) or 0)

    async def announce(self, news: Sequence[Json]) -> None:
        """Tell the other servers something that is not stored."""
        await self.transactions.write(lambda connection: self.feed.send(connection, news))

    async def check(self) -> None:
        """Go through all that a move does, but change nothing. Those who ask meanwhile share the answer."""
        if self._checking is None or self._checking.done():
            nothing = {"key": "", "known": 0, "revision": 0}
            self._checking = asyncio.create_task(
                self.transactions.write(lambda connection: connection.execute(_UPDATE, nothing).rowcount)
            )
        await asyncio.shield(self._checking)

    async def close(self) -> None:
        await self.feed.stop()
        if self._flushing is not None:
            await self._flushing
        self.transactions.close()
