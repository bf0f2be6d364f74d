"""The trained model in the Don family."""

from typing import Final, final

from mypy_extensions import i64

from eldest.bots import customs
from eldest.bots.model.network import Network
from eldest.bots.model.policy import ModelPolicy
from eldest.bots.model.weights import NetworkOf, Weights
from eldest.engine.bits import ZERO
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.ranking import Ranking
from eldest.games.don.score import FOR_GAME, ForGame

NINE_CARDS: Final = Weights(
    "don",
    2.0,
    (*[("don", {}), ("welsh-don", {})] * 3, ("don", {}), ("welsh-don", {"after_play": "high_low_jack"})),
)
WHOLE_PACK: Final = Weights("phat", 3.0, (("phat", {}), ("irish-don", {})), parent="don")
WEIGHTS: Final = (NINE_CARDS, WHOLE_PACK)

CUSTOMS: Final = (customs.load_partners_trick, customs.draw_trumps, customs.return_partners_lead)


@final
class DonModel(ModelPolicy):
    """What is `counted` is the count for "game". The rest is pegged as it is won."""

    def __init__(self, deal: PhasedDeal, network: Network) -> None:
        scoring = deal.scoring
        self.for_game: Final = isinstance(scoring, ForGame)
        natural = deal.setup.word("trump_order") != "five_nine"
        honours = isinstance(scoring, ForGame) and scoring.honours is not None
        super().__init__(deal, network, int(natural) + 2 * int(honours) + 4 * int(not self.for_game))
        self.in_play = 80 if deal.hand_size == 13 else 60
        self.reach = scoring.most * 4 // 5

    def card_points(self, ranking: Ranking, card: i64) -> float:
        return float(ranking.value[card]) + 0.25 * float(self.card_count(ranking, card))

    def card_count(self, ranking: Ranking, card: i64) -> i64:
        return FOR_GAME.value[card] if self.for_game else ZERO

    def counted(self, side: i64) -> i64:
        return FOR_GAME.total(self.play.pile(side)) if self.for_game else ZERO


def model_for(deal: PhasedDeal, network_of: NetworkOf) -> DonModel:
    return DonModel(deal, network_of(WHOLE_PACK if deal.hand_size == 13 else NINE_CARDS))
