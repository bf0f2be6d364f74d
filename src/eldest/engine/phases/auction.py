"""Auctions for the right to make trumps. Each leaves the deal its `bidder` and `bid`."""

from typing import Final, cast, final

from mypy_extensions import i64

from eldest.engine.bits import count, has
from eldest.engine.deal import NOBODY, OVER, Decision
from eldest.engine.facts import AuctionFacts
from eldest.engine.moves import BID, PASS, Moves, number_moves, number_of, verb_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.base import Phase
from eldest.messages import Message, Text

BIDDING: Final = Decision("bid", Message("rules-task-bid"), "bids")

ALL: Final = 0xFE
"""The number in `bid all`."""


def is_made(bid: i64, points: i64, tricks: i64, hand_size: i64) -> bool:
    return tricks == hand_size if bid == ALL else points >= bid


class Auction(Phase):
    """From eldest, each passes or beats the last bid. A pass is final. If all pass, the deal is over."""

    def __init__(self, least: int, top: int) -> None:
        self.least: Final[i64] = least
        self.top: Final[i64] = top
        # The seats that have passed, as bits.
        self.passed: i64 = 0

    def is_over(self, deal: PhasedDeal) -> bool:
        """Asked after each call, while it is still the caller's turn."""
        raise NotImplementedError

    def least_bid(self, deal: PhasedDeal) -> i64:
        return max(deal.bid + 1, self.least)

    def may_pass(self, deal: PhasedDeal) -> bool:
        return True

    def is_last_word(self, deal: PhasedDeal, seat: i64) -> bool:
        """Whether nobody can bid after this seat."""
        return False

    def vocabulary(self, deal: PhasedDeal) -> dict[int, str]:
        return {PASS: "pass"} | number_moves(BID, "bid", 1, self.top)

    def reset(self, deal: PhasedDeal) -> None:
        self.passed = 0

    def enter(self, deal: PhasedDeal) -> None:
        deal.ask(deal.eldest(), BIDDING)

    def legal(self, deal: PhasedDeal, out: Moves) -> None:
        if self.may_pass(deal):
            out.add(PASS)
        out.add_range(BID, self.least_bid(deal), self.top)

    def apply(self, deal: PhasedDeal, move: i64) -> None:
        if move == PASS:
            self.passed |= 1 << deal.turn
        else:
            deal.bidder, deal.bid = deal.turn, number_of(move)
        if not self.is_over(deal):
            deal.turn = deal.after(deal.turn)
            while has(self.passed, deal.turn):
                deal.turn = deal.after(deal.turn)
        elif deal.bidder == NOBODY:
            deal.finish()
        else:
            deal.next_phase()

    def why_not(self, deal: PhasedDeal, move: i64) -> Text | None:
        if move == PASS:
            return Message("rules-dealer-must-bid", least=self.least, top=self.top)
        if verb_of(move) != BID:
            return None
        if deal.bidder == NOBODY:
            return deal.refusal(Message("rules-least-bid", least=self.least))
        rule = "rules-equal-the-bid" if self.least_bid(deal) == deal.bid else "rules-beat-the-bid"
        return deal.refusal(Message(rule, bid=deal.bid))

    def facts(self, deal: PhasedDeal) -> AuctionFacts:
        stands = deal.bidder != NOBODY
        return {
            "bidder": deal.bidder if stands else None,
            "bid": ("all" if deal.bid == ALL else deal.bid) if stands else None,
            "passed": [has(self.passed, seat) for seat in range(deal.players)],
            "forced": self.is_last_word(deal, deal.bidder) and count(self.passed) == deal.players - 1,
            "made": self._was_made(deal) if stands and deal.decision is OVER else None,
        }

    def _was_made(self, deal: PhasedDeal) -> bool:
        side = deal.side(deal.bidder)
        return is_made(deal.bid, deal.captured(side), deal.tricks_of(side), deal.hand_size)

    def copy_from(self, other: Phase) -> None:
        self.passed = cast(Auction, other).passed

    def may_exchange(self) -> bool:
        return True


@final
class OneRound(Auction):
    """Each speaks once, and the dealer must bid if nobody has."""

    def __init__(self, least: int, top: int, dealer_may_equal: bool = False) -> None:
        super().__init__(least, top)
        self.dealer_may_equal: Final = dealer_may_equal

    def is_over(self, deal: PhasedDeal) -> bool:
        return deal.turn == deal.dealer

    def is_last_word(self, deal: PhasedDeal, seat: i64) -> bool:
        return seat == deal.dealer

    def least_bid(self, deal: PhasedDeal) -> i64:
        equals = self.dealer_may_equal and deal.turn == deal.dealer and deal.bid > 0
        return deal.bid if equals else super().least_bid(deal)

    def may_pass(self, deal: PhasedDeal) -> bool:
        return deal.turn != deal.dealer or deal.bidder != NOBODY


@final
class RoundAndRound(Auction):
    """It goes on until one bid stands, or someone bids for all the tricks."""

    def is_over(self, deal: PhasedDeal) -> bool:
        return deal.bid == ALL or count(self.passed) == deal.players - (0 if deal.bidder == NOBODY else 1)

    def vocabulary(self, deal: PhasedDeal) -> dict[int, str]:
        return super().vocabulary(deal) | {BID + ALL: "bid all"}

    def legal(self, deal: PhasedDeal, out: Moves) -> None:
        super().legal(deal, out)
        out.add(BID + ALL)

    def more_moves(self, deal: PhasedDeal) -> int:
        return self.top
