"""The rule pages and the guided first deals."""

from fastapi import APIRouter
from pydantic import Field, StrictInt

from eldest import BadOption, Game, rulebook
from eldest.engine.registry import find
from eldest.server.refusals import Missing
from eldest.server.routes.common import Body, Options

router = APIRouter(prefix="/api", tags=["rules"])


class HouseRules(Body):
    players: StrictInt | None = None
    options: Options = Field(default_factory=dict)


def _game(name: str) -> Game:
    try:
        return find(name)
    except BadOption as error:
        raise Missing(str(error)) from None


@router.get("/rules/{game}")
def read_rules(game: str) -> rulebook.Page:
    return rulebook.page(_game(game).name)


@router.post("/rules/{game}")
def read_house_rules(game: str, house: HouseRules) -> rulebook.Page:
    """The same page, as it is for a table with these options. Nothing is stored."""
    return rulebook.page(_game(game).name, house.players, house.options)


@router.get("/guides")
def list_guides() -> list[rulebook.Guide]:
    return list(rulebook.guides().values())


@router.get("/guides/{game}")
def read_guide(game: str) -> rulebook.Guide:
    found, guides = _game(game), rulebook.guides()
    if found.name not in guides:
        raise Missing(f"{found.title} has no guided deal. These games have one: {', '.join(guides)}.")
    return guides[found.name]
