"""Hints, checking a record, and going back over a deal. All the work is done in the bots' pool."""

import base64
import binascii
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, StrictInt

from eldest.review import hints, work
from eldest.review.deals import played_deals
from eldest.review.judging import Judgement
from eldest.server.refusals import Invalid, Missing, TooLarge
from eldest.server.routes.common import COSTLY, Body, Key, Word, hall_of
from eldest.server.services import services_of
from eldest.server.tables import play

router = APIRouter(prefix="/api", tags=["review"], dependencies=COSTLY)

LARGEST_RECORD = 200_000
_JUDGING_SECONDS = 0.7


def _require_small(record: str | bytes) -> None:
    if len(record) > LARGEST_RECORD:
        raise TooLarge(
            f"That record is too large: the limit here is {LARGEST_RECORD // 1000} kB. "
            "`eldest check` and `eldest review` take larger ones."
        )


class Hint(BaseModel):
    version: int = Field(description="The table's version that the hint is for")
    moves: list[str] = Field(description="One move, or several discards or cards to show")
    reason: str


@router.get("/tables/{id}/hint")
async def give_hint(request: Request, id: str, key: Key) -> Hint:
    """The strong bot's move from the caller's view, where the table allows hints."""
    services, table = services_of(request), (await hall_of(request).read(id)).document
    view, version = play.view_for_hint(table, key), table.version
    seconds = services.pool.allowance(services.settings.think_seconds)
    hint = await services.pool.run(hints.hint, view, seconds, services.settings.seed)
    return Hint(version=version, moves=list(hint.moves), reason=hint.reason)


class Upload(Body):
    record: str | None = Field(None, description="The record's text")
    file: str | None = Field(None, description="Or a file's bytes in Base64, whatever its encoding")


@router.post("/check")
async def check_record(request: Request, upload: Upload) -> dict[str, Any]:
    """What `eldest check --json` prints, and the text as `record`. A faulty record is answered with 200."""
    if (upload.record is None) == (upload.file is None):
        raise Invalid("Give either a record or a file.")
    try:
        source = upload.record or base64.b64decode(upload.file or "", validate=True)
    except (binascii.Error, ValueError):
        raise Invalid("The file must be in Base64.") from None
    _require_small(source)
    return await services_of(request).pool.run(work.verdict, source)


class OneDeal(Body):
    table: Word | None = Field(None, description="A table's id. Only its finished deals can be had.")
    record: str | None = Field(None, description="Or a record's text, which is read as far as it is sound")
    deal: StrictInt = Field(ge=1)


async def _source(request: Request, wanted: OneDeal, with_earlier: bool = False) -> work.Source:
    if wanted.record is not None and wanted.table is None:
        _require_small(wanted.record)
        return wanted.record
    if wanted.table is None or wanted.record is not None:
        raise Invalid("Give either a table or a record.")
    deals = played_deals((await hall_of(request).read(wanted.table)).document.match, finished=True)
    if wanted.deal > len(deals):
        raise Missing(f"There is no such finished deal: {len(deals)} have been played.")
    return deals[0 if with_earlier else wanted.deal - 1 : wanted.deal]


class Steps(BaseModel):
    steps: list[dict[str, Any]] = Field(description="`{made, view, hands}`: as dealt, and after each move")
    result: dict[str, Any] | None


@router.post("/review/steps")
async def list_steps(request: Request, wanted: OneDeal) -> Steps:
    """Every position of a deal, with all hands open."""
    source = await _source(request, wanted)
    return Steps(**await services_of(request).pool.run(work.steps, source, wanted.deal))


class SeatsMoves(OneDeal):
    seat: StrictInt = Field(ge=0)
    first: StrictInt = Field(1, ge=1, description="The number of the move to start from")


class Judged(BaseModel):
    judgements: list[Judgement]
    next: int | None = Field(description="The `first` to ask with for more, if there are more")


@router.post("/review/judgements")
async def judge_moves(request: Request, wanted: SeatsMoves) -> Judged:
    """What some of a seat's moves cost: as many as can be judged in about a second."""
    pool, source = services_of(request).pool, await _source(request, wanted)
    seconds = pool.allowance(_JUDGING_SECONDS)
    return Judged(
        **await pool.run(work.some_judgements, source, wanted.deal, wanted.seat, wanted.first, seconds)
    )


class Point(OneDeal):
    moves: StrictInt = Field(ge=0, description="How many of the deal's moves to keep")


class Position(BaseModel):
    record: str


@router.post("/review/position")
async def cut_record(request: Request, wanted: Point) -> Position:
    """The match as far as a point in a deal, from which `POST /api/tables` can go on."""
    source = await _source(request, wanted, with_earlier=True)
    return Position(
        record=await services_of(request).pool.run(work.position, source, wanted.deal, wanted.moves)
    )
