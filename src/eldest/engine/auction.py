"""`AuctionDeal`: a trick game that opens with bids for the right to name trumps."""

from typing import Final, cast, final

from mypy_extensions import i64, mypyc_attr

from eldest.engine.bits import count, has
from eldest.engine.cards import Pack
from eldest.engine.deal import NOBODY, OVER, Deal, Phase
from eldest.engine.exchange import ExchangeDeal
from eldest.engine.following import Following
from eldest.engine.game import Setup
from eldest.engine.moves import BID, PASS, Moves, number_moves, number_of, verb_of
from eldest.engine.ranking import Ranking
from eldest.engine.trick_deal import NAMING

BIDDING: Final = Phase("bid", "bid")

ALL: Final = 0xFE
"""The number in `bid all`."""


@final
class Auction:
    """The rules of an auction.

    In one round, each speaks once and the dealer must bid if nobody has. Otherwise it goes round and round,
    a pass is final, and `bid all` ends it.
    """

    def __init__(self, top: int, one_round: bool = True, dealer_may_equal: bool = False) -> None:
        self.top: Final[i64] = top
        self.one_round: Final = one_round
        self.dealer_may_equal: Final = dealer_may_equal


@mypyc_attr(allow_interpreted_subclasses=True)
class AuctionDeal(ExchangeDeal):
    def __init__(
        self,
        setup: Setup,
        pack: Pack,
        hand_size: int,
        rankings: list[Ranking],
        following: Following,
        auction: Auction,
        teams: bool = False,
    ) -> None:
        super().__init__(setup, pack, hand_size, rankings, following, teams)
        self.auction: Final = auction
        self.bidder: i64 = NOBODY
        self.bid: i64 = 0
        # The seats that have passed, as bits.
        self.passed: i64 = 0

    # What a game defines.

    def on_auction(self) -> None:
        """The auction has a winner."""
        self.ask(self.bidder, NAMING)

    def made(self) -> bool:
        """Whether the bidder has what he bid, once the play is over."""
        return self.captured(self.side(self.bidder)) >= self.bid

    # The auction.

    def vocabulary(self) -> dict[int, str]:
        return super().vocabulary() | {PASS: "pass"} | self.bid_moves()

    def bid_moves(self) -> dict[int, str]:
        bids = number_moves(BID, "bid", 1, self.auction.top)
        return bids if self.auction.one_round else bids | {BID + ALL: "bid all"}

    def begin(self) -> None:
        super().begin()
        self.bidder, self.bid, self.passed = NOBODY, 0, 0
        self.ask(self.eldest(), BIDDING)

    @final
    def least_bid(self) -> i64:
        equals = self.auction.dealer_may_equal and self.turn == self.dealer and self.bid > 0
        return self.bid if equals else self.bid + 1

    @final
    def may_pass(self) -> bool:
        return not (self.auction.one_round and self.turn == self.dealer and self.bidder == NOBODY)

    def legal(self, out: Moves) -> None:
        if self.phase is not BIDDING:
            super().legal(out)
            return
        if self.may_pass():
            out.add(PASS)
        out.add_range(BID, self.least_bid(), self.auction.top)
        if not self.auction.one_round:
            out.add(BID + ALL)

    def apply(self, move: i64) -> None:
        if self.phase is not BIDDING:
            super().apply(move)
            return
        if move == PASS:
            self.passed |= 1 << self.turn
        else:
            self.bidder, self.bid = self.turn, number_of(move)
        if not self.auction_is_over():
            self.turn = self.after(self.turn)
            while has(self.passed, self.turn):
                self.turn = self.after(self.turn)
        elif self.bidder == NOBODY:
            self.finish()
        else:
            self.on_auction()

    def auction_is_over(self) -> bool:
        if self.auction.one_round:
            return self.turn == self.dealer
        return self.bid == ALL or count(self.passed) == self.players - (0 if self.bidder == NOBODY else 1)

    def why_not(self, move: i64) -> str:
        if self.phase is BIDDING and move == PASS:
            return f"The others have all passed, so the dealer must bid: from 1 to {self.auction.top}."
        if self.phase is BIDDING and verb_of(move) == BID:
            rule = "equal or beat" if self.least_bid() == self.bid else "beat"
            return f"You must {rule} the last bid, {self.bid}, or pass. {self.expected()}"
        return super().why_not(move)

    def score_range(self) -> tuple[int, int]:
        return -self.auction.top, self.auction.top

    def most_moves(self) -> int:
        return super().most_moves() + (0 if self.auction.one_round else int(self.auction.top))

    def copy_from(self, other: Deal) -> None:
        super().copy_from(other)
        source = cast(AuctionDeal, other)
        self.bidder, self.bid, self.passed = source.bidder, source.bid, source.passed

    def facts(self) -> dict[str, object]:
        stands = self.bidder != NOBODY
        last = self.auction.one_round and self.bidder == self.dealer
        return super().facts() | {
            "bidder": self.bidder if stands else None,
            "bid": ("all" if self.bid == ALL else self.bid) if stands else None,
            "passed": [has(self.passed, seat) for seat in range(self.players)],
            "forced": last and count(self.passed) == self.players - 1,
            "made": self.made() if stands and self.phase is OVER else None,
        }
