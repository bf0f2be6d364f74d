"""Score sheets for play with real cards."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic import (
    BaseModel,
    Field,
    StrictBool,
    StrictInt,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from eldest.engine import registry
from eldest.scoring.export import to_csv
from eldest.scoring.fields import Impossible
from eldest.scoring.heading import MOST_LEGS, Heading, has_leagues
from eldest.scoring.piles import LONGEST_TEXT
from eldest.scoring.sheet import Sheet
from eldest.server.answers import json_response
from eldest.server.live.room import Json, Room
from eldest.server.live.sockets import serve_follower
from eldest.server.rates import client_of
from eldest.server.refusals import Invalid
from eldest.server.routes.common import MOST_SEATS, Body, Key, Name, Options, Word
from eldest.server.services import services_of
from eldest.server.sheets import KeptSheet, Sheets
from eldest.server.tokens import digest, new_token

router = APIRouter(prefix="/api", tags=["score sheets"])

Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")]
Small = Annotated[StrictInt, Field(ge=-(10**9), le=10**9)]


def _plainly(value: object, check: ValidatorFunctionWrapHandler) -> object:
    try:
        return check(value)
    except ValidationError:
        raise ValueError("An answer is a whole number, a short text, a list of those, or null.") from None


Text = Annotated[str, Field(max_length=LONGEST_TEXT)]
Several = Annotated[list[Small | Word | None], Field(max_length=100)]
Answer = Annotated[Small | Text | Several | None, WrapValidator(_plainly)]


class SheetHeading(Body):
    game: Word = Field(examples=["don"])
    names: list[Name] = Field(max_length=MOST_SEATS, examples=[["Ann", "Bert", "Cass", "Dai"]])
    options: Options | None = None
    dealer: StrictInt = Field(0, description="The seat that deals first")
    scores: list[StrictInt | None] | None = Field(
        None, max_length=MOST_SEATS, description="By seat, to start from"
    )
    legs: StrictInt = Field(1, description="In the Don family: how many games the match is")
    league: StrictBool = Field(False, description="In the Don family: whether faults cost points")

    def checked(self) -> Heading:
        return Heading.of(**self.model_dump())


class Edit(Body):
    id: Id = Field(description="Chosen by the client. An edit that is sent again is made only once.")


class Written(Edit):
    form: Word
    facts: dict[Word, Answer] = Field(default_factory=dict, max_length=20)


class Add(Written):
    do: Literal["add"]
    before: Id | None = Field(None, description="The entry that it goes before; otherwise it goes last")


class Change(Written):
    do: Literal["change"]
    entry: Id


class Remove(Edit):
    do: Literal["remove"]
    entry: Id


class NewHeading(Edit):
    do: Literal["heading"]
    heading: SheetHeading


class Keys(BaseModel):
    id: str
    token: str


class ImpossibleEntry(Invalid):
    code = "impossible"

    def __init__(self, error: Impossible) -> None:
        super().__init__(str(error))
        self.field = error.field

    def to_dict(self) -> dict[str, str]:
        return super().to_dict() | ({"field": self.field} if self.field else {})


def _sheets(request: Request | WebSocket) -> Sheets:
    return services_of(request).rooms(Sheets)


class Leagues(BaseModel):
    games: list[str]
    most_legs: int


@router.get("/leagues")
async def list_leagues() -> Leagues:
    """The games whose sheets can have legs and league penalties."""
    return Leagues(games=[game.name for game in registry.games() if has_leagues(game)], most_legs=MOST_LEGS)


@router.post("/sheets", status_code=201)
async def make_sheet(request: Request, heading: SheetHeading) -> Keys:
    """The token changes the sheet. The id alone reads it."""
    token = new_token()
    header = Sheet.header(heading.checked()) | {"key": digest(token)}
    return Keys(id=(await _sheets(request).create(header, [], client_of(request.scope))).id, token=token)


@router.get("/sheets/{id}", response_model=dict[str, Any])
async def read_sheet(request: Request, id: str) -> Response:
    """The sheet, added up, with the forms that its entries answer."""
    sheets = _sheets(request)
    return json_response(sheets.state(await sheets.read(id)))


@router.post("/sheets/{id}/edits", response_model=dict[str, Any])
async def edit_sheet(
    request: Request,
    id: str,
    key: Key,
    edit: Annotated[Add | Change | Remove | NewHeading, Field(discriminator="do")],
) -> Response:
    """Add, change or remove an entry, or change the heading. The answer is the sheet, once that is stored."""
    stored = edit.model_dump()
    if isinstance(edit, NewHeading):
        stored["heading"] = edit.heading.checked().to_dict()

    def decide(room: Room[KeptSheet]) -> Json | None:
        room.document.require_keeper(key)
        if edit.id in room.document.applied:
            return None
        try:
            room.document.check(stored)
        except Impossible as error:
            raise ImpossibleEntry(error) from None
        return stored

    sheets = _sheets(request)
    return json_response(sheets.state(await sheets.change(id, decide)))


@router.get("/sheets/{id}/csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
async def download_sheet(request: Request, id: str) -> Response:
    """One row for each entry."""
    sheet = (await _sheets(request).read(id)).document
    saved_as = f'attachment; filename="{sheet.heading.setup.game.name}-{id[:6]}.csv"'
    return Response(to_csv(sheet), media_type="text/csv", headers={"Content-Disposition": saved_as})


@router.websocket("/sheets/{id}/live")
async def follow_sheet(socket: WebSocket, id: str) -> None:
    await serve_follower(socket, _sheets(socket), id)
