"""Malilla: Manille's ancestor, as Mexico plays it, with forty cards and the Seven on top."""

from eldest.engine.following import HEAD
from eldest.engine.game import Game, Setup
from eldest.engine.options import DEALS, Option, target
from eldest.engine.packs import SPANISH
from eldest.engine.phased_deal import Rules
from eldest.engine.phases.trumps import DealersLastCard
from eldest.engine.ranking import Order
from eldest.games.manille.counters import TopFive
from eldest.games.manille.following import KeepTheMalillas
from eldest.games.manille.score import TurnUpAndExcess
from eldest.games.manille.turn_up import ScoreTheTurnUpAndPlay
from eldest.messages import Message

PACK = SPANISH.without("8S 8B 8C 8D 9S 9B 9C 9D")
ORDER = Order("7AKNJ65432")
COUNTERS = TopFive(ORDER)
KEEP_THE_SEVENS = KeepTheMalillas(PACK.of_rank("7"))
SCORING = TurnUpAndExcess(half=35)


def malilla(setup: Setup) -> Rules:
    following = HEAD if setup.flag("free_sevens") else KEEP_THE_SEVENS
    return Rules(
        pack=PACK,
        hand_size=10,
        teams=True,
        ranking=ORDER,
        counters=COUNTERS,
        phases=[DealersLastCard(), ScoreTheTurnUpAndPlay(following, SCORING)],
        score=SCORING,
    )


GAMES = (
    Game(
        "malilla",
        "Malilla",
        malilla,
        house_rules=(target(35), Option("free_sevens", False, Message("manille-option-free-sevens")), DEALS),
        summary=Message("manille-game-malilla"),
        family="Manille",
        clockwise=False,
        aliases=("Manilla", "Mexican Malilla"),
        languages=("es-MX",),
    ),
)
