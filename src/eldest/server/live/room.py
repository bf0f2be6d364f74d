"""One document in memory, with the connections that follow it."""

import asyncio
import time
from collections import Counter, deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Generic, Protocol, TypeVar

from eldest.server.refusals import Refusal, Unavailable

Json = dict[str, Any]

WATCHER = ""
_MOST_UNSENT = 200


class Document(Protocol):
    @property
    def finished(self) -> bool:
        """A finished document does not count against the limit of open ones."""

    def apply(self, entry: Json) -> None:
        """Take in an entry that is already stored. It must not fail, and must be the same on every replay."""


D = TypeVar("D", bound=Document)


class Follower:
    """One connection. Posting to it never waits, so a slow reader holds up nobody else."""

    def __init__(self, key: str | None, send: Callable[[str], Awaitable[None]]) -> None:
        self.key = key
        """The digest of its token."""
        self.who = WATCHER
        self.dismissal: asyncio.Future[Refusal] = asyncio.get_running_loop().create_future()
        self._send = send
        self._unsent: deque[str] = deque()
        self._sending: asyncio.Task[None] | None = None

    def post(self, message: str) -> None:
        if len(self._unsent) >= _MOST_UNSENT:
            self.dismiss(Unavailable("This connection fell too far behind."))
        if not self.dismissal.done():
            self._unsent.append(message)
            if self._sending is None:
                self._sending = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        # A connection that breaks is noticed, and cleared away, by the side that reads from it.
        with suppress(Exception):
            while self._unsent:
                await self._send(self._unsent.popleft())
        self._sending = None

    def dismiss(self, why: Refusal) -> None:
        self.stop()
        if not self.dismissal.done():
            self.dismissal.set_result(why)

    def stop(self) -> None:
        self._unsent.clear()
        if self._sending is not None:
            self._sending.cancel()


class Room(Generic[D]):
    def __init__(self, id: str, document: D, revision: int) -> None:
        self.id = id
        self.document = document
        self.revision = revision
        self.lock = asyncio.Lock()
        self.followers: set[Follower] = set()
        self.elsewhere: dict[str, tuple[float, dict[str, int]]] = {}
        """For each other server, when it last said who is connected to it, and who."""
        self.changed_here = False
        """Whether this server made the last change, and so should be the first to act on it."""
        self.rested_at = -1
        self.last_used = time.monotonic()
        self._moved = asyncio.Event()

    def present_here(self) -> Counter[str]:
        return Counter(follower.who for follower in self.followers)

    def present(self) -> Counter[str]:
        """How many connections each person has, on all servers."""
        present = self.present_here()
        for _, there in self.elsewhere.values():
            present.update(there)
        return present

    def wake(self) -> None:
        self._moved.set()
        self._moved = asyncio.Event()

    async def wait(self, seconds: float) -> None:
        """Until the next change, or for that long."""
        self.last_used = time.monotonic()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._moved.wait()
