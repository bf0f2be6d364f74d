"""Runs transactions off the event loop, and gives up on one that the database does not finish in time."""

import asyncio
import logging
import socket
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from contextvars import ContextVar
from typing import Any, Generic, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from eldest.messages import Message
from eldest.server.storage.database import reason
from eldest.service.refusals import Unavailable

log = logging.getLogger("eldest.server")

T = TypeVar("T")

deadline: ContextVar[float | None] = ContextVar("deadline", default=None)
"""By `time.monotonic`, when the request in hand must stop waiting for the database."""


async def within_deadline(work: Awaitable[T], due: float) -> T:
    try:
        async with asyncio.timeout(due - time.monotonic()):
            return await work
    except TimeoutError:
        raise Unavailable(Message("service-database-slow")) from None


class Cutter:
    """Frees a thread that is waiting on a link which takes all that is sent, and answers nothing.

    TCP sees nothing wrong with such a link, so none of the driver's own timeouts ends the wait.
    """

    def __init__(self) -> None:
        self.has_cut = False
        self._link: socket.socket | None = None

    @contextmanager
    def holding(self, connection: Any) -> Iterator[None]:
        with socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as self._link:
            if self.has_cut:
                self.cut()
            yield

    def cut(self) -> None:
        self.has_cut = True
        if self._link is not None:
            with suppress(OSError):
                self._link.shutdown(socket.SHUT_RDWR)


class _Transaction(Generic[T]):
    def __init__(self, engine: Engine, work: Callable[[Connection], T]) -> None:
        self._engine = engine
        self._work = work
        self.cutter = Cutter()

    def run(self, again: bool = True) -> T:
        with self._engine.connect() as connection:
            driver = connection.connection.driver_connection
            with nullcontext() if self._engine.dialect.name == "sqlite" else self.cutter.holding(driver):
                try:
                    result = self._work(connection)
                except DBAPIError as error:
                    # The database restarted since this connection's last use. Nothing was committed.
                    if not (again and error.connection_invalidated) or self.cutter.has_cut:
                        connection.rollback()
                        raise
                else:
                    connection.commit()
                    return result
        return self.run(again=False)


class Transactions:
    """Any failure of the database is raised as `Unavailable`. A write that was too slow may yet be stored."""

    def __init__(self, engine: Engine, seconds: float) -> None:
        self._engine = engine
        self._seconds = seconds
        self._writer = ThreadPoolExecutor(1, "eldest-write")
        self._readers = ThreadPoolExecutor(3, "eldest-read")
        self._last_complaint = float("-inf")

    def due(self) -> float:
        return deadline.get() or time.monotonic() + self._seconds

    async def read(self, work: Callable[[Connection], T]) -> T:
        return await self._run(self._readers, work)

    async def write(self, work: Callable[[Connection], T]) -> T:
        return await self._run(self._writer, work)

    async def _run(self, threads: ThreadPoolExecutor, work: Callable[[Connection], T]) -> T:
        transaction = _Transaction(self._engine, work)
        running = asyncio.get_running_loop().run_in_executor(threads, transaction.run)
        try:
            return await within_deadline(running, self.due())
        except SQLAlchemyError as error:
            self.complain(reason(error))
            raise Unavailable(Message("service-database-failed")) from None
        except Unavailable:
            self.complain(f"no answer within {self._seconds:g} seconds")
            raise
        finally:
            if running.cancelled():
                transaction.cutter.cut()

    def complain(self, why: str) -> None:
        if time.monotonic() > self._last_complaint + 10:
            self._last_complaint = time.monotonic()
            log.error("The database failed: %s", why)

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        self._engine.dispose()
