"""All the events, and the sheets and online tables that report to them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

from eldest.events import changes
from eldest.events.errors import NoSuch, NotNow
from eldest.messages import Message
from eldest.service.documents import Documents
from eldest.service.events import reports
from eldest.service.events.state import state_json
from eldest.service.events.stored import StoredEvent
from eldest.service.opened import Follower, Opened
from eldest.service.refusals import Conflict, Forbidden, Missing
from eldest.service.requests import Call, Response
from eldest.service.shapes import Json
from eldest.service.sheets import Sheets, StoredSheet
from eldest.service.tables.table import Table
from eldest.service.tables.tables import Tables

if TYPE_CHECKING:
    from eldest.service.api import Service

# The event gives out its tables' seats, or a spectator could sit down and change a result.
_NOT_AT_AN_EVENT = {"take_seat", "seat_bot", "swap_seats", "delete_table"}
# What a player may do while the cards are sealed. A route that is not named here is refused, even a new one.
_WHILE_SEALED = {
    *(
        "read_table",
        "follow",
        "summarise_tables",
        "read_results",
        "read_deal",
        "read_chat",
        "say",
        "pass_host",
    ),
    *("make_move", "take_back", "answer_take_back", "let_bot_stand_in", "take_seat_back"),
    *("try_declaration", "read_combinations"),
}


@contextmanager
def refusing() -> Iterator[None]:
    """Gives the event's own errors their statuses."""
    try:
        yield
    except NoSuch as error:
        raise Missing(error.message) from None
    except NotNow as error:
        raise Conflict(error.message) from None


class Events(Documents[StoredEvent]):
    kind = "event"
    crowd = 20

    def __init__(self, service: "Service") -> None:
        super().__init__(service)
        self.sheets, self.tables = service.documents(Sheets), service.documents(Tables)
        self.sheets.observers.append(self._hear)
        self.tables.observers.append(self._hear)
        self.tables.guards.append(self._guard_table)

    def build(self, header: Json) -> StoredEvent:
        return StoredEvent(header)

    def identify(self, opened: Opened[StoredEvent], key: str) -> str | None:
        place = opened.document.place_of(key)
        if place is None:
            return "organiser" if opened.document.is_organiser(key) else None
        return f"{place.round.number}.{place.number}"

    def state(self, opened: Opened[StoredEvent], key: str | None) -> str:
        return state_json(opened, key, self.platform.now())

    def answer(self, opened: Opened[StoredEvent], key: str | None) -> Response:
        return Response.json(self.state(opened, key))

    def push(self, opened: Opened[StoredEvent]) -> None:
        """Not when someone comes or goes, which changes nothing here: a full room would be told a thousand times."""

    def tell(self, opened: Opened[StoredEvent], entries: Sequence[Json]) -> None:
        super().push(opened)

    def greet(self, opened: Opened[StoredEvent], follower: Follower) -> None:
        follower.post(f'{{"type":"state","state":{self.state(opened, follower.key)}}}')
        self.check_reports(opened)

    def decide(
        self, call: Call, id: str, decide: Callable[[StoredEvent], Json | None]
    ) -> Opened[StoredEvent]:
        with refusing():
            return self.change(id, lambda opened: decide(opened.document), call)

    def check_reports(self, opened: Opened[StoredEvent], again: bool = False) -> None:
        """A server may have stopped between storing a sheet's last entry and storing its result here."""
        event = opened.document
        if event.reports_checked and not again:
            return
        for place in filter(event.is_open, event.places()):
            for id in filter(None, (place.table.sheet, place.table.online)):
                with suppress(Missing, Conflict):
                    self._hear(self.service.kinds[event.attached[id]].read(id))
        event.reports_checked = True

    def _hear(self, source: Opened[Any]) -> None:
        played: StoredSheet | Table = source.document
        header = played.header if isinstance(played, Table) else played.stored_header
        if "event" not in header or (isinstance(played, Table) and not played.finished):
            return

        def decide(opened: Opened[StoredEvent]) -> Json | None:
            event, place = opened.document, opened.document.place_with(source.id)
            if place is None or not event.is_open(place) or event.heard.get(source.id, 0) >= source.revision:
                return None
            where = event, place.round.number, place.number
            if isinstance(played, Table):
                entry = changes.report(*where, reports.of_table(played), "online")
            else:
                entry = changes.report(*where, reports.of_sheet(played), "sheet")
            return entry and entry | {"heard": {source.id: source.revision}}

        with suppress(Missing), refusing():
            self.change(header["event"], decide)

    def _guard_table(self, opened: Opened[Table], key: str | None, route: str) -> None:
        table = opened.document
        if "event" not in table.header:
            return
        if route in _NOT_AT_AN_EVENT:
            raise Forbidden(Message("event-table-belongs"))
        if not table.header.get("sealed"):
            return
        place = self.read(table.header["event"]).document.place_with(opened.id)
        if place is None or place.round.unsealed:
            if route == "make_move" and not table.finished:
                raise Conflict(Message("event-cards-open"))
        elif table.find(key) is None or not (
            route in _WHILE_SEALED or (route == "free_seat" and not table.started)
        ):
            raise Forbidden(Message("event-cards-sealed"))

    def delete_whole(self, id: str, key: str | None) -> None:
        """With its sheets and tables, which hold the same names. They go first, so that a retry can finish."""
        event = self.read(id).document
        event.require_organiser(key)
        for attached, kind in list(event.attached.items()):
            with suppress(Missing):
                self.service.kinds[kind].delete(attached, lambda opened: None)
        self.delete(id, lambda opened: None)
