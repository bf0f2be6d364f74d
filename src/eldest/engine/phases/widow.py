"""The widow: the cards left over after the deal."""

from typing import final

from eldest.engine.facts import WidowFacts
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.base import Phase


class Widow(Phase):
    """It lies on the table, and stays there unless a subclass lets someone take it."""

    def facts(self, deal: PhasedDeal) -> WidowFacts:
        return {"widow": deal.stock_size()}


@final
class BidderTakesWidow(Widow):
    def enter(self, deal: PhasedDeal) -> None:
        deal.draw(deal.bidder, deal.stock_size())
        deal.next_phase()
