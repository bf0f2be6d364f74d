"""An event with its tokens. Whoever has its id may follow it."""

from functools import cached_property
from secrets import compare_digest
from typing import NamedTuple

from eldest.events.event import Event
from eldest.events.pairing import is_over
from eldest.events.rounds import Round, Table, meeting
from eldest.messages import Message
from eldest.service.refusals import BadToken, Forbidden
from eldest.service.shapes import Json
from eldest.service.tokens import digest, new_token

_RESEATING = ("pair", "undo", "swap", "seat")


class Place(NamedTuple):
    round: Round
    number: int
    table: Table


class StoredEvent(Event):
    def __init__(self, header: Json) -> None:
        super().__init__(header)
        self._key: str = header["key"]
        self._secret: str = header["secret"]
        self.attached: dict[str, str] = {}
        """The kind of each sheet and online table that was ever opened for it, by id."""
        self.heard: dict[str, int] = {}
        """The revision at which each of those last reported."""
        self.reports_checked = False
        self.state_cache: dict[bool, str] = {}

    @cached_property
    def finished(self) -> bool:
        return is_over(self)

    @cached_property
    def _places(self) -> dict[str, Place]:
        return {digest(self.token_for(place)): place for place in self.places()}

    def apply(self, entry: Json) -> None:
        super().apply(entry)
        self.state_cache.clear()
        vars(self).pop("finished", None)
        if entry["do"] in _RESEATING:
            vars(self).pop("_places", None)
            self.reports_checked = False
        self.attached |= {
            entry[key]: kind for key, kind in (("sheet", "sheet"), ("online", "table")) if key in entry
        }
        self.heard |= entry.get("heard", {})

    def places(self) -> list[Place]:
        return [Place(round, number, table) for round in self.rounds for number, table in round.numbered()]

    def place(self, round: int, number: int) -> Place:
        return Place(self.round(round), number, self.table(round, number))

    def secret_for(self, place: Place, purpose: str) -> str:
        """It follows from who meets whom, so a swap cancels a link, and a round that is paired again keeps it."""
        return f"{self._secret} {purpose} {place.round.number} {meeting(*place.table.entrants)} {place.round.seed}"

    def token_for(self, place: Place) -> str:
        return new_token(self.secret_for(place, "table"))

    def place_of(self, key: str | None) -> Place | None:
        return None if key is None else self._places.get(key)

    def place_with(self, id: str) -> Place | None:
        """The table whose sheet or online table this is."""
        return next(
            (place for place in self._places.values() if id in (place.table.sheet, place.table.online)), None
        )

    def is_open(self, place: Place) -> bool:
        """Whether its players may still give its result."""
        return place.round is self.rounds[-1] or (place.table.postponed and not place.table.result)

    def is_organiser(self, key: str | None) -> bool:
        return key is not None and compare_digest(key, self._key)

    def require_known(self, key: str | None) -> None:
        if not self.is_organiser(key) and self.place_of(key) is None:
            raise BadToken(Message("event-needs-token" if key is None else "event-unknown-token"))

    def require_organiser(self, key: str | None) -> None:
        self.require_known(key)
        if not self.is_organiser(key):
            raise Forbidden(Message("event-only-organiser"))

    def require_table(self, key: str | None, round: int, number: int) -> Place:
        """The table, for the organiser or for its own players."""
        self.require_known(key)
        place, own = self.place(round, number), self.place_of(key)
        if own is not None and own.table is not place.table:
            raise Forbidden(Message("event-other-table"))
        if own is not None and not self.is_open(place):
            raise Forbidden(Message("event-table-closed"))
        return place
