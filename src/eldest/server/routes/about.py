"""About this server: its health, games, bots, address and limits."""

from dataclasses import asdict
from typing import Any

import segno
from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, StrictInt

import eldest
from eldest.engine.registry import find
from eldest.server.addresses import INVITING_ADVICE, Reach, invitation_address
from eldest.server.routes.common import COSTLY, Body, Options, Word
from eldest.server.services import services_of
from eldest.server.settings import CHAT_LENGTH, LARGEST_NUMBER, NAME_LENGTH
from eldest.server.thinking import on_offer

router = APIRouter(tags=["server"])


class Health(BaseModel):
    ok: bool


class Bot(BaseModel):
    name: str
    about: str


class About(BaseModel):
    version: str
    compiled: bool
    address: str = Field(description="What to begin a link with")
    reach: Reach
    advice: str | None = Field(description="What to do if only this computer can reach the server")
    limits: dict[str, int]


class Wishes(Body):
    game: Word
    players: StrictInt | None = None
    options: Options = Field(default_factory=dict)


class Settled(BaseModel):
    players: int
    options: dict[str, bool | int | str]
    sides: tuple[tuple[int, ...], ...]


class Link(Body):
    text: str = Field(min_length=1, max_length=300)


class QrCode(BaseModel):
    image: str = Field(description="A data: URL of an SVG")


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)
async def check_health(request: Request) -> Health:
    await services_of(request).store.check()
    return Health(ok=True)


@router.get("/api/games")
async def list_games() -> list[dict[str, Any]]:
    return [game.to_dict() for game in eldest.catalog()]


@router.post("/api/options")
async def settle_options(wishes: Wishes) -> Settled:
    """Check some house rules and fill in the rest, as some defaults depend on them."""
    setup = find(wishes.game).setup(wishes.players, wishes.options)
    return Settled(players=setup.players, options=dict(setup.options), sides=setup.sides)


@router.get("/api/bots")
async def list_bots(request: Request) -> list[Bot]:
    return [
        Bot(name=name, about=about) for name, about in on_offer(services_of(request).settings.bots).items()
    ]


@router.get("/api/server")
def describe_server(request: Request) -> About:
    settings = services_of(request).settings
    address, reach = invitation_address(settings)
    fixed = {"name_length": NAME_LENGTH, "chat_length": CHAT_LENGTH, "largest_number": LARGEST_NUMBER}
    return About(
        version=eldest.__version__,
        compiled=eldest.COMPILED,
        address=address,
        reach=reach,
        advice=INVITING_ADVICE if reach == "computer" else None,
        limits=asdict(settings.limits) | fixed,
    )


@router.post("/api/qr", dependencies=COSTLY)
def draw_qr_code(link: Link) -> QrCode:
    """A POST, because a private link holds a token."""
    return QrCode(image=segno.make_qr(link.text, mask=2).svg_data_uri(scale=8, light="white"))
