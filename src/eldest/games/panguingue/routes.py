"""Trying out a table of melds before laying it down. Nothing here changes the game."""

from dataclasses import dataclass
from typing import Annotated, NotRequired, TypedDict, cast

from eldest.engine.errors import IllegalMove
from eldest.engine.match import checked_move, position
from eldest.games.panguingue import wording
from eldest.games.panguingue.deal import Panguingue
from eldest.games.panguingue.finder import MELD
from eldest.games.panguingue.melds import OUT, cards_of, meld_of, melds_of, merit, value_of
from eldest.messages import Message, Text, said
from eldest.service.fields import Example, Length, Word
from eldest.service.refusals import Conflict
from eldest.service.requests import Call
from eldest.service.routing import Routes
from eldest.service.shapes import Json, MessageData
from eldest.service.tables.play import require_turn
from eldest.service.tables.tables import Tables

routes = Routes("play")


@dataclass
class Draft:
    melds: Annotated[
        list[Annotated[list[Word], Length(OUT, least=1)]],
        Length(OUT),
        Example([["3S", "3H", "3D"], ["4C", "5C", "6C"]]),
    ]


class TriedMeld(TypedDict):
    cards: list[str]
    name: str | None
    name_message: NotRequired[MessageData | None]
    value: int
    fault: Annotated[str | None, "Why the cards are no meld"]
    fault_message: NotRequired[MessageData | None]


class Verdict(TypedDict):
    melds: Annotated[list[TriedMeld], "In the order given, each with its cards sorted"]
    move: Annotated[str | None, "The move that lays the table down, if it is legal"]
    fault: Annotated[str | None, "Otherwise, why not"]
    fault_message: NotRequired[MessageData | None]
    collects: Annotated[int, "The chips that the move would win, in all"]
    goes_out: bool


def _own_turn(call: Call, id: str) -> Panguingue:
    """A copy of the deal, of which only the caller's own cards and the public ones are consulted."""
    table = call.documents(Tables).read(id).document
    seat, deal = table.seat_of(call.key), position(table.match)
    if not isinstance(deal, Panguingue):
        raise Conflict(Message("panguingue-route-no-melds", game=table.match.game.title_message))
    require_turn(table, seat)
    return deal


def _said(name: str, text: Text | None) -> Json:
    return said(name, text) if text else {name: None}


def _judge(deal: Panguingue, melds: list[list[int]]) -> Verdict:
    pack, seat, before = deal.pack, deal.turn, deal.scores[deal.turn]
    tried: list[Json] = [
        {
            "cards": pack.texts(sorted(cards)),
            **_said("name", wording.name_of(pack, meld) if (meld := meld_of(cards)) else None),
            "value": value_of(meld) if meld else 0,
            **_said("fault", wording.flaw(pack, cards)),
        }
        for cards in melds
    ]
    verdict: Json = {"melds": tried, "move": None, "fault": None, "collects": 0, "goes_out": False}
    try:
        move = checked_move(deal, "meld " + " / ".join(" ".join(meld["cards"]) for meld in tried))
    except IllegalMove as error:
        verdict |= said("fault", error.message)
    else:
        deal.apply(move.code)
        verdict |= {
            "move": move.text,
            "collects": deal.scores[seat] - before,
            "goes_out": deal.winner == seat,
        }
    return cast(Verdict, verdict)


@routes.post("/api/tables/{id}/melds")
def try_melds(call: Call, id: str, body: Draft) -> Verdict:
    """Whether the caller may make these melds his whole table, and what they would collect."""
    deal = _own_turn(call, id)
    melds = [deal.pack.read(" ".join(cards)) for cards in body.melds]
    return _judge(deal, [cards for cards in melds if cards])


@routes.get("/api/tables/{id}/melds/best")
def best_melds(call: Call, id: str) -> Verdict:
    """The table that goes out or, failing that, is worth the most. It weighs nothing else, so it is no hint."""
    deal = _own_turn(call, id)
    tables = [code - MELD for code in deal.legal_moves().to_list() if code >= MELD]
    if not tables:
        raise Conflict(Message("panguingue-route-nothing-to-meld"))
    before = [cards_of(meld) for meld in melds_of(deal.seats[deal.turn].table)]
    best = max(tables, key=lambda table: merit(table, before))
    return _judge(deal, [cards_of(meld) for meld in melds_of(best)])
