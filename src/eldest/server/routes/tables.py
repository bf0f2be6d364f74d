"""Making, reading and following a table."""

import asyncio
import time
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response, WebSocket
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field, StrictBool, StrictInt

from eldest.server.answers import json_response
from eldest.server.live.room import Json
from eldest.server.live.sockets import serve_follower
from eldest.server.pool import Pool
from eldest.server.rates import client_of
from eldest.server.refusals import Conflict, Invalid, Missing
from eldest.server.routes.common import COSTLY, MOST_SEATS, Body, Key, Name, Options, Word, hall_of
from eldest.server.routes.models import State, Summary
from eldest.server.services import services_of
from eldest.server.tables import origin, state
from eldest.server.tables.hall import Hall
from eldest.server.thinking import require_on_offer
from eldest.server.tokens import digest, new_token

router = APIRouter(prefix="/api", tags=["tables"])

_LONGEST_WAIT = 25


class NewTable(Body):
    game: Word | None = Field(None, examples=["don"])
    players: StrictInt | None = None
    options: Options | None = None
    scores: list[StrictInt] | None = Field(None, max_length=MOST_SEATS)
    record: str | None = Field(
        None, description="A record to go on from, in place of game, options and scores"
    )
    name: Name
    seats: list[Word] = Field(max_length=MOST_SEATS, examples=[["human", "casual", "casual", "casual"]])
    hold: StrictBool = Field(False, description="Wait in the lobby until the host starts the match")
    timer: StrictInt | None = Field(None, ge=1, le=7 * 24 * 3600, description="Seconds for each move")
    hints: StrictBool = Field(False, description="Allow hints between people")


class Place(BaseModel):
    id: str
    seat: int


class FirstSeat(Place):
    token: str


async def _origin_of(wish: NewTable, pool: Pool) -> Json:
    if wish.record is None:
        if wish.game is None:
            raise Invalid("Give a game, or a record to go on from.")
        players = len(wish.seats) if wish.players is None else wish.players
        return origin.from_settings(wish.game, players, wish.options or {}, wish.scores)
    if wish.options or wish.scores:
        raise Invalid("A record has its own options and scores, so leave those out.")
    header = await pool.run(origin.from_record, wish.record)
    if wish.game not in (None, header["game"]) or wish.players not in (None, header["players"]):
        raise Invalid(f"That record is of {header['game']} for {header['players']} players.")
    return header


@router.post("/tables", status_code=201)
async def make_table(request: Request, wish: NewTable) -> FirstSeat:
    """The caller takes the first human seat, and is the host."""
    hall = hall_of(request)
    if "human" not in wish.seats:
        raise Invalid('One of the seats must be "human": that one is yours.')
    seat, token = wish.seats.index("human"), new_token()
    entries: list[Json] = [{"do": "sit", "seat": seat, "name": wish.name, "key": digest(token)}]
    for place, bot in enumerate(wish.seats):
        if bot != "human":
            require_on_offer(bot, hall.settings.bots)
            entries.append({"do": "seat_bot", "seat": place, "bot": bot})
    header = await _origin_of(wish, services_of(request).pool)
    if header["players"] != len(wish.seats):
        raise Invalid(f"The match is for {header['players']} players, but seats lists {len(wish.seats)}.")
    header |= {"seed": origin.new_seed(hall.settings.seed)}
    header |= {"hold": wish.hold, "timer": wish.timer, "hints": wish.hints}
    room = await hall.create(header, entries, client_of(request.scope))
    return FirstSeat(id=room.id, seat=seat, token=token)


@router.get("/tables/{id}", response_model=State)
async def read_table(
    request: Request,
    id: str,
    key: Key,
    after: Annotated[int | None, Query(description="Wait up to 25 seconds while this is the version")] = None,
) -> Response:
    """The table as the caller's seat sees it; without a token, as a spectator does."""
    hall = hall_of(request)
    room = await hall.read(id)
    room.document.reader(key)
    if room.document.version == after:
        deadline = time.monotonic() + _LONGEST_WAIT
        with services_of(request).connections.held_by(client_of(request.scope)):
            while room.document.version == after and not hall.closing and time.monotonic() < deadline:
                await room.wait(deadline - time.monotonic())
    return json_response(hall.state(room, room.document.reader(key)))


@router.websocket("/tables/{id}/live")
async def follow_table(socket: WebSocket, id: str) -> None:
    await serve_follower(socket, services_of(socket).rooms(Hall), id)


class Results(BaseModel):
    results: list[dict[str, Any]]


@router.get("/tables/{id}/deals", dependencies=COSTLY)
async def read_results(request: Request, id: str) -> Results:
    """The score, deal by deal."""
    match = (await hall_of(request).read(id)).document.match.copy()
    return Results(results=await asyncio.to_thread(lambda: [result.to_dict() for result in match.results]))


class FinishedDeal(BaseModel):
    deal: int
    view: dict[str, Any]
    result: dict[str, Any]


@router.get("/tables/{id}/deals/{number}")
async def read_deal(request: Request, id: str, number: int, key: Key) -> FinishedDeal:
    """The end of a finished deal, counted from 1."""
    table = (await hall_of(request).read(id)).document
    seat, results = table.reader(key), table.match.results
    if not 1 <= number <= len(results):
        raise Missing(f"There is no such finished deal: {len(results)} have been played.")
    view = table.match.view(seat, deal=number)
    return FinishedDeal(deal=number, view=view.to_dict(), result=results[number - 1].to_dict())


@router.get("/tables/{id}/record", response_class=PlainTextResponse, dependencies=COSTLY)
async def download_record(request: Request, id: str) -> Response:
    """The finished deals, as TOML."""
    table = (await hall_of(request).read(id)).document
    saved_as = f'attachment; filename="{table.match.game.name}-{id[:6]}.toml"'
    record = await asyncio.to_thread(state.named_match(table).record, finished=True)
    return PlainTextResponse(record, headers={"Content-Disposition": saved_as})


@router.post("/tables/{id}/rematch")
async def ask_for_rematch(request: Request, id: str, key: Key) -> Place:
    """A new table with the same seats and tokens. Everyone who asks gets the same one."""
    room = await hall_of(request).open_rematch(id, key, client_of(request.scope))
    return Place(id=room.id, seat=room.document.seat_of(key))


class Remembered(Body):
    id: Word
    token: Word | None = None


class RememberedTables(Body):
    tables: list[Remembered] = Field(max_length=50)


class Summaries(BaseModel):
    tables: list[Summary]


@router.post("/summaries", dependencies=COSTLY)
async def summarise_tables(request: Request, remembered: RememberedTables) -> Summaries:
    """A line about each of the tables that a client remembers. Unknown ones are left out."""
    found = []
    for table in remembered.tables:
        try:
            room = await hall_of(request).read(table.id)
        except (Missing, Conflict):
            continue
        found.append(Summary(**state.summary(room, digest(table.token) if table.token else None)))
    return Summaries(tables=found)
