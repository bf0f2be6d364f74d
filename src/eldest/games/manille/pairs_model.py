"""The trained model in the Manilles that two pairs play."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from eldest.bots.model.network import Network
from eldest.bots.model.policy import ModelPolicy
from eldest.bots.policy import NO_MOVE
from eldest.engine.bits import count
from eldest.engine.moves import PASS, Moves
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.doubling import DOUBLING, Doubling
from eldest.engine.phases.trumps import DELEGATE, NAMING
from eldest.engine.trick_deal import NO_CARD, PLAYING
from eldest.games.manille.counters import IN_THE_CARDS
from eldest.games.manille.score import ByDeals, ByPoints
from eldest.games.manille.sensible import sensible_cards

# Where a deal is only won or lost: the points by which a forecast may miss, and what a point is worth on average.
_MISS: Final = 5.0
_POINT_OF_A_DEAL: Final = 0.1


class PairsModel(ModelPolicy):
    """The network counts in points over half, however the deal is scored."""

    def __init__(self, deal: PhasedDeal, network: Network, variant: int) -> None:
        super().__init__(deal, network, variant)
        self.game: Final = deal
        self.doubling: Final = deal.find(Doubling)
        self.by_deals: Final = isinstance(deal.scoring, ByDeals)
        self.by_points: Final = isinstance(deal.scoring, ByPoints)
        self.in_play += deal.counters.per_trick * deal.hand_size
        self.reach = 0 if self.by_deals else self.in_play * 3 // 8
        self.forecasts = True
        if self.by_deals:
            self.stake = 1.0

    def begin(self) -> None:
        super().begin()
        if self.game.upcard != NO_CARD:
            self.memory.show(self.game.dealer, self.game.upcard)

    def stakes(self) -> float:
        if self.doubling is not None:
            return float(self.doubling.multiplier(self.game))
        return _POINT_OF_A_DEAL if self.by_deals else 2.0 if self.by_points else 1.0

    def banked(self, side: i64) -> float:
        return self.margin(side) + 0.5 * float(self.counted(side) - self.counted(1 - side))

    def margin_for(self, points: float) -> float:
        return points / sqrt(points * points + _MISS * _MISS) if self.by_deals else points * self.stakes()

    def rule(self) -> i64:
        deal = self.game
        if (
            deal.decision is DOUBLING
            and float(deal.target - deal.scores[deal.side(deal.turn)]) <= 4.0 * self.stakes()
        ):
            return PASS  # Almost any win would reach the target, and points beyond it are worth nothing.
        if deal.decision is NAMING and self._has_nothing_to_name() and deal.allows(DELEGATE):
            return DELEGATE
        return NO_MOVE

    def _has_nothing_to_name(self) -> bool:
        """No suit is longer than another, and the hand has under a third of its share of the counters."""
        hand, ranking = self.game.own_cards(), self.tricks.ranking
        for suit in range(4):
            if 4 * count(hand & ranking.members[suit]) != self.game.hand_size:
                return False
        return 12 * ranking.total(hand) < IN_THE_CARDS

    def options(self, out: Moves) -> None:
        if self.game.decision is PLAYING:
            self.list_cards(sensible_cards(self.game), out)
        else:
            self.game.legal(out)
