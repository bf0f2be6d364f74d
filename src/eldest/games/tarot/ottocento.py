"""Ottocento: Bologna's partnership tarot, in which combinations are worth far more than the cards."""

from typing import Final, final

from mypy_extensions import i64

from eldest.engine.counters import Counters
from eldest.engine.game import Game, Setup
from eldest.engine.options import Option, target
from eldest.engine.packs import BOLOGNESE
from eldest.engine.phased_deal import PhasedDeal, Rules
from eldest.engine.phases.discard import Keeping
from eldest.games.tarot.combinations import ANGEL, BEGATO, LOVE, MOOR
from eldest.games.tarot.common import HONOUR, DealerDiscards, TarotOrder, values
from eldest.games.tarot.declaring import DeclareAndPlay
from eldest.games.tarot.ottocento_score import CombinationsAndCards
from eldest.messages import Message

HAND: Final = 15
VALUES: Final = values("Angel World Begato Matto")
ORDER: Final = TarotOrder(BOLOGNESE, "T9876A", [*range(ANGEL, LOVE - 1, -1), MOOR, BEGATO], VALUES)
RANKING: Final = ORDER.ranking
COUNTERS: Final = Counters(VALUES, per_trick=2)
"""A trick is two pairs."""


@final
class KeepKingsAndTarocchi(Keeping):
    def never_face_down(self, deal: PhasedDeal, card: i64) -> bool:
        return RANKING.value[card] == HONOUR

    def must_keep(self, deal: PhasedDeal, card: i64) -> str:
        return "tarot-keep-tarocchi" if self.never_face_down(deal, card) else ""


def ottocento(setup: Setup) -> Rules:
    return Rules(
        pack=BOLOGNESE,
        hand_size=HAND,
        teams=True,
        ranking=ORDER,
        counters=COUNTERS,
        phases=[
            DealerDiscards(to=HAND, keeping=KeepKingsAndTarocchi()),
            DeclareAndPlay(setup.flag("signals")),
        ],
        score=CombinationsAndCards(),
    )


GAMES = (
    Game(
        "ottocento",
        "Ottocento",
        ottocento,
        house_rules=(target(800), Option("signals", True, Message("tarot-option-signals"))),
        summary=Message("tarot-game-ottocento"),
        family="Tarot",
        difficulty=3,
        clockwise=False,
        aliases=("Tarocchino", "Tarocco Bolognese", "Tarocchini", "800"),
        languages=("it-IT",),
        parts=("tricks", "tarot", "ottocento"),
    ),
)
