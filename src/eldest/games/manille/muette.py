"""Manille, silent or spoken: the Ten is highest, every trick counts, and the dealer's last card makes trumps."""

from collections.abc import Mapping

from eldest.engine.following import HEAD
from eldest.engine.game import Game, Setup
from eldest.engine.options import Option, Value, target
from eldest.engine.packs import FRENCH_32
from eldest.engine.phased_deal import Rules
from eldest.engine.phases.play import Play
from eldest.engine.phases.trumps import DealersLastCard
from eldest.games.manille.counters import FRENCH_ORDER, TopFive
from eldest.games.manille.score import ByDeals, ByExcess, ByPoints
from eldest.games.manille.talk import TalkAndPlay
from eldest.messages import Message

COUNTERS = TopFive(FRENCH_ORDER)
HALF = 34

SCORINGS = {"deals": ByDeals(HALF), "points": ByPoints(HALF), "excess": ByExcess(HALF)}
TARGETS = {"deals": 2, "points": 100, "excess": 50}


def _rules(setup: Setup, play: Play) -> Rules:
    return Rules(
        pack=FRENCH_32,
        hand_size=8,
        teams=True,
        ranking=FRENCH_ORDER,
        counters=COUNTERS,
        phases=[DealersLastCard(), play],
        score=SCORINGS[setup.word("scoring")],
    )


def manille(setup: Setup) -> Rules:
    return _rules(setup, Play(HEAD))


def manille_parlee(setup: Setup) -> Rules:
    return _rules(setup, TalkAndPlay())


def _defaults(players: int, options: Mapping[str, Value]) -> Mapping[str, Value]:
    return {"target": TARGETS[str(options["scoring"])]}


_HOUSE_RULES = (Option("scoring", "deals", Message("manille-option-scoring"), (*SCORINGS,)), target(2))
_PRESETS: dict[str, Mapping[str, Value]] = {
    "Best of three deals": {"scoring": "deals", "target": 2},
    "Points to 100": {"scoring": "points", "target": 100},
    "Points to 200": {"scoring": "points", "target": 200},
    "Excess to 50": {"scoring": "excess", "target": 50},
}

GAMES = (
    Game(
        "manille",
        "Manille",
        manille,
        house_rules=_HOUSE_RULES,
        defaults=_defaults,
        presets=_PRESETS,
        summary=Message("manille-game-manille"),
        family="Manille",
        clockwise=False,
        aliases=("Manille muette",),
        languages=("fr-FR",),
    ),
    Game(
        "manille-parlee",
        "Manille Parlée",
        manille_parlee,
        house_rules=_HOUSE_RULES,
        defaults=_defaults,
        presets=_PRESETS,
        summary=Message("manille-game-parlee"),
        family="Manille",
        difficulty=2,
        clockwise=False,
        aliases=("Parlée",),
        languages=("fr-FR",),
    ),
)
