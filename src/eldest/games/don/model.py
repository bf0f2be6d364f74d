"""The trained model in the Don family."""

from typing import Final, final

from mypy_extensions import i64

from eldest.bots import customs
from eldest.bots.model import inputs
from eldest.bots.model.network import Network
from eldest.bots.model.policy import ModelPolicy
from eldest.bots.model.suit_words import size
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

# The French pack's codes run from the Two up, suit by suit.
_FIVE: Final = 3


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
        self.reach, self.forecasts = scoring.most * 4 // 5, True

    def card_points(self, ranking: Ranking, card: i64) -> float:
        return float(ranking.value[card]) + 0.25 * float(self.card_count(ranking, card))

    def card_count(self, ranking: Ranking, card: i64) -> i64:
        return FOR_GAME.value[card] if self.for_game else ZERO

    def counted(self, side: i64) -> i64:
        return FOR_GAME.total(self.play.pile(side)) if self.for_game else ZERO

    def describe_position(self) -> None:
        if self.for_game:
            side = self.deal.side(self.deal.turn)
            lead = (self.counted(side) - self.counted(1 - side) + 24) // 6
            self.description.add(inputs.OWN + 8 * min(max(lead, 0), 7) + min(self.plays.held, 8) - 1)

    def describe_card(self, card: i64) -> None:
        """Where its suit's Five and Nine are, and what it risks or wins for game."""
        order, plays = self.memory.order, self.plays
        suit, five = order.suit[card], card - card % 13 + _FIVE
        nine = self._whereabouts(five + 4) if order.points[five + 4] else ZERO
        prizes = (3 * self._whereabouts(five) + nine) * 3 + min(
            size(plays.unseen[suit] & -order.bit[card]), 2
        )
        self.description.add(inputs.OWN + 64 + 32 * i64(suit == order.trump) + prizes)
        if self.for_game:
            at_stake = order.counts[card] + (self.memory.table_count if self.tricks.size else ZERO)
            self.description.add(
                inputs.OWN + 128 + 8 * ((plays.wins + 36) // 37) + min((at_stake + 2) // 3, 7)
            )

    def _whereabouts(self, card: i64) -> i64:
        """0 if it has been played, 1 if it is in the hand, and 2 if it is unseen."""
        order = self.memory.order
        suit, bit = order.suit[card], order.bit[card]
        return i64(self.plays.hand[suit] & bit != 0) + 2 * i64(self.plays.unseen[suit] & bit != 0)


def model_for(deal: PhasedDeal, network_of: NetworkOf) -> DonModel:
    return DonModel(deal, network_of(WHOLE_PACK if deal.hand_size == 13 else NINE_CARDS))
