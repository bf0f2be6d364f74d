"""The lobby, the host, and what becomes of a seat when someone drops out."""

from dataclasses import dataclass
from typing import Annotated, TypedDict

from eldest.service.bots import require_on_offer
from eldest.service.fields import Length, Name, Word
from eldest.service.requests import Call, Response
from eldest.service.routing import Routes
from eldest.service.tables import seating
from eldest.service.tables.shapes import State
from eldest.service.tables.tables import Tables, change_table
from eldest.service.tokens import digest

routes = Routes("seats")


@dataclass
class Newcomer:
    name: Name
    seat: int | None = None


class Seated(TypedDict):
    seat: int
    token: str


@routes.post("/api/tables/{id}/seats", status=201)
def take_seat(call: Call, id: str, body: Newcomer) -> Seated:
    """A seat that a bot has held in this deal passes to the caller with the next."""
    token = call.new_token()
    key = digest(token)
    opened = call.documents(Tables).change(
        id, lambda opened: seating.sit(opened.document, body.name, key, body.seat), call
    )
    return {"seat": opened.document.seat_of(key), "token": token}


@dataclass
class NewBot:
    bot: Word


@routes.put("/api/tables/{id}/seats/{seat}", answers=State)
def seat_bot(call: Call, id: str, seat: int, body: NewBot) -> Response:
    require_on_offer(body.bot, call.platform.bots)
    return change_table(call, id, lambda opened: seating.seat_bot(opened.document, call.key, seat, body.bot))


@routes.delete("/api/tables/{id}/seats/{seat}", answers=State)
def free_seat(call: Call, id: str, seat: int) -> Response:
    """Free a seat for someone else, and cancel its token. If it is the host's, the role passes on."""
    return change_table(
        call, id, lambda opened: seating.vacate(opened.document, call.key, seat, opened.present())
    )


@dataclass
class NewHost:
    seat: int


@routes.put("/api/tables/{id}/host", answers=State)
def pass_host(call: Call, id: str, body: NewHost) -> Response:
    """Hand the host's role to another person, or take it from a host who is long away."""
    tables = call.documents(Tables)
    if tables.read(id).document.seat_of(call.key) == body.seat:
        call.platform.confirm_presence()
    return change_table(
        call,
        id,
        lambda opened: seating.pass_host(opened.document, call.key, body.seat, tables.host_claim_in(opened)),
    )


@dataclass
class Swap:
    seats: Annotated[list[int], Length(2, least=2)]


@routes.post("/api/tables/{id}/swap", answers=State)
def swap_seats(call: Call, id: str, body: Swap) -> Response:
    return change_table(call, id, lambda opened: seating.swap(opened.document, call.key, *body.seats))


@routes.post("/api/tables/{id}/start", answers=State)
def start_match(call: Call, id: str) -> Response:
    return change_table(call, id, lambda opened: seating.start(opened.document, call.key))


@routes.post("/api/tables/{id}/seats/{seat}/stand-in", answers=State)
def let_bot_stand_in(call: Call, id: str, seat: int) -> Response:
    """Let a bot play for someone who is away, or for the caller."""
    if call.documents(Tables).read(id).document.seat_of(call.key) != seat:
        call.platform.confirm_presence()
    return change_table(
        call, id, lambda opened: seating.stand_in(opened.document, call.key, seat, opened.present())
    )


@routes.delete("/api/tables/{id}/seats/{seat}/stand-in", answers=State)
def take_seat_back(call: Call, id: str, seat: int) -> Response:
    return change_table(call, id, lambda opened: seating.come_back(opened.document, call.key, seat))
