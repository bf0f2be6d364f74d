"""The score sheets of a server. Whoever has a sheet's token keeps it, and anyone with its id may follow."""

from secrets import compare_digest

from pydantic_core import to_json

from eldest.scoring.sheet import Sheet
from eldest.server.live.room import Json, Room
from eldest.server.live.rooms import Rooms
from eldest.server.refusals import BadToken


class KeptSheet(Sheet):
    def __init__(self, header: Json) -> None:
        super().__init__(header)
        self._key: str = header["key"]

    def is_kept_by(self, key: str | None) -> bool:
        return key is not None and compare_digest(key, self._key)

    def require_keeper(self, key: str | None) -> None:
        if not self.is_kept_by(key):
            raise BadToken("Only the scorer's own link can change this sheet.")


class Sheets(Rooms[KeptSheet]):
    kind = "sheet"

    def build(self, header: Json) -> KeptSheet:
        return KeptSheet(header)

    def identify(self, room: Room[KeptSheet], key: str) -> str | None:
        return "scorer" if room.document.is_kept_by(key) else None

    def state(self, room: Room[KeptSheet]) -> str:
        return to_json({"id": room.id, "revision": room.revision, **room.document.to_dict()}).decode()

    def message(self, room: Room[KeptSheet], key: str | None) -> str:
        return f'{{"type":"state","state":{self.state(room)}}}'
