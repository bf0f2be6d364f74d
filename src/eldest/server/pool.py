"""A bounded pool of processes for whatever takes thought: bots' moves, hints and reviews."""

import asyncio
import logging
import time
from collections import Counter, deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from typing import Any, TypeVar

from eldest.messages import Message
from eldest.server.worker import Worker, WorkerDied, WorkerHung
from eldest.service.refusals import Unavailable

log = logging.getLogger("eldest.server")

T = TypeVar("T")

_LEAST_THOUGHT = 0.005
_MOST_WAITING = 32


class Pool:
    """Runs module-level functions in other processes, which start when first needed."""

    def __init__(self, size: int) -> None:
        self._workers = [Worker() for _ in range(size)]
        self._idle = deque(self._workers)
        self._free = asyncio.Semaphore(size)
        # Work that can wait leaves one worker to the tables and to hints.
        self._free_for_requests = asyncio.Semaphore(max(1, size - 1))
        self._requests: Counter[bool] = Counter()
        self._jobs = 0

    def allowance(self, seconds: float) -> float:
        """How much of `seconds` one job may think for, so that the queue clears in about that time."""
        return max(min(seconds, _LEAST_THOUGHT), seconds * min(1, len(self._workers) / max(1, self._jobs)))

    async def run(
        self, function: Callable[..., T], *args: Any, timeout: float = 60, urgent: bool = False
    ) -> T:
        """`function(*args)` on behalf of a request, which is refused if too many are waiting."""
        if self._requests[urgent] >= _MOST_WAITING:
            raise Unavailable(Message("service-bots-busy"))
        self._requests[urgent] += 1
        try:
            async with nullcontext() if urgent else self._free_for_requests:
                return await self._call(function, lambda: args, timeout)
        finally:
            self._requests[urgent] -= 1

    async def think(self, function: Callable[..., T], *args: Any, seconds: float, timeout: float = 30) -> T:
        """`function(*args, allowance)` on behalf of a table, which always gets its turn.

        Time spent in the queue comes out of the allowance.
        """
        due = time.monotonic() + seconds

        def with_allowance() -> tuple[Any, ...]:
            left = max(_LEAST_THOUGHT, due - time.monotonic())
            return *args, min(self.allowance(seconds), left)

        return await self._call(function, with_allowance, timeout)

    async def _call(
        self, function: Callable[..., T], args: Callable[[], tuple[Any, ...]], timeout: float
    ) -> T:
        async with self._worker() as worker:
            for _ in range(2):
                try:
                    return await worker.call(function, args(), timeout)
                except WorkerDied:
                    log.warning("A bot worker died, and is being replaced.")
                except WorkerHung:
                    log.warning("A bot worker took over %g seconds, and is being replaced.", timeout)
                    break
        raise Unavailable(Message("service-bot-failed"))

    @asynccontextmanager
    async def _worker(self) -> AsyncIterator[Worker]:
        self._jobs += 1
        try:
            async with self._free:
                # The last one used, so that a quiet server runs only one process.
                worker = self._idle.pop()
                try:
                    yield worker
                finally:
                    self._idle.append(worker)
        finally:
            self._jobs -= 1

    def close(self) -> None:
        for worker in self._workers:
            worker.close()
