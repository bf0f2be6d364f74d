"""Running independent tasks in this process, in spawned ones, or on a Dask cluster, with the same results."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from itertools import islice
from typing import TYPE_CHECKING, TypeVar

from eldest.engine.errors import BadOption, EldestError, quote
from eldest.engine.options import whole_number
from eldest.extras import how_to_install
from eldest.processes import settle_in

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")

MOST_JOBS = 1024
_AHEAD = 8
"""How many tasks for each job are sent ahead of the one awaited. It bounds the memory of a long run."""
_CONNECT_SECONDS = 10
_WORKER_SECONDS = 60


class WorkerLost(EldestError):
    """The work cannot go on, because the processes that were doing it are gone."""


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """Somewhere to run tasks. `workers` makes one."""

    def __init__(self, jobs: int, executor: "Executor | None" = None) -> None:
        self.jobs = jobs
        self._executor = executor

    def batches(self, count: int, most: int = 50) -> Iterator[range]:
        """`range(count)` in pieces that shrink towards the end, so that the jobs finish together."""
        start = 0
        while start < count:
            size = max(1, min(most, count // 50, (count - start) // (4 * self.jobs)))
            yield range(start, start + size)
            start += size

    def map(self, function: Callable[[Task], Outcome], tasks: Iterable[Task]) -> Iterator[Outcome]:
        """Each task's outcome, in order. The function, tasks and outcomes must survive pickling."""
        if self._executor is None:
            yield from map(function, tasks)
            return
        waiting = iter(tasks)
        sent: deque[Future[Outcome]] = deque()
        while True:
            room = _AHEAD * self.jobs - len(sent)
            sent.extend(self._executor.submit(function, task) for task in islice(waiting, room))
            if not sent:
                return
            yield sent.popleft().result()


@contextmanager
def workers(
    jobs: int | None = None, scheduler: str | None = None, tasks: int = MOST_JOBS
) -> Iterator[Workers]:
    """`jobs` local processes (one for each core if None, and no more than `tasks`), or a Dask cluster."""
    count = cores() if jobs is None else whole_number(jobs)
    if count is None or not 1 <= count <= MOST_JOBS:
        raise BadOption(
            f"The number of jobs must be a whole number from 1 to {MOST_JOBS}, not {quote(jobs)}."
        )
    if scheduler is not None:
        yield from _on_cluster(scheduler)
    elif min(count, tasks) > 1:
        yield from _on_processes(min(count, tasks))
    else:
        yield Workers(1)


def _on_processes(jobs: int) -> Generator[Workers, None, None]:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    jobs = min(jobs, 61) if os.name == "nt" else jobs  # The most that Windows can wait for.
    executor = ProcessPoolExecutor(jobs, get_context("spawn"), settle_in)
    try:
        yield Workers(jobs, executor)
    except BrokenProcessPool:
        raise WorkerLost(
            "A worker process died. A bot may have crashed or run out of memory: try one job to see why. "
            "A script that asks for several jobs needs the guard `if __name__ == '__main__':`."
        ) from None
    finally:
        # After a fault or Ctrl-C, a worker may be deep in thought. Python 3.14 calls this `terminate_workers`.
        for process in list(executor._processes.values()):
            process.terminate()
        executor.shutdown(cancel_futures=True)


def _on_cluster(address: str) -> Generator[Workers, None, None]:
    from concurrent.futures import CancelledError

    try:
        dask = import_module("distributed")
    except ImportError:
        raise BadOption(f"A scheduler needs Dask. {how_to_install('dask')}") from None
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadOption(f"Cannot reach a Dask scheduler at {quote(address)}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError:
            raise WorkerLost(
                f"The cluster at {address} has no workers. Start one with `dask worker`."
            ) from None
        try:
            # The scheduler itself runs a lost worker's tasks again elsewhere.
            yield Workers(max(1, sum(client.nthreads().values())), client.get_executor(pure=False))
        except dask.KilledWorker:
            raise WorkerLost("The same task killed several workers. A bot may be crashing.") from None
        except CancelledError:
            raise WorkerLost(f"The connection to the scheduler at {address} was lost.") from None
