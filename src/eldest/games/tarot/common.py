"""What the tarot games share: the ranking, the dealer's discard, and the Fool."""

from typing import Final

from mypy_extensions import i64

from eldest.engine.bits import ZERO
from eldest.engine.cards import Pack
from eldest.engine.exchange import ExchangeDeal, discard_moves
from eldest.engine.following import FOLLOW_ELSE_TRUMP
from eldest.engine.game import Setup
from eldest.engine.ranking import TAROTS, Ranking, suit_order


def tarot_ranking(pack: Pack, pips: str, trumps: list[int], honours: str) -> Ranking:
    """`pips` run down in swords and batons, and the other way in cups and coins.

    Cards are counted in groups, less so much a group. That comes to the same as a count for each trick, and
    for each card what it is worth above a blank; those are the values here.
    """
    suits = [suit_order(pack, suit, "KQNJ" + (pips if suit < 2 else pips[::-1])) for suit in range(4)]
    values = "K:4 Q:3 N:2 J:1 " + " ".join([f"{honour}:4" for honour in honours.split()])
    return Ranking(pack, [*suits, trumps], TAROTS, values)


class Tarot(ExchangeDeal):
    def __init__(
        self, setup: Setup, pack: Pack, hand_size: int, ranking: Ranking, fool: int, teams: bool
    ) -> None:
        super().__init__(setup, pack, hand_size, [ranking], FOLLOW_ELSE_TRUMP, teams)
        self.fool: Final[i64] = fool

    def vocabulary(self) -> dict[int, str]:
        return super().vocabulary() | discard_moves(self.pack)

    def begin(self) -> None:
        super().begin()
        self.set_trump(TAROTS)
        self.start_discards(self.dealer, 1, self.hand_size)

    def take_up(self, seat: i64) -> None:
        self.draw(seat, self.stock_size())

    def on_trick(self, seat: i64, cards: i64) -> None:
        self.tricks.give_back(self.fool)

    def settle(self) -> None:
        """The discards are all that nobody has won. They join the dealer's pile only now, as they are secret."""
        tricks = self.tricks
        spill: i64 = len(self.pack.deck) - tricks.shared
        spill = spill if tricks.spill_counts else (1 << spill) - 1
        for seat in range(self.players):
            spill -= tricks.won_spill[seat]
        tricks.won[self.dealer] |= ((1 << tricks.shared) - 1) & ~tricks.gone | (
            1 << tricks.shared if spill else ZERO
        )
        tricks.won_spill[self.dealer] += spill
        self.count_piles()

    def count_piles(self) -> None:
        """Score the finished piles."""
