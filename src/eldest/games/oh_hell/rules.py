"""Oh Hell: bid the exact number of tricks that you will take."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.engine.auction import BIDDING
from eldest.engine.deal import Deal
from eldest.engine.following import FOLLOW
from eldest.engine.game import Game, Setup
from eldest.engine.moves import BID, Moves, number_moves, number_of, verb_of
from eldest.engine.options import ROUNDS, Option
from eldest.engine.packs import FRENCH
from eldest.engine.ranking import rankings
from eldest.engine.trick_deal import PLAYING, TrickDeal

EXACT: Final = 10
NO_BID: Final = -1


@final
class OhHell(TrickDeal):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, FRENCH, setup.number("tricks"), rankings(FRENCH), FOLLOW)
        self.bids: Final = vec[i64]([NO_BID] * setup.players)

    def vocabulary(self) -> dict[int, str]:
        return super().vocabulary() | number_moves(BID, "bid", 0, self.hand_size)

    def begin(self) -> None:
        super().begin()
        self.set_upcard(self.turn_up())
        for seat in range(self.players):
            self.bids[seat] = NO_BID
        self.phase = BIDDING

    def hook(self) -> i64:
        """The bid that the seat to move may not make: the dealer's that would let everyone succeed."""
        if self.turn != self.dealer:
            return NO_BID
        left = self.hand_size
        for seat in range(self.players):
            left -= max(self.bids[seat], 0)
        return left

    def legal(self, out: Moves) -> None:
        if self.phase is not BIDDING:
            super().legal(out)
            return
        hook = self.hook()
        for bid in range(self.hand_size + 1):
            if bid != hook:
                out.add(BID + bid)

    def apply(self, move: i64) -> None:
        if self.phase is BIDDING:
            self.bids[self.turn] = number_of(move)
            self.ask(self.after(self.turn), PLAYING if self.turn == self.dealer else BIDDING)
        else:
            self.play_card(move)

    def why_not(self, move: i64) -> str:
        if self.phase is BIDDING and verb_of(move) == BID:
            return f"The dealer may not make the bids add up to {self.hand_size}. {self.expected()}"
        return super().why_not(move)

    def captured(self, side: i64) -> i64:
        return self.tricks.taken[side]

    def settle(self) -> None:
        for seat in range(self.players):
            taken, bid = self.tricks.taken[seat], self.bids[seat]
            self.score(seat, taken, "Tricks: took {}, bid {}", 0, taken, bid)
            if taken == bid:
                self.score(seat, EXACT, "Exactly the bid")

    def score_range(self) -> tuple[int, int]:
        return 0, self.hand_size + EXACT

    def copy_from(self, other: Deal) -> None:
        super().copy_from(other)
        for seat in range(self.players):
            self.bids[seat] = cast(OhHell, other).bids[seat]

    def facts(self) -> dict[str, object]:
        return super().facts() | {"bids": [None if bid == NO_BID else int(bid) for bid in self.bids]}


GAMES = (
    Game(
        "oh-hell",
        "Oh Hell",
        OhHell,
        players=(3, 4, 5),
        house_rules=(Option("tricks", 10, "How many cards each player is dealt.", most=10), ROUNDS),
        presets={"Ten tricks": {"tricks": 10}, "Quick": {"tricks": 5}},
        summary="Say how many tricks you will take, then take exactly that many.",
        family="Oh Hell",
        aliases=("Oh Pshaw", "Nomination Whist"),
    ),
)
