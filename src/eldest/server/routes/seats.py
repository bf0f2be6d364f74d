"""The lobby, and what becomes of a seat when someone drops out."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, StrictInt

from eldest.server.answers import json_response
from eldest.server.routes.common import Body, Key, Name, Word, change_table, hall_of
from eldest.server.routes.models import State
from eldest.server.tables import seating
from eldest.server.thinking import require_on_offer
from eldest.server.tokens import digest, new_token

router = APIRouter(prefix="/api/tables/{id}", tags=["seats"])


class Newcomer(Body):
    name: Name
    seat: StrictInt | None = None


class Seated(BaseModel):
    seat: int
    token: str


class NewBot(Body):
    bot: Word


class Swap(Body):
    seats: tuple[StrictInt, StrictInt]


@router.post("/seats", status_code=201)
async def take_seat(request: Request, id: str, body: Newcomer) -> Seated:
    token = new_token()
    key = digest(token)
    room = await hall_of(request).change(
        id, lambda room: seating.sit(room.document, body.name, key, body.seat)
    )
    return Seated(seat=room.document.seat_of(key), token=token)


@router.put("/seats/{seat}", response_model=State)
async def seat_bot(request: Request, id: str, seat: int, key: Key, body: NewBot) -> Response:
    require_on_offer(body.bot, hall_of(request).settings.bots)
    return await change_table(request, id, key, lambda table: seating.seat_bot(table, key, seat, body.bot))


@router.delete("/seats/{seat}", response_model=State)
async def free_seat(request: Request, id: str, seat: int, key: Key) -> Response:
    """Free a seat for someone else, and cancel its token."""
    return await change_table(request, id, key, lambda table: seating.vacate(table, key, seat))


@router.post("/swap", response_model=State)
async def swap_seats(request: Request, id: str, key: Key, body: Swap) -> Response:
    return await change_table(request, id, key, lambda table: seating.swap(table, key, *body.seats))


@router.post("/start", response_model=State)
async def start_match(request: Request, id: str, key: Key) -> Response:
    return await change_table(request, id, key, lambda table: seating.start(table, key))


@router.post("/seats/{seat}/stand-in", response_model=State)
async def let_bot_stand_in(request: Request, id: str, seat: int, key: Key) -> Response:
    """Let a bot play for someone who is away, or for the caller."""
    hall = hall_of(request)
    room = await hall.change(id, lambda room: seating.stand_in(room.document, key, seat, room.present()))
    return json_response(hall.state(room, room.document.find(key)))


@router.delete("/seats/{seat}/stand-in", response_model=State)
async def take_seat_back(request: Request, id: str, seat: int, key: Key) -> Response:
    return await change_table(request, id, key, lambda table: seating.come_back(table, key, seat))
