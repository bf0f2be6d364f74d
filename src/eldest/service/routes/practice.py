"""Today's deals, challenges and puzzles."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Annotated, TypedDict, cast

from eldest.engine.registry import find
from eldest.messages import Message
from eldest.review import daily, solving
from eldest.review.deals import DealScore, Turn, played_deals
from eldest.review.puzzles import puzzles_for
from eldest.review.sharing import SharedDeal, code_for, read_code
from eldest.review.themes import Theme
from eldest.service.fields import NAME_LENGTH, GameName, Length, Name, OneLine, Range, Word
from eldest.service.game_shapes import View
from eldest.service.refusals import Conflict, Invalid
from eldest.service.requests import Call
from eldest.service.routes.review import Explained, finished_deals
from eldest.service.routes.tables import FirstSeat
from eldest.service.routing import Routes
from eldest.service.shapes import Json
from eldest.service.tables import practice
from eldest.service.tables.shapes import Practice
from eldest.service.tables.tables import Tables
from eldest.service.tokens import digest

routes = Routes("practice")

_PAR_SECONDS = 0.7
MoveText = Annotated[str, Length(400)]


def _sit_down(call: Call, header: Json, bots: tuple[str, ...], name: str) -> FirstSeat:
    seat, token = header["practice"]["seat"], call.new_token()
    entries = practice.seats(bots, seat, name, digest(token))
    return {"id": call.documents(Tables).create(call, header, entries).id, "seat": seat, "token": token}


@dataclass(kw_only=True)
class DayOfGame:
    game: GameName
    day: Annotated[Word | None, "A UTC date, as 2026-12-25. Today, if none is given."] = None


def _day(call: Call, wanted: str | None) -> str:
    """Tomorrow is allowed, since a device's clock may be a little ahead."""
    today = datetime.fromtimestamp(call.platform.now(), UTC).date()
    with suppress(ValueError):
        day = today if wanted is None else date.fromisoformat(wanted)
        if day <= today + timedelta(days=1):
            return day.isoformat()
    raise Invalid(Message("daily-not-a-day"), "day")


@dataclass(kw_only=True)
class NewDaily(DayOfGame):
    name: Name


@routes.post("/api/daily", status=201)
def begin_daily(call: Call, body: NewDaily) -> FirstSeat:
    """A table with that day's deals, whose bots reply alike everywhere."""
    header = practice.daily_header(body.game, _day(call, body.day))
    return _sit_down(call, header, ("strong",) * header["players"], body.name)


@dataclass(kw_only=True)
class ParSoFar(DayOfGame):
    moves: Annotated[list[MoveText], Length(5000), "Those of the last answer; none at first"]


class Par(TypedDict):
    moves: list[str]
    deals: Annotated[list[DealScore] | None, "Null until it has finished: ask again with `moves`"]


@routes.post("/api/daily/par", costly=True)
def play_for_par(call: Call, body: ParSoFar) -> Par:
    """What the strong bot makes of that day's deals from the player's seat, about a second's worth at a time."""
    day, seconds = _day(call, body.day), call.platform.allowance(_PAR_SECONDS)
    return cast(Par, call.platform.run(daily.par, body.game, day, practice.DAILY_SEAT, body.moves, seconds))


@dataclass
class NewChallenge:
    table: Word
    deal: Annotated[int, Range(1)]
    seat: Annotated[int, Range(0)]
    name: Name


@dataclass
class ChallengeCode:
    code: Annotated[str, "What follows `#challenge=` in a link"]


@routes.post("/api/challenges", costly=True)
def make_challenge(call: Call, body: NewChallenge) -> ChallengeCode:
    """A finished deal as a code. Nothing is stored."""
    played = finished_deals(call, body.table, body.deal)[-1]
    played.require_seat(body.seat)
    bots = practice.bots_at(call.documents(Tables).read(body.table).document)
    return ChallengeCode(code_for(SharedDeal(played, body.seat, body.name, bots)))


def _sender(shared: SharedDeal) -> str:
    try:
        return OneLine("name", NAME_LENGTH).check(shared.name, "name")
    except Invalid:
        raise Invalid(Message("challenge-damaged")) from None


class Invitation(TypedDict):
    game: str
    name: str


@routes.post("/api/challenges/read", costly=True)
def read_challenge(call: Call, body: ChallengeCode) -> Invitation:
    """Who sends it, and in which game. It gives away no card and no score."""
    shared = call.platform.run(read_code, body.code)
    return {"game": shared.played.setup.game.name, "name": _sender(shared)}


@dataclass
class Acceptance(ChallengeCode):
    name: Name


@routes.post("/api/challenges/accept", status=201, costly=True)
def accept_challenge(call: Call, body: Acceptance) -> FirstSeat:
    """A table for that one deal, with the caller in the sender's seat."""
    shared = call.platform.run(read_code, body.code)
    _sender(shared)
    bots = tuple(map(practice.steady_bot, shared.bots))
    return _sit_down(call, practice.challenge_header(body.code, shared), bots, body.name)


class WayPlayed(TypedDict):
    name: str | None
    score: DealScore
    moves: list[Turn]


class PracticeOutcome(TypedDict):
    game: str
    practice: Practice
    deals: list[DealScore]
    plays: Annotated[list[WayPlayed], "For a challenge: the one made here, and the sender's"]


@routes.get("/api/tables/{id}/outcome", costly=True)
def read_outcome(call: Call, id: str) -> PracticeOutcome:
    """How the player did at a finished table of today's deals, or of a challenge."""
    table = call.documents(Tables).read(id).document
    if table.practice is None:
        raise Conflict(Message("daily-not-daily"))
    if not table.finished:
        raise Conflict(
            Message("challenge-not-finished" if "challenge" in table.header else "service-not-over")
        )
    seat, deals = table.practice["seat"], played_deals(table.match, finished=True)
    plays: list[WayPlayed] = []
    if "challenge" in table.header:
        shared = read_code(table.header["challenge"])
        ways = ((None, deals[0]), (_sender(shared), shared.played))
        plays = [{"name": name, "score": way.score(seat), "moves": way.turns()} for name, way in ways]
    scores = [deal.score(seat) for deal in deals]
    return {"game": table.match.game.name, "practice": table.practice, "deals": scores, "plays": plays}


class PuzzleLabel(TypedDict):
    id: str
    game: str
    theme: Theme
    grade: Annotated[int, "From 1, the plainest, to 3"]


class PuzzleList(TypedDict):
    puzzles: list[PuzzleLabel]


@routes.get("/api/puzzles/{game}")
def list_puzzles(call: Call, game: GameName) -> PuzzleList:
    """Those of the game's family, which the bots found in their own play."""
    found = puzzles_for(find(game))
    return {"puzzles": [{"id": p.id, "game": p.game, "theme": p.theme, "grade": p.grade} for p in found]}


@dataclass
class OwnMistake:
    code: Annotated[str, "From `POST /api/review/summary`"]
    move: Annotated[int, Range(1)]
    best: MoveText


@dataclass(kw_only=True)
class WhichPuzzle:
    game: GameName
    id: Word | None = None
    own: Annotated[OwnMistake | None, "In place of `id`"] = None


def _which(body: WhichPuzzle) -> solving.Which:
    return (body.own.code, body.own.move, body.own.best) if body.own else (body.game, body.id or "")


class PuzzleQuestion(TypedDict):
    view: View
    theme: Theme


@routes.post("/api/puzzle", costly=True)
def set_puzzle(call: Call, body: WhichPuzzle) -> PuzzleQuestion:
    """The position, as the seat to move sees it."""
    return cast(PuzzleQuestion, call.platform.run(solving.question, _which(body)))


@dataclass(kw_only=True)
class PuzzleAnswer(WhichPuzzle):
    move: MoveText


class Marked(TypedDict):
    right: bool
    played: Annotated[str, "The answer if it is wrong, and otherwise the move that tempts"]
    best: str
    explanation: Explained


@routes.post("/api/puzzle/answer", costly=True)
def answer_puzzle(call: Call, body: PuzzleAnswer) -> Marked:
    """Whether a move is the best, and why."""
    return cast(Marked, call.platform.run(solving.mark, _which(body), body.move))
