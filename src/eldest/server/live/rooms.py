"""All the documents of one kind. The database is the truth, and memory a copy that can be dropped."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from eldest.server.live.room import WATCHER, D, Follower, Json, Room
from eldest.server.rates import Rate
from eldest.server.refusals import BadToken, Conflict, Missing, Refusal, Unavailable
from eldest.server.tokens import is_id, new_id

if TYPE_CHECKING:
    from eldest.server.services import Services

log = logging.getLogger("eldest.server")

_OPEN_SECONDS = 24 * 3600
_SILENT_SWEEPS = 3


class Rooms(Generic[D]):
    """Subclass it with `kind`, `build` and `message`, and name the subclass in `app.KINDS`."""

    kind: ClassVar[str]

    def __init__(self, services: "Services") -> None:
        self.settings = services.settings
        self.store = services.store
        self.rooms: dict[str, Room[D]] = {}
        self.closing = False
        self._loading: dict[str, asyncio.Task[Room[D]]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._unannounced: dict[str, Json] = {}
        hourly = self.settings.limits.new_tables_per_hour
        self._creations = Rate(hourly, 3600, f"Too many new {self.kind}s: the limit is {hourly} an hour.")

    def build(self, header: Json) -> D:
        """The document before its first entry."""
        raise NotImplementedError

    def message(self, room: Room[D], key: str | None) -> str:
        """What to push to the holder of the token with this digest, or to a watcher."""
        raise NotImplementedError

    def identify(self, room: Room[D], key: str) -> str | None:
        """A short label for the holder of this digest, for `room.present()`; None if unknown."""
        return None

    async def greet(self, room: Room[D], follower: Follower) -> None:
        """Called when a connection has begun to follow."""

    def changed(self, room: Room[D], entries: Sequence[Json]) -> None:
        """Called after new entries, whichever server stored them, and with none on loading."""
        self.push(room)

    def has_work(self, room: Room[D]) -> bool:
        """Whether the server has something to do here unasked, and so must resume it after a crash."""
        return False

    async def create(self, header: Json, entries: Sequence[Json], client: str) -> Room[D]:
        self._creations.spend(client)
        most = self.settings.limits.open_tables
        if await self.store.count_open(self.kind, time.time() - _OPEN_SECONDS) >= most:
            raise Unavailable(f"The server is full: it takes {most} open {self.kind}s.")
        stamped = [{**entry, "at": _now()} for entry in entries]
        room = await asyncio.to_thread(self._replay, new_id(), header, stamped)
        await self.store.create(self.kind, room.id, header, stamped)
        room.changed_here = True
        return self._admit(room)

    async def read(self, id: str) -> Room[D]:
        """The room, with everything that any server has acknowledged."""
        was_loaded = id in self.rooms
        room = await self._open(id)
        if was_loaded:
            await self.refresh(room)
        return room

    async def change(self, id: str, decide: Callable[[Room[D]], Json | None]) -> Room[D]:
        """Store and apply the entry that `decide` returns, stamped with the time as "at".

        `decide` changes nothing itself. It raises a refusal, or returns None if there is nothing to do,
        and it is asked again if another server has changed the document meanwhile.
        """
        room = await self._open(id)
        async with room.lock:
            while True:
                try:
                    entry = decide(room)
                except (Refusal, ValueError):
                    if await self._catch_up(room):
                        continue
                    raise
                if entry is None:
                    if await self._catch_up(room):
                        continue
                    return room
                if room.revision >= self.settings.limits.changes_per_table:
                    raise Conflict(f"This {self.kind} has had {room.revision:,} changes, which is the limit.")
                entry = {**entry, "at": _now()}
                if await self.store.append(id, room.revision, entry):
                    self._apply(room, [entry], here=True)
                    return room
                if not await self._catch_up(room):
                    # The database is behind memory, so it was restored from a backup.
                    self._drop(room)
                    raise Unavailable(f"This {self.kind} has changed in the database. Try again.")

    async def refresh(self, room: Room[D]) -> None:
        async with room.lock:
            await self._catch_up(room)

    async def _catch_up(self, room: Room[D]) -> bool:
        entries = await self.store.entries_after(room.id, room.revision)
        if entries:
            self._apply(room, entries, here=False)
        return bool(entries)

    def _apply(self, room: Room[D], entries: Sequence[Json], here: bool) -> None:
        try:
            for entry in entries:
                room.document.apply(entry)
                room.revision += 1
        except Exception:
            self._drop(room)
            raise
        room.changed_here = here
        room.wake()
        self.changed(room, entries)

    async def _open(self, id: str) -> Room[D]:
        room = self.rooms.get(id)
        if room is None:
            if id not in self._loading:
                self._loading[id] = asyncio.create_task(self._load(id))
            room = await asyncio.shield(self._loading[id])
        room.last_used = time.monotonic()
        return room

    async def _load(self, id: str) -> Room[D]:
        try:
            header = await self.store.header(self.kind, id) if is_id(id) else None
            if header is None:
                raise Missing(f"There is no such {self.kind} here. Check the link.")
            entries = await self.store.entries_after(id, 0)
            try:
                room = await asyncio.to_thread(self._replay, id, header, entries)
            except (ValueError, LookupError) as error:
                log.error("The %s %s cannot be read: %r", self.kind, id, error)
                raise Conflict(f"This version of Eldest cannot read this {self.kind}.") from None
            # News of a change made during the replay found no room to go to.
            self.spawn(self.refresh(room))
            self._announce(room, ask=True)
            return self._admit(room)
        finally:
            del self._loading[id]

    def _replay(self, id: str, header: Json, entries: Sequence[Json]) -> Room[D]:
        document = self.build(header)
        for entry in entries:
            document.apply(entry)
        return Room(id, document, len(entries))

    def _admit(self, room: Room[D]) -> Room[D]:
        if self.rooms.setdefault(room.id, room) is room:
            self.changed(room, ())
        return self.rooms[room.id]

    def _drop(self, room: Room[D]) -> None:
        if self.rooms.get(room.id) is room:
            del self.rooms[room.id]
        for follower in room.followers:
            follower.dismiss(Unavailable("Connect again."))
        room.wake()

    def push(self, room: Room[D]) -> None:
        messages: dict[str | None, str] = {}
        for follower in room.followers:
            key = follower.key
            if key is not None and self.identify(room, key) is None:
                follower.dismiss(BadToken("This place has been given up, or handed to someone else."))
                continue
            if key not in messages:
                messages[key] = self.message(room, key)
            follower.post(messages[key])

    def follow(self, room: Room[D], follower: Follower) -> None:
        most = self.settings.limits.watchers_per_table
        if follower.key is not None:
            who = self.identify(room, follower.key)
            if who is None:
                raise BadToken(f"This link holds no place at this {self.kind}, or no longer does.")
            follower.who = who
        if room.present_here()[follower.who] >= most:
            raise Unavailable(f"This {self.kind} takes {most} {'tabs' if follower.key else 'watchers'}.")
        room.followers.add(follower)
        self._announce(room)
        self.push(room)

    def unfollow(self, room: Room[D], follower: Follower) -> None:
        follower.stop()
        room.followers.discard(follower)
        room.last_used = time.monotonic()
        self._announce(room)
        if follower.who == WATCHER or follower.who not in room.present():
            self.push(room)

    def _announce(self, room: Room[D], ask: bool = False) -> None:
        """Tell other servers who is connected here; with `ask`, have them answer in kind."""
        if self.store.feed.carries_news:
            if not self._unannounced:
                self.spawn(self._send_announcements())
            ask = ask or self._unannounced.get(room.id, {}).get("ask", False)
            self._unannounced[room.id] = {"id": room.id, "present": room.present_here(), "ask": ask}

    async def _send_announcements(self) -> None:
        news, self._unannounced = list(self._unannounced.values()), {}
        await self.store.announce(news)

    def hear(self, news: Json | None) -> None:
        if news is None:
            if self.rooms:
                self.spawn(self._refresh_all())
        elif (room := self.rooms.get(news["id"])) is not None:
            if news.get("revision", 0) > room.revision:
                self.spawn(self.refresh(room))
            if "present" in news:
                before = room.present()
                room.elsewhere[news["server"]] = (time.monotonic(), news["present"])
                if room.present() != before:
                    self.push(room)
                if news["ask"] and room.followers:
                    self._announce(room)

    async def _refresh_all(self) -> None:
        for id, revision in (await self.store.revisions(list(self.rooms))).items():
            room = self.rooms.get(id)
            if room is not None and revision > room.revision:
                self.spawn(self.refresh(room))

    def start(self) -> None:
        self.spawn(self._keep_house())

    async def _keep_house(self) -> None:
        # At the start, resume everything. Later, only what another server seems to have left.
        neglected_for = 0.0
        while True:
            try:
                await self._resume(time.time() - neglected_for)
                neglected_for = _SILENT_SWEEPS * self.settings.sweep_seconds
                await self._sweep()
            except Unavailable:
                pass
            except Exception:
                log.exception("Housekeeping failed.")
            await asyncio.sleep(self.settings.sweep_seconds)

    async def _resume(self, before: float) -> None:
        for id in await self.store.restless(self.kind, before):
            if id not in self.rooms:
                try:
                    await self._open(id)
                except Conflict:
                    unreadable = await self.store.revisions([id])
                    await self.store.put_to_rest([(id, unreadable[id], False)])

    async def _sweep(self) -> None:
        now = time.monotonic()
        resting = []
        for room in list(self.rooms.values()):
            self._renew_presence(room, now)
            if self.has_work(room) or room.lock.locked():
                continue
            if room.rested_at != room.revision:
                # A table in full swing would only be woken again by its next move.
                if now - room.last_used > self.settings.sweep_seconds:
                    resting.append((room, room.revision, room.document.finished))
            elif not room.followers and now - room.last_used > self.settings.idle_seconds:
                self._drop(room)
        if resting:
            await self.store.put_to_rest([(room.id, revision, done) for room, revision, done in resting])
            for room, revision, _ in resting:
                room.rested_at = revision
        if self.store.feed.carries_news:
            await self._refresh_all()  # In case news was lost, or acting on it failed.

    def _renew_presence(self, room: Room[D], now: float) -> None:
        if room.followers:
            self._announce(room)
        longest = _SILENT_SWEEPS * self.settings.sweep_seconds
        silent = [server for server, (heard, _) in room.elsewhere.items() if now - heard > longest]
        if [server for server in silent if room.elsewhere.pop(server)[1]]:
            self.push(room)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run something in the background until it ends or the server stops."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error is not None and not isinstance(error, Unavailable):
            log.error("Background work failed.", exc_info=error)

    def wind_down(self) -> None:
        """Answer the requests that are waiting for a change, so that the server can stop."""
        self.closing = True
        for room in self.rooms.values():
            room.wake()

    async def close(self) -> None:
        self.wind_down()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


def _now() -> float:
    return round(time.time(), 3)
