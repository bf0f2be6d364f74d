"""All the documents of one kind. The store is the truth, and memory a copy that can be dropped."""

import logging
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple

from eldest.engine.errors import EldestError
from eldest.messages import Message
from eldest.service.opened import WATCHER, D, Follower, Opened
from eldest.service.refusals import BadToken, Conflict, Missing, Refusal, Unavailable
from eldest.service.shapes import Json
from eldest.service.tokens import is_id

if TYPE_CHECKING:
    from eldest.service.api import Service
    from eldest.service.requests import Call

log = logging.getLogger("eldest.service")


class Duty(NamedTuple):
    """Something to be done unasked."""

    due: float
    entry: Json | None = None
    """What to store when it is due, unless it is a bot's move."""
    bot: str | None = None


class Documents(Generic[D]):
    """Subclass it with `kind`, `build`, `identify` and `state`, and name the subclass in `api.KINDS`."""

    kind: ClassVar[str]
    crowd: ClassVar[int] = 1
    """How many times as many followers as a table it may have."""

    def __init__(self, service: "Service") -> None:
        self.service = service
        self.platform = service.platform
        self.in_memory: dict[str, Opened[D]] = {}
        self.observers: list[Callable[[Opened[D]], None]] = []
        """Called after each change that is made here. They may change other documents."""
        self.guards: list[Callable[[Opened[D], str | None, str], None]] = []
        """Each may refuse any use of a document. It is given the caller's digest, and the route's name."""

    def build(self, header: Json) -> D:
        """The document before its first entry."""
        raise NotImplementedError

    def identify(self, opened: Opened[D], key: str) -> str | None:
        """A short label for the holder of the token with this digest, or None if it holds no place."""
        raise NotImplementedError

    def state(self, opened: Opened[D], key: str | None) -> str:
        """The JSON that the holder of this digest is shown, or a watcher."""
        raise NotImplementedError

    def greet(self, opened: Opened[D], follower: Follower) -> None:
        """Called when a connection has begun to follow."""

    def tell(self, opened: Opened[D], entries: Sequence[Json]) -> None:
        """Tell the followers of new entries, whichever server stored them."""
        self.push(opened)

    def duty(self, opened: Opened[D]) -> Duty | None:
        """What is next to be done unasked. It must follow from the entries, so as to outlast a crash."""
        return None

    def perform(self, opened: Opened[D], duty: Duty) -> None:
        self.change(opened.id, lambda now: duty.entry if self.duty(now) == duty else None)

    # Reading and writing.

    def create(self, call: "Call", header: Json, entries: Sequence[Json], id: str | None = None) -> Opened[D]:
        """A new document; or the one that has this id, or that this request made when it was first sent."""
        known = id is not None or call.fingerprint is not None
        id = id or call.new_id()
        if known and self.platform.store.header(self.kind, id) is not None:
            return self.read(id)
        self.platform.admit(self.kind, call.client)
        stamped = [self._stamped(entry) for entry in entries]
        opened = self.platform.aside(lambda: self._replay(id, header, stamped))
        with self.platform.locked(id):
            if not self.platform.store.create(self.kind, id, header, stamped):
                return self._open(id)
            opened.changed_here = True
            return self._admit(opened)

    def read(self, id: str) -> Opened[D]:
        """The document, with everything that any server has acknowledged."""
        with self.platform.locked(id):
            if id in self.in_memory:
                self._catch_up(self.in_memory[id])
            return self._open(id)

    def guard(self, id: str, key: str | None, route: str) -> None:
        for guard in self.guards:
            try:
                guard(self.in_memory.get(id) or self.read(id), key, route)
            except Refusal:
                # The copy in memory may be behind.
                guard(self.read(id), key, route)

    def refresh(self, opened: Opened[D]) -> None:
        with self.platform.locked(opened.id):
            if self.holds(opened):
                self._catch_up(opened)

    def change(
        self, id: str, decide: Callable[[Opened[D]], Json | None], call: "Call | None" = None
    ) -> Opened[D]:
        """Store and apply the entry that `decide` returns, stamped with the time as "at".

        `decide` changes nothing itself. It raises a refusal, or returns None if there is nothing to do,
        and it is asked again if another server has changed the document meanwhile.
        It is not asked at all if `call` has made an entry in this document before.
        """
        request = call.fingerprint if call else None
        with self.platform.locked(id):
            opened = self._open(id)
            changed = self._store(opened, decide, request)
        for observer in self.observers if changed else ():
            try:
                observer(opened)
            except Refusal as refusal:
                log.warning("A change to the %s %s was not passed on: %s", self.kind, id, refusal)
        return opened

    def _store(
        self, opened: Opened[D], decide: Callable[[Opened[D]], Json | None], request: str | None
    ) -> bool:
        while request not in opened.by_request:
            try:
                entry = decide(opened)
            except (Refusal, EldestError):
                if self._catch_up(opened):
                    continue
                raise
            if entry is None:
                if self._catch_up(opened):
                    continue
                return False
            if opened.revision >= self.platform.most_changes:
                raise Conflict(Message("service-too-many-changes", kind=self.kind, count=opened.revision))
            entry = self._stamped({**entry, "request": request} if request else entry)
            if self.platform.store.append(opened.id, opened.revision, entry):
                self._apply(opened, [entry], here=True)
                return True
            if not self._catch_up(opened):
                # The store is behind memory, so it was restored from a backup.
                self.drop(opened)
                raise Unavailable(Message("service-changed-in-store", kind=self.kind))
        self._catch_up(opened)
        return False

    def delete(self, id: str, allow: Callable[[Opened[D]], object]) -> None:
        """Delete it for good, unless `allow` raises a refusal."""
        with self.platform.locked(id):
            opened = self._open(id)
            self._catch_up(opened)
            allow(opened)
            self.platform.store.delete(id)
            self.drop(opened, self._missing())

    def _stamped(self, entry: Json) -> Json:
        return {**entry, "at": round(self.platform.now(), 3)}

    def _missing(self) -> Missing:
        return Missing(Message("service-no-such-document", kind=self.kind))

    def _catch_up(self, opened: Opened[D]) -> bool:
        entries = self.platform.store.entries_after(opened.id, opened.revision)
        if entries is None:
            self.drop(opened, self._missing())
            raise self._missing()
        if entries:
            self._apply(opened, entries, here=False)
        return bool(entries)

    def _apply(self, opened: Opened[D], entries: Sequence[Json], here: bool) -> None:
        try:
            for entry in entries:
                opened.apply(entry)
        except Exception:
            self.drop(opened)
            raise
        opened.changed_here = here
        self.tell(opened, entries)
        self.platform.changed(self, opened)

    # Memory.

    def holds(self, opened: Opened[D]) -> bool:
        return self.in_memory.get(opened.id) is opened

    def _open(self, id: str) -> Opened[D]:
        opened = self.in_memory.get(id) or self._load(id)
        opened.last_used = self.platform.now()
        return opened

    def _load(self, id: str) -> Opened[D]:
        header = self.platform.store.header(self.kind, id) if is_id(id) else None
        entries = None if header is None else self.platform.store.entries_after(id, 0)
        if header is None or entries is None:
            raise self._missing()
        try:
            opened = self.platform.aside(lambda: self._replay(id, header, entries))
        except (ValueError, LookupError) as error:
            log.error("The %s %s cannot be read: %r", self.kind, id, error)
            raise Conflict(Message("service-unreadable", kind=self.kind)) from None
        self._admit(opened)
        self.platform.presence_changed(opened, ask=True)
        # News of a change made during the replay found no document to go to.
        self._catch_up(opened)
        return opened

    def _replay(self, id: str, header: Json, entries: Sequence[Json]) -> Opened[D]:
        opened = Opened(id, self.build(header), self.platform.now())
        for entry in entries:
            opened.apply(entry)
        return opened

    def _admit(self, opened: Opened[D]) -> Opened[D]:
        self.in_memory[opened.id] = opened
        self.platform.changed(self, opened)
        return opened

    def drop(self, opened: Opened[D], why: Refusal | None = None) -> None:
        """Let go of the copy in memory, and of its followers."""
        if self.holds(opened):
            del self.in_memory[opened.id]
        followers, opened.followers = opened.followers, set()
        for follower in followers:
            follower.dismiss(why or Unavailable(Message("service-connect-again")))
        self.platform.changed(self, opened)

    # Followers.

    def follow(self, follower: Follower) -> None:
        self.guard(follower.id, follower.key, "follow")
        opened, most = self.read(follower.id), self.crowd * self.platform.most_followers
        if follower.key is not None:
            who = self.identify(opened, follower.key)
            if who is None:
                raise BadToken(Message("service-link-holds-no-place", kind=self.kind))
            follower.who = who
        if opened.present_here()[follower.who] >= most:
            if follower.key is None:
                raise Unavailable(Message("service-too-many-watchers", kind=self.kind, most=most))
            raise Unavailable(Message("service-too-many-tabs", kind=self.kind, most=most))
        opened.followers.add(follower)
        try:
            self.platform.presence_changed(opened)
            self.push(opened)
            self.greet(opened, follower)
        except BaseException:
            self.unfollow(follower)
            raise

    def unfollow(self, follower: Follower) -> None:
        opened = self.in_memory.get(follower.id)
        if opened is not None and follower in opened.followers:
            opened.last_used = self.platform.now()
            opened.note_who_is_present(opened.last_used)
            opened.followers.remove(follower)
            self.platform.presence_changed(opened)
            if follower.who == WATCHER or follower.who not in opened.present():
                self.push(opened)

    def push(self, opened: Opened[D]) -> None:
        messages: dict[str | None, str] = {}
        for follower in list(opened.followers):
            key = follower.key
            if key is not None and self.identify(opened, key) is None:
                opened.followers.remove(follower)
                self.platform.presence_changed(opened)
                follower.dismiss(BadToken(Message("service-place-given-up")))
                continue
            if key not in messages:
                messages[key] = f'{{"type":"state","state":{self.state(opened, key)}}}'
            follower.post(messages[key])
