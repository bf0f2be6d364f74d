"""Where documents are kept: each is a header and a list of entries, which only grows."""

from dataclasses import dataclass
from typing import Protocol

from eldest.service.shapes import Json


class Store(Protocol):
    """A write has returned only once it is safe. A store that cannot work raises `Unavailable`."""

    def create(self, kind: str, id: str, header: Json, entries: list[Json]) -> bool:
        """False, and nothing is changed, if that id is in use."""

    def header(self, kind: str, id: str) -> Json | None: ...

    def entries_after(self, id: str, revision: int) -> list[Json] | None:
        """All but the first `revision` entries, or None if there is no such document."""

    def append(self, id: str, after: int, entry: Json) -> bool:
        """False, and nothing is changed, unless the document has exactly `after` entries."""

    def delete(self, id: str) -> None: ...


@dataclass
class Stored:
    kind: str
    header: Json
    entries: list[Json]


class MemoryStore:
    def __init__(self) -> None:
        self.documents: dict[str, Stored] = {}

    def create(self, kind: str, id: str, header: Json, entries: list[Json]) -> bool:
        new = Stored(kind, header, list(entries))
        return self.documents.setdefault(id, new) is new

    def header(self, kind: str, id: str) -> Json | None:
        stored = self.documents.get(id)
        return stored.header if stored and stored.kind == kind else None

    def entries_after(self, id: str, revision: int) -> list[Json] | None:
        stored = self.documents.get(id)
        return stored.entries[revision:] if stored else None

    def append(self, id: str, after: int, entry: Json) -> bool:
        stored = self.documents.get(id)
        if stored is None or len(stored.entries) != after:
            return False
        stored.entries.append(entry)
        return True

    def delete(self, id: str) -> None:
        self.documents.pop(id, None)
