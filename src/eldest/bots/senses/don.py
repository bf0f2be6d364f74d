"""Card sense for Don, Welsh Don and Phat."""

from typing import Final, final

from mypy_extensions import i64

from eldest.bots.senses.trick import TrickSense
from eldest.engine.ranking import Ranking
from eldest.games.don.rules import FOR_GAME, Don


@final
class DonSense(TrickSense):
    def __init__(self, deal: Don) -> None:
        super().__init__(deal, ("pitchers", "opponents"))
        self.for_game: Final = self.constant("for_game", 0.25, 0.05)

    def role(self) -> i64:
        deal = self.deal
        return i64(deal.side(deal.turn) == deal.side(deal.dealer))

    def card_points(self, ranking: Ranking, card: i64) -> float:
        """What a card pegs, and its share in the eight for game."""
        return float(ranking.value[card]) + self.for_game * float(FOR_GAME.value[card])
