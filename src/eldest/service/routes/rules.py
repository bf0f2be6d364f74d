"""The rule pages and the guided first deals."""

from dataclasses import dataclass, field

from eldest import BadOption, Game, rulebook
from eldest.engine.registry import find
from eldest.messages import Message
from eldest.service.fields import Options
from eldest.service.refusals import Missing
from eldest.service.requests import Call
from eldest.service.routing import Routes

routes = Routes("rules")


@dataclass
class HouseRules:
    players: int | None = None
    options: Options = field(default_factory=dict)


def _game(name: str) -> Game:
    try:
        return find(name)
    except BadOption as error:
        raise Missing(error.message) from None


@routes.get("/api/rules/{game}")
def read_rules(call: Call, game: str) -> rulebook.Page:
    """The page in the language `lang`, or in English if it has not been translated."""
    return call.platform.aside(lambda: rulebook.page(_game(game).name, language=call.language))


@routes.post("/api/rules/{game}")
def read_house_rules(call: Call, game: str, body: HouseRules) -> rulebook.Page:
    """The same page, as it is for a table with these options. Nothing is stored."""
    return call.platform.aside(
        lambda: rulebook.page(_game(game).name, body.players, body.options, call.language)
    )


@routes.get("/api/guides")
def list_guides(call: Call) -> list[rulebook.Guide]:
    return list(call.platform.aside(lambda: rulebook.guides(call.language)).values())


@routes.get("/api/guides/{game}")
def read_guide(call: Call, game: str) -> rulebook.Guide:
    found, guides = _game(game), call.platform.aside(lambda: rulebook.guides(call.language))
    if found.name not in guides:
        raise Missing(Message("service-no-guide", game=found.title_message, others=", ".join(guides)))
    return guides[found.name]
