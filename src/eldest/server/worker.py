"""One process of the pool.

Not a ProcessPoolExecutor, which cannot stop a job that hangs, breaks whole when one process dies,
and leaves its processes running when the server is killed.
"""

import asyncio
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing import resource_tracker
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar, cast

from eldest.processes import settle_in

T = TypeVar("T")

_START_SECONDS = 120


class WorkerDied(Exception):
    pass


class WorkerHung(Exception):
    pass


class Worker:
    """Takes one call at a time. The process starts when it is first needed, and again after it has gone."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "eldest-worker")
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._closed = False
        self._starting = threading.Lock()

    async def call(self, function: Callable[..., T], args: tuple[Any, ...], timeout: float) -> T:
        loop = asyncio.get_running_loop()
        try:
            return cast(T, await loop.run_in_executor(self._thread, self._call, function, args, timeout))
        except asyncio.CancelledError:
            self._kill()
            raise

    def _call(self, function: Callable[..., Any], args: tuple[Any, ...], timeout: float) -> Any:
        try:
            if self._process is None:
                self._start()
                self._receive(_START_SECONDS)
            self._pipe.send((function, args))
            error, result = self._receive(timeout)
        except (EOFError, OSError, WorkerHung) as fault:
            self._kill()
            self._process = None
            raise (fault if isinstance(fault, WorkerHung) else WorkerDied()) from None
        if error is not None:
            raise error
        return result

    def _start(self) -> None:
        with self._starting:
            if self._closed:
                raise EOFError
            if sys.platform != "win32":
                # Ctrl-C reaches the workers too, and one that is still starting would print a traceback.
                # It inherits this thread's mask, which the tracker undoes when it first starts.
                resource_tracker.ensure_running()
                signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            context = multiprocessing.get_context("spawn")
            self._pipe, far_end = context.Pipe()
            with far_end:
                process = context.Process(target=_work, args=(far_end,), daemon=True)
                process.start()
            self._process = process

    def _receive(self, timeout: float) -> Any:
        if not self._pipe.poll(timeout):
            raise WorkerHung
        return self._pipe.recv()

    def _kill(self) -> None:
        if (process := self._process) is not None:
            process.kill()

    def close(self) -> None:
        with self._starting:
            self._closed = True
            self._kill()
        self._thread.shutdown()


def _work(pipe: Any) -> None:
    if hasattr(os, "nice"):
        os.nice(2)  # Answering people comes before thinking.
    settle_in()
    outcome: tuple[Exception | None, Any] = None, None
    while True:
        try:
            pipe.send(outcome)
            job = pipe.recv_bytes()
        except (EOFError, OSError):
            return
        try:
            function, args = pickle.loads(job)
            outcome = None, function(*args)
        except Exception as error:
            outcome = _portable(error), None


def _portable(error: Exception) -> Exception:
    """The error with its traceback, in a form that the server is sure to be able to unpickle."""
    try:
        copy: Exception = pickle.loads(pickle.dumps(error))
    except Exception:
        copy = RuntimeError(repr(error))
    copy.add_note("".join(traceback.format_exception(error)))
    return copy
