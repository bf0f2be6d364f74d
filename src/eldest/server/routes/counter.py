"""The counter, for real cards."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field, StrictBool, StrictInt

from eldest import EldestError
from eldest.engine import registry
from eldest.scoring import counter
from eldest.scoring.fields import pack_layout
from eldest.scoring.piles import LONGEST_TEXT
from eldest.server.routes.common import Body, Options, Word

router = APIRouter(prefix="/api", tags=["counter"])


class Counters(BaseModel):
    games: list[dict[str, Any]]


@router.get("/count")
async def list_counters() -> Counters:
    """The games that have cards to count, and what else each needs to know."""
    methods = [(game, counter.method_for(game)) for game in registry.games()]
    return Counters(
        games=[
            {"name": game.name, "title": game.title, "prompt": method.prompt, "asks": method.asks}
            | {"players": game.players, "default_players": game.default_players}
            for game, method in methods
            if method
        ]
    )


class Pile(Body):
    game: Word = Field(examples=["scarto"])
    cards: str = Field(max_length=LONGEST_TEXT, description="As people type them", examples=["T20 NS TS"])
    players: StrictInt | None = None
    options: Options | None = None
    trump: Word | None = None
    last_trick: StrictBool = False
    hand: StrictBool = False
    draft: StrictBool = Field(False, description="Still being entered: a fault is a warning, with no total")


class Counted(BaseModel):
    total: int | None
    items: list[dict[str, Any]]
    notes: list[str]
    warnings: list[str]
    other: dict[str, Any] | None = Field(description="In Ottocento, the count of the rest of the pack")


@router.post("/count")
async def count_cards(pile: Pile) -> Counted:
    """The total, with its working."""
    setup = registry.find(pile.game).setup(pile.players, pile.options)
    try:
        return Counted(**counter.count(setup, pile.cards, pile.trump, pile.last_trick, pile.hand).to_dict())
    except EldestError as error:
        if not pile.draft:
            raise
        return Counted(total=None, items=[], notes=[], warnings=[str(error)], other=None)


class Typed(Body):
    game: Word = Field(examples=["scarto"])
    cards: str = Field("", max_length=LONGEST_TEXT)
    players: StrictInt | None = None
    options: Options | None = None


class Read(BaseModel):
    groups: list[list[str]] | None = Field(description="The cards between the strokes, if all can be read")
    pack: dict[str, Any]


@router.post("/cards")
async def read_typed_cards(typed: Typed) -> Read:
    """Typed cards in their canonical texts, and the game's pack laid out for tapping."""
    setup = registry.find(typed.game).setup(typed.players, typed.options)
    pack = setup.pack
    try:
        groups = [pack.texts(pack.read(part)) for part in typed.cards.split("/")]
    except EldestError:
        groups = None
    return Read(groups=groups, pack=pack_layout(setup))
