"""`StandingFeatures`: all the hands between two tricks, as inputs for the model's value of a playout.

This alone reads every hand. It is only ever asked about a deal that has been sampled, and never chooses a move.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.model import inputs as i
from eldest.bots.model.memory import Memory
from eldest.bots.model.suit_words import SUITS, band, highest, size
from eldest.engine.bits import ZERO
from eldest.engine.ranking import NO_SUIT

_NEVER: Final = 4


@final
class StandingFeatures:
    """For two pairs, or three players. Places 0 and 2 are one side, and 1 and 3 the rest. With three, 2 is empty."""

    def __init__(self, memory: Memory, out: i.Description) -> None:
        self.memory: Final = memory
        self.out: Final = out
        # By seat and suit.
        self._hands: Final = vec[i64]([0] * (4 * SUITS))
        # By suit: the cards that have been given a bit.
        self._placed: Final = vec[i64]([0] * SUITS)

    def describe(self, variant: i64, seat: i64, lead: i64) -> None:
        """`seat` is in place 0, and `lead` is how far its side is ahead in what the game counts."""
        memory, out, hands, deal = self.memory, self.out, self._hands, self.memory.deal
        order, seats = memory.order, ZERO
        for suit in range(SUITS):
            self._placed[suit] = memory.gone[suit]
        for place in range(4):
            if place != 2 or deal.players == 4:
                order.sort_hand(memory.tricks, seat, self._placed, hands, place * SUITS)
                self._placed[order.trump] |= hands[place * SUITS + order.trump]
                seats += place * (4 * i64(seat == deal.turn) + i64(seat == deal.dealer))
                seat = deal.after(seat)
        held = min(memory.tricks.held(seat), 16) - 1
        out.start(i.STANDING)
        out.add(i.STANDING_VARIANT + variant)
        out.add(i.STANDING_HELD + 16 * i64(order.suits[order.trump] != 0) + held)
        if deal.players < 4:
            out.add(i.STANDING_SEATS + 16 * (held >> 2) + seats)
        out.add(i.STANDING_LEAD + 33 * (held >> 2) + ((min(max(lead, -32), 32) + 33) >> 1))
        for suit in range(NO_SUIT):
            if order.suits[suit]:
                self._describe_suit(suit)
        for place in range(4):
            if hands[place * SUITS + NO_SUIT]:
                out.add(i.STANDING_FOOL + place)

    def _ruffs_after(self, place: i64, length: i64) -> i64:
        """How many rounds of a plain suit a seat must follow before it can trump."""
        return min(length, 3) if self._hands[place * SUITS + self.memory.order.trump] else ZERO + _NEVER

    def _describe_suit(self, suit: i64) -> None:
        order, out, hands = self.memory.order, self.out, self._hands
        a, b, c, d = hands[suit], hands[SUITS + suit], hands[2 * SUITS + suit], hands[3 * SUITS + suit]
        live = a | b | c | d
        if not live:
            return
        trump = i64(suit == order.trump)
        kind = trump if order.suits[order.trump] else ZERO + 2
        in_a, in_b, in_c, in_d = size(a), size(b), size(c), size(d)
        lengths = ((4 * min(in_a, 3) + min(in_b, 3)) * 4 + min(in_c, 3)) * 4 + min(in_d, 3)
        out.add(i.STANDING_LENGTHS + 256 * kind + lengths)
        out.add(i.STANDING_LONGEST + (8 * kind + min(max(in_a, in_c), 7)) * 8 + min(max(in_b, in_d), 7))
        if trump:
            out.add(i.STANDING_TRUMPS + 14 * min(in_a + in_c, 13) + min(in_b + in_d, 13))
        elif kind == 0:
            ours = min(self._ruffs_after(0, in_a), self._ruffs_after(2, in_c))
            theirs = min(self._ruffs_after(1, in_b), self._ruffs_after(3, in_d))
            out.add(i.STANDING_RUFFS + (5 * ours + theirs) * 8 + band(order.points_in(suit, live) >> 1))
        owners: i64 = 0
        for _ in range(3):
            card = highest(live)
            live ^= card
            owners = 5 * owners + (
                i64((b | d) & card != 0) + 2 * i64((c | d) & card != 0) if card else ZERO + 4
            )
        out.add(i.STANDING_TOP + 125 * kind + owners)
        for place in range(4):
            own = hands[place * SUITS + suit]
            foes = (a | b | d) ^ own if self.memory.deal.players < 4 else a | c if place & 1 else b | d
            counters = own & order.counters[suit]
            while counters:
                card = counters & -counters
                counters ^= card
                counter = (4 * trump + place) * 5 + band(order.points_in(suit, card)) - 1
                out.add(
                    i.STANDING_CARD
                    + (4 * counter + min(size(foes & -card), 3)) * 4
                    + min(size(own & (card - 1)), 3)
                )
