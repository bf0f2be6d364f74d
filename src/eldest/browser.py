"""The service in a browser's worker. The page, in `web/app/service.js`, gives it orders and owns the store.

IndexedDB cannot be waited for, so an order runs against a copy of the documents that it uses. Its outcome either
names a document that it `needs`, or holds the `writes` that the page must store before it passes on the rest.
None of this is public.
"""

import json
import logging
from dataclasses import dataclass, replace
from typing import Any

from eldest.messages import Message
from eldest.service.api import Service
from eldest.service.opened import Follower
from eldest.service.platform import Platform
from eldest.service.refusals import Fault, Refusal
from eldest.service.requests import Request, Response
from eldest.service.shapes import Json

log = logging.getLogger("eldest.browser")


class NotLoaded(BaseException):
    """Not an `Exception`, so that no use case takes it for a failure of its own."""


@dataclass(frozen=True)
class Copy:
    kind: str
    header: str
    entries: list[str]


def _encode(data: Json) -> str:
    return json.dumps(data, separators=(",", ":"))


class CopiedStore:
    def __init__(self) -> None:
        self.copies: dict[str, Copy | None] = {}
        """Every document in the page's store; None where it has not been loaded."""
        self.writes: list[Json] = []
        self._before: dict[str, Copy | None] = {}

    def begin(self) -> None:
        self.writes, self._before = [], {}

    def undo(self) -> None:
        """Take back the writes since `begin`."""
        for id, copy in self._before.items():
            self._set(id, copy)
        self.begin()

    def _set(self, id: str, copy: Copy | None) -> None:
        if copy is None:
            self.copies.pop(id, None)
        else:
            self.copies[id] = copy

    def _write(self, id: str, new: Copy | None, **write: object) -> None:
        old = self.copies.get(id)
        self._before.setdefault(id, old)
        self._set(id, new)
        self.writes.append({"id": id, "after": old and len(old.entries), **write})

    def _copy(self, id: str) -> Copy | None:
        if id in self.copies and self.copies[id] is None:
            raise NotLoaded(id)
        return self.copies.get(id)

    def create(self, kind: str, id: str, header: Json, entries: list[Json]) -> bool:
        if id in self.copies:
            return False
        copy = Copy(kind, _encode(header), [_encode(entry) for entry in entries])
        self._write(id, copy, **vars(copy))
        return True

    def header(self, kind: str, id: str) -> Json | None:
        copy = self._copy(id)
        return json.loads(copy.header) if copy and copy.kind == kind else None

    def entries_after(self, id: str, revision: int) -> list[Json] | None:
        copy = self._copy(id)
        return [json.loads(entry) for entry in copy.entries[revision:]] if copy else None

    def append(self, id: str, after: int, entry: Json) -> bool:
        copy = self._copy(id)
        if copy is None or len(copy.entries) != after:
            return False
        added = [_encode(entry)]
        self._write(id, replace(copy, entries=copy.entries + added), entries=added)
        return True

    def delete(self, id: str) -> None:
        if self._copy(id):
            self._write(id, None, entries=None)


@dataclass
class Socket:
    path: str
    token: str | None
    follower: Follower | None = None


class Adapter:
    def __init__(self) -> None:
        self._store = CopiedStore()
        self.platform = Platform(self._store)
        self._service = Service(self.platform)
        self._sockets: dict[int, Socket] = {}
        self._pushes: list[Json] = []

    def perform(self, text: str) -> str:
        order = json.loads(text)
        self._take_in(order["loaded"], order["changed"])
        self._store.begin()
        try:
            answer, due = self._carry_out(order), self._service.next_due()
        except NotLoaded as lack:
            self._undo()
            return json.dumps({"needs": lack.args[0]})
        except Exception:
            log.exception("An order failed.")
            self._undo()
            answer, due = self._fail(order), None
        pushes, self._pushes = self._pushes, []
        outcome = {"answer": answer and vars(answer), "pushes": pushes, "writes": self._store.writes}
        return json.dumps({**outcome, "due": due})

    def _take_in(self, loaded: Json | None, changed: dict[str, bool]) -> None:
        copies = self._store.copies
        if loaded:
            copies[loaded["id"]] = Copy(loaded["kind"], loaded["header"], loaded["entries"])
        followed = {socket.path.split("/")[-2] for socket in self._sockets.values()}
        if any(copies.get(id) or id in followed for id in changed):
            self._start_afresh()
        for id, exists in changed.items():
            copies[id] = None
            if not exists:
                del copies[id]

    def _undo(self) -> None:
        if self._store.writes:
            self._store.undo()
            self._start_afresh()

    def _start_afresh(self) -> None:
        """Whatever the service remembers may rest on what the store does not hold."""
        self._service = Service(self.platform)
        self._pushes = [push for push in self._pushes if "close" in push]
        for socket in self._sockets.values():
            socket.follower = None

    def _carry_out(self, order: Json) -> Response | None:
        if order["do"] == "follow":
            self._sockets.setdefault(order["socket"], Socket(order["path"], order["token"]))
        elif order["do"] == "unfollow":
            socket = self._sockets.pop(order["socket"], None)
            if socket and socket.follower:
                self._service.unfollow(socket.follower)
        for number, socket in list(self._sockets.items()):
            if socket.follower is None:
                self._connect(number, socket)
        if order["do"] == "due":
            self._service.do_due()
        if order["do"] != "request":
            return None
        headers = {name.lower(): value for name, value in order["headers"].items()}
        return self._service.handle(Request(order["method"], order["path"], headers, order["body"]))

    def _connect(self, number: int, socket: Socket) -> None:
        try:
            socket.follower = self._service.follow(
                socket.path,
                socket.token,
                lambda text: self._pushes.append({"socket": number, "text": text}),
                lambda refusal: self._close(number, refusal),
            )
        except Refusal as refusal:
            self._close(number, refusal)

    def _close(self, number: int, refusal: Refusal) -> None:
        error: dict[str, Any] = {"type": "error", **refusal.to_dict()}
        self._pushes.append({"socket": number, "text": json.dumps(error), "close": 4000 + refusal.status})
        self._sockets.pop(number, None)

    def _fail(self, order: Json) -> Response:
        fault = Fault(Message("app-fault"))
        if order["do"] != "request":
            # The page connects again after a pause, which also tries a bot's move again.
            for number in list(self._sockets):
                self._close(number, fault)
        return Response.refusing(fault)
