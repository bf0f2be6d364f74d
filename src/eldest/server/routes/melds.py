"""Trying out a table of Pan melds before laying it down. Nothing here changes the game."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from eldest import IllegalMove
from eldest.engine.match import checked_move, position
from eldest.games.panguingue import wording
from eldest.games.panguingue.deal import Panguingue
from eldest.games.panguingue.finder import MELD
from eldest.games.panguingue.melds import OUT, cards_of, meld_of, melds_of, merit, value_of
from eldest.server.refusals import Conflict, Forbidden
from eldest.server.routes.common import Body, Key, Word, hall_of

router = APIRouter(prefix="/api/tables/{id}/melds", tags=["play"])


class Draft(Body):
    melds: list[Annotated[list[Word], Field(min_length=1, max_length=OUT)]] = Field(
        max_length=OUT, examples=[[["3S", "3H", "3D"], ["4C", "5C", "6C"]]]
    )


class Meld(BaseModel):
    cards: list[str]
    name: str | None
    value: int
    fault: str | None = Field(description="Why the cards are no meld")


class Verdict(BaseModel):
    melds: list[Meld] = Field(description="In the order given, each with its cards sorted")
    move: str | None = Field(description="The move that lays the table down, if it is legal")
    fault: str | None = Field(description="Otherwise, why not")
    collects: int = Field(description="The chips that the move would win, in all")
    goes_out: bool


async def _own_turn(request: Request, id: str, key: str | None) -> Panguingue:
    """A copy of the deal, of which only the caller's own cards and the public ones are consulted."""
    table = (await hall_of(request).read(id)).document
    seat, deal = table.seat_of(key), position(table.match)
    if not isinstance(deal, Panguingue):
        raise Conflict(f"{table.match.game.title} has no melds to lay down.")
    if table.turn != seat:
        raise Forbidden("It is not your turn.")
    return deal


def _judge(deal: Panguingue, melds: list[list[int]]) -> Verdict:
    pack, seat, before = deal.pack, deal.turn, deal.scores[deal.turn]
    described = [
        Meld(
            cards=pack.texts(sorted(cards)),
            name=wording.name_of(pack, meld) if (meld := meld_of(cards)) else None,
            value=value_of(meld) if meld else 0,
            fault=wording.flaw(pack, cards) or None,
        )
        for cards in melds
    ]
    try:
        move = checked_move(deal, "meld " + " / ".join(" ".join(meld.cards) for meld in described))
    except IllegalMove as error:
        return Verdict(melds=described, move=None, fault=str(error), collects=0, goes_out=False)
    deal.apply(move.code)
    collects = deal.scores[seat] - before
    return Verdict(
        melds=described, move=move.text, fault=None, collects=collects, goes_out=deal.winner == seat
    )


@router.post("")
async def try_melds(request: Request, id: str, key: Key, body: Draft) -> Verdict:
    """Whether the caller may make these melds his whole table, and what they would collect."""
    deal = await _own_turn(request, id, key)
    melds = [deal.pack.read(" ".join(cards)) for cards in body.melds]
    return _judge(deal, [cards for cards in melds if cards])


@router.get("/best")
async def best_melds(request: Request, id: str, key: Key) -> Verdict:
    """The table that goes out or, failing that, is worth the most. It weighs nothing else, so it is no hint."""
    deal = await _own_turn(request, id, key)
    tables = [code - MELD for code in deal.legal_moves().to_list() if code >= MELD]
    if not tables:
        raise Conflict("There is nothing that you can meld now.")
    before = [cards_of(meld) for meld in melds_of(deal.seats[deal.turn].table)]
    best = max(tables, key=lambda table: merit(table, before))
    return _judge(deal, [cards_of(meld) for meld in melds_of(best)])
