"""Score sheets. Whoever has a sheet's token is its scorer, and anyone with its id may follow."""

from secrets import compare_digest

from eldest.messages import Message
from eldest.scoring.sheet import Sheet
from eldest.service.documents import Documents
from eldest.service.opened import Opened
from eldest.service.refusals import BadToken
from eldest.service.shapes import Json, to_json


class StoredSheet(Sheet):
    def __init__(self, header: Json) -> None:
        super().__init__(header)
        self.stored_header = header

    def is_scorer(self, key: str | None) -> bool:
        return key is not None and compare_digest(key, self.stored_header["key"])

    def require_scorer(self, key: str | None) -> None:
        if not self.is_scorer(key):
            raise BadToken(Message("service-only-scorer"))


class Sheets(Documents[StoredSheet]):
    kind = "sheet"

    def build(self, header: Json) -> StoredSheet:
        return StoredSheet(header)

    def identify(self, opened: Opened[StoredSheet], key: str) -> str | None:
        return "scorer" if opened.document.is_scorer(key) else None

    def state(self, opened: Opened[StoredSheet], key: str | None = None) -> str:
        about = {
            "id": opened.id,
            "revision": opened.revision,
            "event": opened.document.stored_header.get("event"),
        }
        return to_json(about | opened.document.to_dict())
