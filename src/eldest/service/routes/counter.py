"""The counter, for real cards."""

from dataclasses import dataclass
from typing import Annotated, TypedDict, cast

from eldest.engine import registry
from eldest.engine.errors import EldestError
from eldest.engine.typed.words import typed_in
from eldest.messages import said
from eldest.scoring import counter
from eldest.scoring.fields import pack_layout
from eldest.scoring.piles import LONGEST_TEXT
from eldest.service.fields import Example, Length, Options, Word
from eldest.service.requests import Call
from eldest.service.routing import Routes
from eldest.service.shapes import Json, MessageData

routes = Routes("counter")

CountedGame = Annotated[Word, Example("scarto")]
TypedCards = Annotated[str, Length(LONGEST_TEXT), Example("T20 NS TS"), "As people type them"]


class Counters(TypedDict):
    games: list[Json]


@routes.get("/api/count")
def list_counters(call: Call) -> Counters:
    """The games that have cards to count, and what else each needs to know."""
    methods = [(game, counter.method_for(game)) for game in registry.games()]
    return {
        "games": [
            {
                "name": game.name,
                **said("title", game.title_message),
                **said("prompt", method.prompt),
                "asks": method.asks,
            }
            | {"players": game.players, "default_players": game.default_players}
            for game, method in methods
            if method
        ]
    }


@dataclass
class Pile:
    game: CountedGame
    cards: TypedCards
    players: int | None = None
    options: Options | None = None
    trump: Word | None = None
    last_trick: bool = False
    hand: bool = False
    draft: Annotated[bool, "Still being entered: a fault is a warning, with no total"] = False


class Counted(TypedDict):
    total: int | None
    items: list[Json]
    notes: list[str]
    notes_message: list[MessageData | None]
    warnings: list[str]
    warnings_message: list[MessageData | None]
    other: Annotated[Json | None, "In Ottocento, the count of the rest of the pack"]


@routes.post("/api/count")
def count_cards(call: Call, body: Pile) -> Counted:
    """The total, with its working."""
    setup = registry.find(body.game).setup(body.players, body.options)
    try:
        with typed_in(call.language):
            counted = counter.count(setup, body.cards, body.trump, body.last_trick, body.hand).to_dict()
    except EldestError as error:
        if not body.draft:
            raise
        counted = counter.Count([], warnings=[error.message]).to_dict() | {"total": None}
    return cast(Counted, counted)


@dataclass
class Typed:
    game: CountedGame
    cards: TypedCards = ""
    players: int | None = None
    options: Options | None = None


class Read(TypedDict):
    groups: Annotated[list[list[str]] | None, "The cards between the strokes, if all can be read"]
    pack: Json


@routes.post("/api/cards")
def read_typed_cards(call: Call, body: Typed) -> Read:
    """Typed cards in their canonical texts, and the game's pack laid out for tapping."""
    setup = registry.find(body.game).setup(body.players, body.options)
    pack = setup.pack
    try:
        with typed_in(call.language):
            groups = [pack.texts(pack.read(part)) for part in body.cards.split("/")]
    except EldestError:
        groups = None
    return {"groups": groups, "pack": pack_layout(setup)}
