"""Hints, checking a record, and going back over a deal."""

import base64
from dataclasses import dataclass
from typing import Annotated, TypedDict, cast

from eldest.messages import Message, said
from eldest.review import hints, work
from eldest.review.deals import PlayedDeal, played_deals
from eldest.review.judging import Judgement
from eldest.review.themes import Theme
from eldest.service.fields import Length, Range, Word
from eldest.service.game_shapes import Result, View
from eldest.service.refusals import Invalid, Missing, TooLarge
from eldest.service.requests import Call
from eldest.service.routing import Routes
from eldest.service.shapes import Json, MessageData
from eldest.service.tables import play
from eldest.service.tables.tables import Tables

routes = Routes("review")

LARGEST_RECORD = 200_000
_JUDGING_SECONDS = 0.7


def _require_small(record: str | bytes) -> None:
    if len(record) > LARGEST_RECORD:
        raise TooLarge(Message("service-record-too-large", kilobytes=LARGEST_RECORD // 1000))


class Hint(TypedDict):
    version: Annotated[int, "The table's version that the hint is for"]
    moves: Annotated[list[str], "One move, or several discards or cards to show"]
    reason: str
    reason_message: MessageData | None


@routes.get("/api/tables/{id}/hint", costly=True)
def give_hint(call: Call, id: str) -> Hint:
    """The strong bot's move from the caller's view, where the table allows hints."""
    platform, table = call.platform, call.documents(Tables).read(id).document
    view, version = play.view_for_hint(table, call.key), table.version
    seconds = platform.allowance(platform.think_seconds)
    hint = platform.run(hints.hint, view, seconds, platform.seed, urgent=True)
    return cast(Hint, {"version": version, "moves": list(hint.moves), **said("reason", hint.reason)})


@dataclass
class Upload:
    record: Annotated[str | None, "The record's text"] = None
    file: Annotated[str | None, "Or a file's bytes in Base64, whatever its encoding"] = None


@routes.post("/api/check", costly=True)
def check_record(call: Call, body: Upload) -> Json:
    """What `eldest check --json` prints, and the text as `record`. A faulty record is answered with 200."""
    if (body.record is None) == (body.file is None):
        raise Invalid(Message("service-record-or-file"))
    try:
        source = body.record or base64.b64decode(body.file or "", validate=True)
    except ValueError:
        raise Invalid(Message("service-not-base64")) from None
    _require_small(source)
    return call.platform.run(work.verdict, source)


@dataclass(kw_only=True)
class OneDeal:
    table: Annotated[Word | None, "A table's id. Only its finished deals can be had."] = None
    record: Annotated[str | None, "Or a record's text, which is read as far as it is sound"] = None
    deal: Annotated[int, Range(1)]


def _source(call: Call, wanted: OneDeal, with_earlier: bool = False) -> work.Source:
    if wanted.record is not None and wanted.table is None:
        _require_small(wanted.record)
        return wanted.record
    if wanted.table is None or wanted.record is not None:
        raise Invalid(Message("service-table-or-record"))
    return finished_deals(call, wanted.table, wanted.deal)[0 if with_earlier else -1 :]


def finished_deals(call: Call, table: str, last: int) -> list[PlayedDeal]:
    tables = call.documents(Tables)
    tables.guard(table, call.key, "review")
    deals = played_deals(tables.read(table).document.match, finished=True)
    if last > len(deals):
        raise Missing(Message("service-no-such-deal", count=len(deals)))
    return deals[:last]


class Made(TypedDict):
    seat: int
    move: str


class Step(TypedDict):
    made: Made | None
    view: Annotated[View, "A spectator's, whose `history` has only what is new"]
    hands: list[list[str]]


class Steps(TypedDict):
    steps: Annotated[list[Step], "As dealt, and after each move"]
    result: Result | None


@routes.post("/api/review/steps", costly=True)
def list_steps(call: Call, body: OneDeal) -> Steps:
    """Every position of a deal, with all hands open."""
    return cast(Steps, call.platform.run(work.steps, _source(call, body), body.deal))


@dataclass(kw_only=True)
class SeatsMoves(OneDeal):
    seat: Annotated[int, Range(0)]
    first: Annotated[int, Range(1), "The number of the move to start from"] = 1


class Judged(TypedDict):
    judgements: list[Judgement]
    next: Annotated[int | None, "The `first` to ask with for more, if there are more"]


@routes.post("/api/review/judgements", costly=True)
def judge_moves(call: Call, body: SeatsMoves) -> Judged:
    """What some of a seat's moves cost: as many as can be judged in about a second."""
    source, seconds = _source(call, body), call.platform.allowance(_JUDGING_SECONDS)
    return cast(
        Judged, call.platform.run(work.some_judgements, source, body.deal, body.seat, body.first, seconds)
    )


@dataclass(kw_only=True)
class TwoMoves(OneDeal):
    move: Annotated[int, Range(1), "The number of the move that was made"]
    best: Annotated[str, "The move to set against it"]


class Sentence(TypedDict):
    text: str
    text_message: MessageData


class Whereabouts(TypedDict):
    card: str
    seat: int
    chance: float


class Explained(TypedDict):
    reasons: Annotated[list[Sentence], "What the playouts show to differ, the weightiest first"]
    luck: Annotated[str | None, "How the two moves fare on the true cards; null for a puzzle"]
    luck_message: MessageData | None
    layout: Annotated[Json, "`{hands, played, best}`: a likely layout, and each way as `{moves, change}`"]
    whereabouts: Annotated[list[Whereabouts], "Each unseen counter's likeliest holder"]


@routes.post("/api/review/explanation", costly=True)
def explain_move(call: Call, body: TwoMoves) -> Explained:
    """Why one move beats another, from playouts on deals that fit what its player could see."""
    return cast(
        Explained, call.platform.run(work.explanation, _source(call, body), body.deal, body.move, body.best)
    )


@dataclass
class SeatsDeal:
    table: Word
    deal: Annotated[int, Range(1)]
    seat: Annotated[int, Range(0)]
    mistakes: Annotated[list[int], Length(100), "The numbers of moves"]


class DealSummary(TypedDict):
    themes: Annotated[list[Theme], "One for each mistake"]
    code: Annotated[str | None, "The deal, for setting those mistakes as puzzles"]


@routes.post("/api/review/summary", costly=True)
def summarise_deal(call: Call, body: SeatsDeal) -> DealSummary:
    """What a player's own record keeps of a finished deal."""
    played = finished_deals(call, body.table, body.deal)[-1]
    return cast(DealSummary, call.platform.run(work.summary, played, body.seat, body.mistakes))


@dataclass(kw_only=True)
class Point(OneDeal):
    moves: Annotated[int, Range(0), "How many of the deal's moves to keep"]


class Position(TypedDict):
    record: str


@routes.post("/api/review/position", costly=True)
def cut_record(call: Call, body: Point) -> Position:
    """The match as far as a point in a deal, from which `POST /api/tables` can go on."""
    source = _source(call, body, with_earlier=True)
    return {"record": call.platform.run(work.position, source, body.deal, body.moves)}
