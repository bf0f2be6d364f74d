"""Ottocento's combinations, worked out from the caller's view. Nothing here changes the game."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field

from eldest import View
from eldest.scoring.prospects import declaration, has_combinations, prospects
from eldest.server.refusals import Conflict
from eldest.server.routes.common import Body, Key, Word, hall_of

router = APIRouter(prefix="/api/tables/{id}", tags=["play"])

_HAND = 15


class Line(BaseModel):
    name: str
    points: int
    cards: list[str]


class Shown(Body):
    cards: list[Word] | None = Field(
        None, max_length=_HAND, description="Left out, the best in the hand", examples=[["KS", "QS", "JS"]]
    )


class Declared(BaseModel):
    cards: list[str]
    points: int
    lines: list[Line]
    fault: str | None = Field(description="Why these cards may not be declared")
    moves: list[str] = Field(description="Otherwise, the moves that declare them")


class Prospect(BaseModel):
    name: str
    points: int = Field(description="What it scores as the pile stands: 0 if it is not yet made")
    most: int
    cards: list[str] = Field(description="The cards with which it would score the most")
    won: list[str] = Field(description="Those of them that are in the pile")


class SideProspects(BaseModel):
    points: int
    doublings: list[Line]
    combinations: list[Prospect]
    lost: list[str] = Field(description="The combinations that the side can no longer make")


class Combinations(BaseModel):
    deal_number: int
    sides: list[SideProspects]


async def _view(request: Request, id: str, key: str | None) -> View:
    table = (await hall_of(request).read(id)).document
    view = table.match.view(table.reader(key))
    if not has_combinations(view):
        raise Conflict(f"{view.game.title} has no combinations.")
    if table.status == "lobby":
        raise Conflict("Play has not started.")
    return view


@router.post("/declaration")
async def try_declaration(request: Request, id: str, key: Key, body: Shown) -> Declared:
    """What the seat to declare would score for showing these cards."""
    view = await _view(request, id, key)
    cards = None if body.cards is None else view.setup.pack.read(" ".join(body.cards))
    return Declared.model_validate(declaration(view, cards), from_attributes=True)


@router.get("/combinations")
async def read_combinations(
    request: Request, id: str, key: Key, tricks: Annotated[int | None, Query(ge=0, le=_HAND)] = None
) -> Combinations:
    """What each side has and may yet make, going by the cards that the caller has seen."""
    view = await _view(request, id, key)
    sides = [SideProspects.model_validate(side, from_attributes=True) for side in prospects(view, tricks)]
    return Combinations(deal_number=view.deal_number, sides=sides)
