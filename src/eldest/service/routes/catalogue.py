"""What is on offer here: the games, the bots, and the limits."""

from dataclasses import dataclass, field
from typing import Annotated, NotRequired, TypedDict, cast

import eldest
from eldest.engine.registry import find
from eldest.messages import Message, said
from eldest.service.bots import on_offer
from eldest.service.fields import CHAT_LENGTH, LARGEST_NUMBER, NAME_LENGTH, GameName, Options
from eldest.service.game_shapes import Game
from eldest.service.platform import Reach
from eldest.service.requests import Call
from eldest.service.routing import Routes
from eldest.service.shapes import MessageData, OptionValues

routes = Routes("catalogue")


@routes.get("/api/games")
def list_games(call: Call) -> list[Game]:
    return [cast(Game, game.to_dict()) for game in eldest.catalog()]


@dataclass
class Wishes:
    game: GameName
    players: int | None = None
    options: Options = field(default_factory=dict)


class Settled(TypedDict):
    players: int
    options: OptionValues
    sides: tuple[tuple[int, ...], ...]


@routes.post("/api/options")
def settle_options(call: Call, body: Wishes) -> Settled:
    """Check some house rules and fill in the rest, as some defaults depend on them."""
    setup = find(body.game).setup(body.players, body.options)
    return {"players": setup.players, "options": dict(setup.options), "sides": setup.sides}


class Bot(TypedDict):
    name: str
    about: str
    about_message: MessageData


@routes.get("/api/bots")
def list_bots(call: Call) -> list[Bot]:
    offered = on_offer(call.platform.bots)
    return [cast(Bot, {"name": name, **said("about", about)}) for name, about in offered.items()]


class About(TypedDict):
    version: str
    compiled: bool
    address: Annotated[str, "What to begin a link with"]
    reach: Reach
    advice: Annotated[str | None, "What to do if only this computer can reach the server"]
    advice_message: NotRequired[MessageData]
    friends_server: Annotated[str | None, "Where to play with other people, if the reach is `device`"]
    limits: dict[str, int]


@routes.get("/api/server")
def describe_server(call: Call) -> About:
    address, reach = call.platform.address()
    fixed = {"name_length": NAME_LENGTH, "chat_length": CHAT_LENGTH, "largest_number": LARGEST_NUMBER}
    about: About = {
        "version": eldest.__version__,
        "compiled": eldest.COMPILED,
        "address": address,
        "reach": reach,
        "advice": None,
        "friends_server": call.platform.friends_server,
        "limits": call.platform.limits() | fixed,
    }
    return (
        cast(About, about | said("advice", Message("service-how-to-invite")))
        if reach == "computer"
        else about
    )
