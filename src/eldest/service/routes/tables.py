"""Making, reading and deleting a table."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, TypedDict, cast

from eldest.engine.registry import find
from eldest.messages import Message
from eldest.review.deals import played_deals
from eldest.service.bots import require_on_offer
from eldest.service.fields import MOST_SEATS, Example, GameName, Length, Name, Options, Range, Word
from eldest.service.game_shapes import Result, View
from eldest.service.refusals import Conflict, Forbidden, Invalid, Missing
from eldest.service.requests import Call, Response
from eldest.service.routing import Routes
from eldest.service.shapes import Json
from eldest.service.tables import origin, seating, state
from eldest.service.tables.shapes import State, Summary
from eldest.service.tables.tables import Tables
from eldest.service.tokens import digest

routes = Routes("tables")


@dataclass
class NewTable:
    name: Name
    seats: Annotated[list[Word], Length(MOST_SEATS), Example(["human", "casual", "casual", "casual"])]
    game: GameName | None = None
    players: int | None = None
    options: Options | None = None
    scores: Annotated[list[int], Length(MOST_SEATS)] | None = None
    record: Annotated[str | None, "A record to go on from, in place of game, options and scores"] = None
    seat: Annotated[int | None, "The caller's, among the human ones"] = None
    seed: Annotated[
        Annotated[str, Length(200, least=1)] | None, "Tables with one seed get the same deals"
    ] = None
    hold: Annotated[bool, "Wait in the lobby until the host starts the match"] = False
    timer: Annotated[Annotated[int, Range(1, 7 * 24 * 3600)] | None, "Seconds for each move"] = None
    hints: Annotated[bool, "Allow hints between people"] = False


class Place(TypedDict):
    id: str
    seat: int


class FirstSeat(Place):
    token: str


def _origin_of(call: Call, wish: NewTable) -> Json:
    seed = origin.new_seed(call.platform.seed) if wish.seed is None else origin.seed_from(wish.seed)
    if wish.record is None:
        if wish.game is None:
            raise Invalid(Message("service-game-or-record"))
        players = len(wish.seats) if wish.players is None else wish.players
        return origin.from_settings(wish.game, players, wish.options or {}, wish.scores, seed)
    if wish.options or wish.scores:
        raise Invalid(Message("service-record-has-options"))
    header = call.platform.run(origin.from_record, wish.record, seed)
    game = find(header["game"])
    if (wish.game is not None and find(wish.game).name != game.name) or wish.players not in (
        None,
        header["players"],
    ):
        raise Invalid(
            Message("service-record-of-other-game", game=game.title_message, players=header["players"])
        )
    return header


@routes.post("/api/tables", status=201)
def make_table(call: Call, body: NewTable) -> FirstSeat:
    """The caller takes a human seat, and is the host."""
    free = [seat for seat, kind in enumerate(body.seats) if kind == "human"]
    if not free or body.seat not in (None, *free):
        raise Invalid(Message("service-needs-human-seat"))
    bots: list[Json] = []
    for place, bot in enumerate(body.seats):
        if bot != "human":
            require_on_offer(bot, call.platform.bots)
            bots.append({"do": "seat_bot", "seat": place, "bot": bot})
    header = _origin_of(call, body) | origin.conduct(body.hold, body.timer, body.hints)
    if header["players"] != len(body.seats):
        raise Invalid(Message("service-wrong-seat-count", players=header["players"], seats=len(body.seats)))
    if body.seed is not None:
        header["shared_deals"] = True
    seat = seating.usual_seat(body.name, free, header.get("names")) if body.seat is None else body.seat
    token = call.new_token()
    sit = {"do": "sit", "seat": seat, "name": body.name, "key": digest(token)}
    return {"id": call.documents(Tables).create(call, header, [sit, *bots]).id, "seat": seat, "token": token}


@routes.get("/api/tables/{id}", answers=State)
def read_table(
    call: Call,
    id: str,
    after: Annotated[int | None, "Wait up to 25 seconds while this is the version"] = None,
) -> Response:
    """The table as the caller's seat sees it; without a token, as a spectator does."""
    tables = call.documents(Tables)
    opened = tables.read(id)
    table = opened.document
    table.viewer(call.key)
    if after is not None and call.key is not None and seating.be_ready(table, call.key):
        # A program that waits at a rematch wants to play it.
        tables.change(id, lambda now: seating.be_ready(now.document, call.key))
    if table.version == after:
        call.platform.wait_while(opened, lambda: table.version == after and tables.holds(opened), call.client)
        opened = opened if tables.holds(opened) else tables.read(id)
        opened.document.viewer(call.key)
    return tables.answer(opened, call.key)


@routes.delete("/api/tables/{id}")
def delete_table(call: Call, id: str) -> None:
    """For the host. It cannot be undone."""
    only_host = Message("service-only-host-deletes")
    call.documents(Tables).delete(
        id, lambda opened: seating.require_host(opened.document, call.key, only_host)
    )


class Results(TypedDict):
    results: list[Result]


@routes.get("/api/tables/{id}/deals", costly=True)
def read_results(call: Call, id: str) -> Results:
    """The score, deal by deal."""
    match = call.documents(Tables).read(id).document.match.copy()
    return {
        "results": call.platform.aside(lambda: [cast(Result, result.to_dict()) for result in match.results])
    }


class FinishedDeal(TypedDict):
    deal: int
    view: View
    result: Result
    bid_made: Annotated[bool | None, "Null unless the caller's seat held a contract"]


@routes.get("/api/tables/{id}/deals/{number}")
def read_deal(call: Call, id: str, number: int) -> FinishedDeal:
    """The end of a finished deal, counted from 1."""
    table = call.documents(Tables).read(id).document
    seat, results = table.viewer(call.key), table.match.results
    if not 1 <= number <= len(results):
        raise Missing(Message("service-no-such-deal", count=len(results)))
    view = table.match.view(seat, deal=number)
    made = None if seat is None else played_deals(table.match, finished=True)[number - 1].bid_made(seat)
    return cast(
        FinishedDeal,
        {
            "deal": number,
            "view": state.shown(table, view),
            "result": results[number - 1].to_dict(),
            "bid_made": made,
        },
    )


@routes.get("/api/tables/{id}/record", costly=True, answers="text/plain")
def download_record(call: Call, id: str) -> Response:
    """The finished deals, as TOML."""
    match = state.named_match(call.documents(Tables).read(id).document)
    record = call.platform.aside(lambda: match.record(finished=True))
    return Response.download(record, "text/plain", f"{match.game.name}-{id[:6]}.toml")


@routes.post("/api/tables/{id}/rematch")
def ask_for_rematch(call: Call, id: str) -> Place:
    """A new table with the same seats and tokens, which starts when everyone has asked for it."""
    opened = call.documents(Tables).rematch(call, id)
    return {"id": opened.id, "seat": opened.document.seat_of(call.key)}


@dataclass
class Remembered:
    id: Word
    token: Word | None = None


@dataclass
class RememberedTables:
    tables: Annotated[list[Remembered], Length(50)]


class Summaries(TypedDict):
    tables: list[Summary]


@routes.post("/api/summaries", costly=True)
def summarise_tables(call: Call, body: RememberedTables) -> Summaries:
    """A line about each of the tables that a client remembers. Unknown ones are left out."""
    tables, found = call.documents(Tables), []
    for table in body.tables:
        key = digest(table.token) if table.token else None
        with suppress(Missing, Conflict, Forbidden):
            tables.guard(table.id, key, "summarise_tables")
            found.append(state.summary(tables.read(table.id), key))
    return {"tables": found}
