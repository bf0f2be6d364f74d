"""The three ways in which a result reaches an event: typed, from a score sheet, or from an online table."""

from dataclasses import dataclass
from typing import Annotated, TypedDict

from eldest.events import changes
from eldest.messages import Message
from eldest.scoring.heading import Heading
from eldest.scoring.sheet import Sheet
from eldest.service.events.events import Events, refusing
from eldest.service.events.shapes import EventState
from eldest.service.events.state import players_at
from eldest.service.events.stored import Place, StoredEvent
from eldest.service.fields import Example, Length
from eldest.service.refusals import Conflict, Forbidden
from eldest.service.requests import Call, Response
from eldest.service.routes.events import organise
from eldest.service.routing import Routes
from eldest.service.shapes import Json
from eldest.service.tables import origin, seating
from eldest.service.tokens import digest, new_id, new_token

routes = Routes("events")

TABLE = "/api/events/{id}/rounds/{round}/tables/{table}"


@dataclass
class TableScores:
    scores: Annotated[list[int], Length(2, least=2), Example([101, 87])]


@routes.put(TABLE, answers=EventState)
def put_result(call: Call, id: str, round: int, table: int, body: TableScores) -> Response:
    """With the organiser's token, or with that table's until the next round is paired."""

    def decide(event: StoredEvent) -> Json | None:
        result = event.require_table(call.key, round, table).table.result
        if event.is_organiser(call.key):
            return changes.score(event, round, table, body.scores)
        if result and not result.scores:
            raise Forbidden(Message("event-only-organiser"))
        return changes.score(event, round, table, body.scores, "table")

    events = call.documents(Events)
    return events.answer(events.decide(call, id, decide), call.key)


@routes.delete(TABLE, answers=EventState)
def clear_result(call: Call, id: str, round: int, table: int) -> Response:
    return organise(call, id, lambda event: changes.clear(event, round, table))


@dataclass
class Forfeit:
    sides: Annotated[list[int], Length(2, least=1), "0, 1 or both"]


@routes.put(f"{TABLE}/forfeit", answers=EventState)
def put_forfeit(call: Call, id: str, round: int, table: int, body: Forfeit) -> Response:
    """A win with no points for the other side."""
    return organise(call, id, lambda event: changes.forfeit(event, round, table, body.sides))


@routes.post(f"{TABLE}/postpone", answers=EventState)
def postpone_match(call: Call, id: str, round: int, table: int) -> Response:
    """In a league or a group, the next round may then be paired without this result."""
    return organise(call, id, lambda event: changes.postpone(event, round, table))


def _place(call: Call, id: str, round: int, table: int) -> tuple[StoredEvent, Place]:
    event = call.documents(Events).read(id).document
    with refusing():
        return event, event.require_table(call.key, round, table)


def _attach(call: Call, id: str, place: Place, kind: str, made: str) -> None:
    where = {"round": place.round.number, "table": place.number}

    def decide(event: StoredEvent) -> Json | None:
        now = event.require_table(call.key, place.round.number, place.number)
        if new_id(event.secret_for(now, kind)) != made:
            raise Conflict(Message("event-table-changed"))
        return None if getattr(now.table, kind) == made else {"do": f"open_{kind}", kind: made, **where}

    call.documents(Events).decide(call, id, decide)


class TableSheet(TypedDict):
    id: str
    token: str


@routes.post(f"{TABLE}/sheet")
def open_sheet(call: Call, id: str, round: int, table: int) -> TableSheet:
    """The table's score sheet, which reports its result. Everyone who asks gets the same one."""
    event, place = _place(call, id, round, table)
    settings, secret = event.settings, event.secret_for(place, "sheet")
    if place.round.seed:
        raise Conflict(Message("event-duplicate-is-online"))
    names, token = players_at(event, place), new_token(secret)
    heading = Heading.of(
        settings.game, names, settings.options, legs=settings.legs, league=settings.penalties
    )
    header = Sheet.header(heading) | {"key": digest(token), "event": id}
    made = call.documents(Events).sheets.create(call, header, [], new_id(secret))
    _attach(call, id, place, "sheet", made.id)
    return {"id": made.id, "token": token}


@dataclass
class WantedSeat:
    seat: Annotated[int, "The first entrant has the even seats"]


class TableSeat(TypedDict):
    id: str
    seat: int
    token: str


@routes.post(f"{TABLE}/seats", status=201)
def sit_online(call: Call, id: str, round: int, table: int, body: WantedSeat) -> TableSeat:
    """A seat at the table's online match, which reports its result. It needs the table's own token."""
    event, place = _place(call, id, round, table)
    if event.is_organiser(call.key):
        raise Forbidden(Message("event-organiser-does-not-sit"))
    if place.round.seed and place.round.unsealed:
        raise Conflict(Message("event-cards-open"))
    settings, tables, names = event.settings, call.documents(Events).tables, players_at(event, place)
    seed = place.round.seed or origin.new_seed(call.platform.seed)
    header = origin.from_settings(settings.game, len(names), settings.options, None, seed) | origin.conduct()
    header |= {"event": id, "sealed": place.round.seed is not None}
    made = tables.create(call, header, [], new_id(event.secret_for(place, "online")))
    _attach(call, id, place, "online", made.id)
    token, name = call.new_token(), names[body.seat % len(names)]
    tables.change(made.id, lambda opened: seating.sit(opened.document, name, digest(token), body.seat), call)
    return {"id": made.id, "seat": body.seat, "token": token}
