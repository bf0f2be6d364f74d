"""Ottocento's combinations, worked out from the caller's view. Nothing here changes the game."""

from dataclasses import dataclass
from typing import Annotated, Any, NotRequired, TypedDict, cast

from eldest.engine.view import View
from eldest.games.tarot.prospects import declaration, has_combinations, prospects
from eldest.messages import Message, said
from eldest.service.fields import Example, Length, Range, Word
from eldest.service.refusals import Conflict
from eldest.service.requests import Call
from eldest.service.routing import Routes
from eldest.service.shapes import Json, MessageData
from eldest.service.tables.tables import Tables

routes = Routes("play")

_HAND = 15


class Line(TypedDict):
    name: str
    name_message: NotRequired[MessageData]
    points: int
    cards: list[str]


@dataclass
class Shown:
    cards: Annotated[
        Annotated[list[Word], Length(_HAND), Example(["KS", "QS", "JS"])] | None,
        "Left out, the best in the hand",
    ] = None


class Declared(TypedDict):
    cards: list[str]
    points: int
    lines: list[Line]
    fault: Annotated[str | None, "Why these cards may not be declared"]
    fault_message: NotRequired[MessageData]
    moves: Annotated[list[str], "Otherwise, the moves that declare them"]


class Prospect(TypedDict):
    name: str
    name_message: NotRequired[MessageData]
    points: Annotated[int, "What it scores as the pile stands: 0 if it is not yet made"]
    most: int
    cards: Annotated[list[str], "The cards with which it would score the most"]
    won: Annotated[list[str], "Those of them that are in the pile"]


class SideProspects(TypedDict):
    points: int
    doublings: list[Line]
    combinations: list[Prospect]
    lost: Annotated[list[str], "The combinations that the side can no longer make"]
    lost_messages: NotRequired[list[MessageData]]


class Combinations(TypedDict):
    deal_number: int
    sides: list[SideProspects]


def _data(found: Any) -> Json:
    """A named tuple as JSON data, with each message beside its English."""
    data: Json = {}
    for name, value in found._asdict().items():
        if isinstance(value, Message):
            data |= said(name, value)
        elif isinstance(value, list):
            data[name] = [_data(each) if hasattr(each, "_asdict") else str(each) for each in value]
            if messages := [each.to_dict() for each in value if isinstance(each, Message)]:
                data[f"{name}_messages"] = messages
        else:
            data[name] = value
    return data


def _view(call: Call, id: str) -> View:
    table = call.documents(Tables).read(id).document
    view = table.match.view(table.viewer(call.key))
    if not has_combinations(view):
        raise Conflict(Message("tarot-route-no-combinations", game=view.game.title_message))
    if table.status == "lobby":
        raise Conflict(Message("tarot-route-not-started"))
    return view


@routes.post("/api/tables/{id}/declaration")
def try_declaration(call: Call, id: str, body: Shown) -> Declared:
    """What the seat to declare would score for showing these cards."""
    view = _view(call, id)
    cards = None if body.cards is None else view.setup.pack.read(" ".join(body.cards))
    return cast(Declared, _data(declaration(view, cards)))


@routes.get("/api/tables/{id}/combinations")
def read_combinations(
    call: Call, id: str, tricks: Annotated[int, Range(0, _HAND)] | None = None
) -> Combinations:
    """What each side has and may yet make, going by the cards that the caller has seen."""
    view = _view(call, id)
    sides = [cast(SideProspects, _data(side)) for side in prospects(view, tricks)]
    return {"deal_number": view.deal_number, "sides": sides}
