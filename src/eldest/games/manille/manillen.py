"""Manillen: the Manille of West Flanders, in which the dealer chooses trumps and tricks count nothing."""

from eldest.engine.following import HEAD
from eldest.engine.game import Game, Setup
from eldest.engine.options import DEALS, Option, target
from eldest.engine.packs import FRENCH_32
from eldest.engine.phased_deal import Rules
from eldest.engine.phases.base import DEALER
from eldest.engine.phases.doubling import Doubling
from eldest.engine.phases.play import Play
from eldest.engine.phases.trumps import NameTrumps
from eldest.games.manille.butifarra import most_doubles
from eldest.games.manille.counters import FRENCH_ORDER, TopFive
from eldest.games.manille.following import NoUndertrumping
from eldest.games.manille.score import DoubledExcess
from eldest.messages import Message

COUNTERS = TopFive(FRENCH_ORDER, per_trick=0)
HALF = 30
CALLS = (Message("manille-meegaan"), Message("manille-tegenkloppen"), Message("manille-third-double"))
MATCHES = {101: Message("manille-preset-boom"), 61: Message("manille-preset-halve-boom")}


def manillen(setup: Setup) -> Rules:
    calls, match = CALLS[: setup.number("most_doubles")], MATCHES.get(setup.number("target"))
    return Rules(
        pack=FRENCH_32,
        hand_size=8,
        teams=True,
        ranking=FRENCH_ORDER,
        counters=COUNTERS,
        phases=[
            NameTrumps(by=DEALER, or_none=True, delegate=setup.flag("delegate")),
            Doubling(calls),
            Play(HEAD if setup.flag("undertrump") else NoUndertrumping()),
        ],
        score=DoubledExcess(HALF, Message("manille-doubled-for-no-trumps"), calls, carry=setup.flag("carry")),
        names={"match_name": match} if match else {},
    )


GAMES = (
    Game(
        "manillen",
        "Manillen",
        manillen,
        house_rules=(
            target(101),
            Option("delegate", False, Message("manille-option-delegate")),
            most_doubles(2),
            Option("undertrump", False, Message("manille-option-undertrump")),
            Option("carry", True, Message("manille-option-carry")),
            DEALS,
        ),
        presets={"Boom": {"target": 101}, "Halve boom": {"target": 61}},
        summary=Message("manille-game-manillen"),
        family="Manille",
        aliases=("Manielen", "Manieln", "Flemish Manille", "Manille flamande"),
        languages=("nl-BE", "fr-BE"),
    ),
)
