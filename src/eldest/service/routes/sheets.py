"""Score sheets for play with real cards."""

from dataclasses import asdict, dataclass, field
from typing import Annotated, Literal, TypedDict

from eldest.engine import registry
from eldest.scoring.export import to_csv
from eldest.scoring.fields import Impossible
from eldest.scoring.heading import MOST_LEGS, Heading, has_leagues
from eldest.scoring.piles import LONGEST_TEXT
from eldest.scoring.sheet import Overtaken, Sheet
from eldest.service.fields import MOST_SEATS, Code, Example, GameName, Length, Name, Options, Range, Word
from eldest.service.opened import Opened
from eldest.service.refusals import Conflict, Invalid, Refusal
from eldest.service.requests import Call, Response
from eldest.service.routing import Routes
from eldest.service.shapes import Json
from eldest.service.sheets import Sheets, StoredSheet
from eldest.service.tokens import digest

routes = Routes("score sheets")

Id = Annotated[str, Code(40)]
Small = Annotated[int, Range(-(10**9), 10**9)]
Several = Annotated[list[Small | Word | None], Length(100)]
Answer = Small | Annotated[str, Length(LONGEST_TEXT)] | Several | None


@dataclass
class SheetHeading:
    game: GameName
    names: Annotated[list[Name], Length(MOST_SEATS), Example(["Ann", "Bert", "Cass", "Dai"])]
    options: Options | None = None
    dealer: Annotated[int, "The seat that deals first"] = 0
    scores: Annotated[list[int | None], Length(MOST_SEATS), "By seat, to start from"] | None = None
    legs: Annotated[int, "In the Don family: how many games the match is"] = 1
    league: Annotated[bool, "In the Don family: whether faults cost points"] = False

    def checked(self) -> Heading:
        return Heading.of(**asdict(self))


@dataclass(kw_only=True)
class Edit:
    id: Annotated[Id, "Chosen by the client. An edit that is sent again is made only once."]


@dataclass(kw_only=True)
class Written(Edit):
    form: Word
    facts: Annotated[dict[Word, Answer], Length(20)] = field(default_factory=dict)


@dataclass(kw_only=True)
class Add(Written):
    do: Literal["add"]
    before: Annotated[Id | None, "The entry that it goes before; otherwise it goes last"] = None
    after: Annotated[Word | None, "The last entry that the scorer had seen, or an empty text for none"] = None
    anyway: Annotated[bool, "Start the next leg even though this one has not been won"] = False


@dataclass(kw_only=True)
class Change(Written):
    do: Literal["change"]
    entry: Id


@dataclass(kw_only=True)
class Remove(Edit):
    do: Literal["remove"]
    entry: Id


@dataclass(kw_only=True)
class NewHeading(Edit):
    do: Literal["heading"]
    heading: SheetHeading


def _refusal(error: Impossible) -> Refusal:
    refusal = (Conflict if isinstance(error, Overtaken) else Invalid)(error.message, error.field)
    refusal.code = error.code
    return refusal


class Leagues(TypedDict):
    games: list[str]
    most_legs: int


@routes.get("/api/leagues")
def list_leagues(call: Call) -> Leagues:
    """The games whose sheets can have legs and league penalties."""
    return {"games": [game.name for game in registry.games() if has_leagues(game)], "most_legs": MOST_LEGS}


class Keys(TypedDict):
    id: str
    token: str


@routes.post("/api/sheets", status=201)
def make_sheet(call: Call, body: SheetHeading) -> Keys:
    """The token changes the sheet. The id alone reads it."""
    token = call.new_token()
    header = Sheet.header(body.checked()) | {"key": digest(token)}
    return {"id": call.documents(Sheets).create(call, header, []).id, "token": token}


@routes.get("/api/sheets/{id}", answers=Json)
def read_sheet(call: Call, id: str) -> Response:
    """The sheet, added up, with the forms that its entries answer."""
    sheets = call.documents(Sheets)
    return Response.json(sheets.state(sheets.read(id)))


@routes.delete("/api/sheets/{id}")
def delete_sheet(call: Call, id: str) -> None:
    """For the scorer. It cannot be undone."""
    call.documents(Sheets).delete(id, lambda opened: opened.document.require_scorer(call.key))


@routes.post("/api/sheets/{id}/edits", answers=Json)
def edit_sheet(call: Call, id: str, body: Add | Change | Remove | NewHeading) -> Response:
    """Add, change or remove an entry, or change the heading. The answer is the sheet, once that is stored."""
    edit = asdict(body)

    def decide(opened: Opened[StoredSheet]) -> Json | None:
        sheet = opened.document
        sheet.require_scorer(call.key)
        if body.id in sheet.applied:
            return None
        try:
            sheet.check(edit)
        except Impossible as error:
            raise _refusal(error) from None
        return edit | {"heading": body.heading.checked().to_dict()} if isinstance(body, NewHeading) else edit

    sheets = call.documents(Sheets)
    return Response.json(sheets.state(sheets.change(id, decide)))


@routes.get("/api/sheets/{id}/csv", answers="text/csv")
def download_sheet(call: Call, id: str) -> Response:
    """One row for each entry."""
    sheet = call.documents(Sheets).read(id).document
    return Response.download(
        to_csv(sheet, call.language), "text/csv", f"{sheet.heading.setup.game.name}-{id[:6]}.csv"
    )
