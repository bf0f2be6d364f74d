"""The family's counters: the five best cards of each suit, worth 5 4 3 2 1, and in most games each trick."""

from typing import Final, final

from mypy_extensions import i64

from eldest.engine.counters import Counters
from eldest.engine.outcome import Outcome
from eldest.engine.ranking import Order
from eldest.engine.trick_deal import TrickDeal
from eldest.messages import Message

IN_THE_CARDS: Final = 60

_COUNTERS: Final = Message("manille-counters")
_TRICKS: Final = Message("manille-tricks")


class TopFive(Counters):
    def __init__(self, order: Order, per_trick: int = 1) -> None:
        values = " ".join([f"{order.ranks[place]}:{5 - place}" for place in range(5)])
        super().__init__(values, per_trick=per_trick)

    def explain(self, deal: TrickDeal, side: i64) -> None:
        ranking, pile = deal.tricks.ranking, deal.pile(side)
        deal.note(side, ranking.total(pile), _COUNTERS, pile & ranking.counters)
        if self.per_trick:
            deal.note(side, deal.tricks_of(side), _TRICKS)


@final
class BiddersTopFive(TopFive):
    """Where one plays against the rest, only he counts."""

    def report(self, deal: TrickDeal, outcome: Outcome) -> None:
        bidder = outcome.bidder
        outcome.points[bidder] = self.count(
            deal.tricks.ranking, outcome.piles[bidder], 0, outcome.tricks[bidder]
        )

    def explain(self, deal: TrickDeal, side: i64) -> None:
        if deal.tricks.camp[side]:
            super().explain(deal, side)


FRENCH_ORDER: Final = Order("TAKQJ987")
