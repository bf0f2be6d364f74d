"""What the tarot games share: the ranking, the dealer's discard, and the Fool."""

from typing import Final, final

from mypy_extensions import i64

from eldest.engine.cards import Pack
from eldest.engine.following import FOLLOW_ELSE_TRUMP
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.base import DEALER
from eldest.engine.phases.discard import Discard, Keeping
from eldest.engine.phases.play import Play
from eldest.engine.ranking import TAROTS, Order, Ranking, suit_order

HONOUR: Final = 4
"""The value of a King or a tarocco."""


def values(honours: str) -> str:
    """Cards are counted in groups, less so much a group. That comes to the same as a count for each trick, and
    for each card what it is worth above a blank; those are the values here.
    """
    return "K:4 Q:3 N:2 J:1 " + " ".join([f"{honour}:{HONOUR}" for honour in honours.split()])


@final
class TarotOrder(Order):
    """`pips` run down in swords and batons, and the other way in cups and coins. Trumps never change."""

    def __init__(self, pack: Pack, pips: str, trumps: list[int], values: str) -> None:
        super().__init__()
        suits = [suit_order(pack, suit, "KQNJ" + (pips if suit < 2 else pips[::-1])) for suit in range(4)]
        self.ranking: Final = Ranking(pack, [*suits, trumps], TAROTS, values)

    def rankings(self, pack: Pack, values: str, trump_values: str) -> list[Ranking]:
        return [self.ranking]


@final
class DealerDiscards(Discard):
    """He takes the cards left over, and discards as many."""

    def __init__(self, to: int, keeping: Keeping) -> None:
        super().__init__(to, DEALER, alone=True, keeping=keeping)

    def reset(self, deal: PhasedDeal) -> None:
        deal.set_trump(TAROTS)

    def take_up(self, deal: PhasedDeal, seat: i64) -> None:
        deal.draw(seat, deal.stock_size())


class PlayWithTheFool(Play):
    """The Fool is kept by whoever played it."""

    def __init__(self, fool: int) -> None:
        super().__init__(FOLLOW_ELSE_TRUMP)
        self.fool: Final[i64] = fool

    def on_trick(self, deal: PhasedDeal, seat: i64, cards: i64) -> None:
        deal.tricks.give_back(self.fool)

    def on_last_trick(self, deal: PhasedDeal) -> None:
        """The discards join the dealer's pile only now, as they are secret."""
        deal.tricks.give_the_rest(deal.dealer, len(deal.pack.deck))
