"""Work that goes on in the background until it ends or the server stops."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextvars import Context
from typing import Any

from greenback import with_portal_run_sync

from eldest.service.refusals import Refusal

log = logging.getLogger("eldest.server")


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        # In a context of its own, or it would inherit the deadline of the request that set it off.
        task = asyncio.create_task(work, context=Context())
        self._running.add(task)
        task.add_done_callback(self._finished)

    def call(self, use_case: Callable[..., object], *args: Any) -> None:
        self.spawn(with_portal_run_sync(use_case, *args))

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        error = None if task.cancelled() else task.exception()
        if error is not None and not isinstance(error, Refusal):
            log.error("Background work failed.", exc_info=error)

    async def cancel(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
