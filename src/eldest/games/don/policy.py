"""The heuristic for the Don family."""

from typing import Final, final

from mypy_extensions import i64

from eldest.bots.heuristics.trick import TrickPolicy
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.ranking import Ranking
from eldest.games.don.score import FOR_GAME, ForGame

INHERITS: Final = {"irish-don": "phat"}


@final
class DonPolicy(TrickPolicy):
    def __init__(self, deal: PhasedDeal) -> None:
        super().__init__(deal, ("pitchers", "opponents"))
        self.for_game: Final = (
            self.constant("for_game", 0.25, 0.05) if isinstance(deal.scoring, ForGame) else 0.0
        )

    def role(self) -> i64:
        deal = self.deal
        return i64(deal.side(deal.turn) == deal.side(deal.dealer))

    def card_points(self, ranking: Ranking, card: i64) -> float:
        """What a card pegs, and its share in the eight for game."""
        return float(ranking.value[card]) + self.for_game * float(FOR_GAME.value[card])


def policy_for(deal: PhasedDeal) -> DonPolicy:
    return DonPolicy(deal)
