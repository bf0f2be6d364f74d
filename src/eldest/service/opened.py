"""One document in memory, with the connections that follow it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from eldest.service.refusals import Refusal
from eldest.service.shapes import Json

WATCHER = ""


class Document(Protocol):
    @property
    def finished(self) -> bool:
        """A finished document does not count against the limit of open ones."""

    def apply(self, entry: Json) -> None:
        """Take in an entry that is already stored. It must not fail, and must be the same on every replay."""


D = TypeVar("D", bound=Document)


@dataclass(eq=False)
class Follower:
    """One connection. Neither of its functions may wait, or call the service."""

    kind: str
    id: str
    key: str | None
    """The digest of its token."""
    post: Callable[[str], object]
    dismiss: Callable[[Refusal], object]
    who: str = WATCHER


class Opened(Generic[D]):
    def __init__(self, id: str, document: D, now: float) -> None:
        self.id = id
        self.document = document
        self.revision = 0
        self.updated = 0.0
        self.by_request: dict[str, Json] = {}
        """The entries that were made with an idempotency key."""
        self.followers: set[Follower] = set()
        self.elsewhere: dict[str, tuple[float, dict[str, int]]] = {}
        """For each other server, when it last said who is connected to it, and who."""
        self.last_seen: dict[str, float] = {}
        self.changed_here = False
        """Whether the last change was made here, so that this server should be the first to act on it."""
        self.opened_at = self.last_used = now

    def apply(self, entry: Json) -> None:
        self.document.apply(entry)
        self.revision += 1
        self.updated = entry.get("at", self.updated)
        if "request" in entry:
            self.by_request[entry["request"]] = entry

    def present_here(self) -> Counter[str]:
        return Counter(follower.who for follower in self.followers)

    def present(self) -> Counter[str]:
        """How many connections each person has, on all servers."""
        present = self.present_here()
        for _, there in self.elsewhere.values():
            present.update(there)
        return present

    def note_who_is_present(self, now: float) -> None:
        """To be called before anyone is counted as gone."""
        self.last_seen.update(dict.fromkeys(self.present(), now))
