"""Butifarra: the Catalan Manille, with a choice of trumps, doubles, and strict rules for losing cards."""

from eldest.engine.following import HEAD
from eldest.engine.game import Game, Setup
from eldest.engine.options import DEALS, Option, target
from eldest.engine.packs import SPANISH
from eldest.engine.phased_deal import Rules
from eldest.engine.phases.base import DEALER
from eldest.engine.phases.doubling import Doubling
from eldest.engine.phases.play import Play
from eldest.engine.phases.trumps import NameTrumps
from eldest.engine.ranking import Order
from eldest.games.manille.counters import TopFive
from eldest.games.manille.following import Eastern
from eldest.games.manille.score import DoubledExcess
from eldest.messages import Message

ORDER = Order("9AKNJ8765432")
COUNTERS = TopFive(ORDER)
HALF = 36
CALLS = (Message("manille-contro"), Message("manille-recontro"), Message("manille-sant-vicenc"))


def butifarra(setup: Setup) -> Rules:
    calls = CALLS[: setup.number("most_doubles")]
    following = Eastern(setup.flag("second_loads")) if setup.word("style") == "eastern" else HEAD
    return Rules(
        pack=SPANISH,
        hand_size=12,
        teams=True,
        ranking=ORDER,
        counters=COUNTERS,
        phases=[NameTrumps(by=DEALER, or_none=True, delegate=True), Doubling(calls), Play(following)],
        score=DoubledExcess(HALF, Message("manille-doubled-for-botifarra"), calls),
        names={"no_trumps_name": Message("manille-botifarra")},
    )


def most_doubles(default: int) -> Option:
    return Option("most_doubles", default, Message("manille-option-most-doubles"), least=0, most=3)


GAMES = (
    Game(
        "butifarra",
        "Butifarra",
        butifarra,
        house_rules=(
            target(101),
            Option("style", "eastern", Message("manille-option-style"), ("eastern", "western")),
            Option("second_loads", False, Message("manille-option-second-loads")),
            most_doubles(3),
            DEALS,
        ),
        presets={
            "Eastern": {"style": "eastern"},
            "Western": {"style": "western"},
            "Tournament": {"deals": 12},
            "Free tournament": {"style": "western", "deals": 12, "most_doubles": 2},
            "Girona": {"deals": 8, "target": 999},
        },
        summary=Message("manille-game-butifarra"),
        family="Manille",
        difficulty=2,
        clockwise=False,
        aliases=("Botifarra",),
        languages=("ca-ES", "es-ES", "ca-AD"),
    ),
)
