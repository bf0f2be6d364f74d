"""`Outcome`, the plain facts of a finished deal, and `Scoring`, a game's one way from them to the score.

The table, the playouts, the score sheets and the counter each fill in an outcome, and call the same function.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from eldest.engine.scorecard import NOBODY, Scorecard
from eldest.engine.tricks import Tricks

MOST_CAPTURES: Final = 16


@final
class Outcome:
    """A game's score reads only the facts that its rules speak of."""

    def __init__(self, sides: int, dealer: int = 0) -> None:
        self.dealer: i64 = dealer
        self.bidder: i64 = NOBODY
        self.bid: i64 = 0
        self.trump: i64 = 0
        self.doubles: i64 = 0
        # How many cards the bidder took from the widow.
        self.exchanged: i64 = 0
        # What the card that was turned for trumps is worth.
        self.turn_up: i64 = 0
        # The side that won the last trick.
        self.last_trick: i64 = NOBODY
        # By side: what it bid, where all bid; the points in its pile; its tricks; and the pile, as in `Tricks`.
        self.bids: Final = vec[i64]([0] * sides)
        self.points: Final = vec[i64]([0] * sides)
        self.tricks: Final = vec[i64]([0] * sides)
        self.piles: Final = vec[i64]([0] * sides)
        self.spills: Final = vec[i64]([0] * sides)
        # The named counters that were taken, in the order in which they count: which, by whom, with what card.
        self.captures: i64 = 0
        self.counters: Final = vec[i64]([0] * MOST_CAPTURES)
        self.takers: Final = vec[i64]([0] * MOST_CAPTURES)
        self.cards: Final = vec[i64]([0] * MOST_CAPTURES)

    def take_piles(self, tricks: Tricks) -> None:
        """Enter each side's tricks and pile, from its seats'."""
        sides: i64 = len(self.tricks)
        for side in range(sides):
            self.tricks[side], self.piles[side] = tricks.taken[side], tricks.won[side]
            self.spills[side] = tricks.won_spill[side]
        for seat in range(sides, tricks.players):
            self.tricks[seat - sides] += tricks.taken[seat]
            self.piles[seat - sides] |= tricks.won[seat]
            self.spills[seat - sides] += tricks.won_spill[seat]

    def capture(self, counter: i64, side: i64, card: i64) -> None:
        at = self.captures
        self.counters[at], self.takers[at], self.cards[at] = counter, side, card
        self.captures += 1


@mypyc_attr(allow_interpreted_subclasses=True)
class Scoring:
    """`least` and `most` are what one deal can add to a side's score. OpenSpiel needs true bounds."""

    def __init__(self, least: int, most: int) -> None:
        self.least: Final = least
        self.most: Final = most

    def score(self, outcome: Outcome, card: Scorecard) -> None:
        """Write a deal on the scorecard. Whoever calls this then closes the card."""
        raise NotImplementedError
