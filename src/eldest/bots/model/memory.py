"""`Memory`: what the players can remember of a deal. It is told each move, and reads no hand."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.model.suit_words import SUITS, SuitWords
from eldest.engine.bits import has
from eldest.engine.deal import NOBODY
from eldest.engine.moves import BID, DISCARD, OWN, PASS, TRUMP, number_of, verb_of
from eldest.engine.ranking import NO_SUIT
from eldest.engine.trick_deal import UNDECIDED, TrickDeal

# A seat's row. It starts with a word for each suit: the cards that the seat cannot hold.
SIGNS: Final = 5  # Two bits a suit: 1 if the seat's first free card of it was a lead, 2 if it was thrown.
SPOKE: Final = 6
DISCARDS: Final = 7
TRUMPS_PLAYED: Final = 8
DOUBLED: Final = 9
BURIED: Final = 10  # The set of cards that the seat has put aside. This alone is for its own eyes only.
OWN_BID: Final = 11
RAISED: Final = 12  # By how much that bid raised the one before.
ROW: Final = 13

SILENT: Final = 0
PASSED: Final = 1
HAS_BID: Final = 2
CALLED: Final = 3

LED: Final = 1
THROWN: Final = 2


@final
class Memory:
    def __init__(self, deal: TrickDeal, orders: list[SuitWords]) -> None:
        self.deal: Final = deal
        self.tricks: Final = deal.tricks
        self.orders: Final = orders
        self.order = orders[-1]
        self.seats: Final = vec[i64]([0] * (ROW * deal.players))
        # By suit: the cards that all have seen leave play.
        self.gone: Final = vec[i64]([0] * SUITS)
        # Who chose trumps, or holds the bid until somebody has.
        self.declarer: i64 = NOBODY
        self.bid: i64 = 0
        self.doubles: i64 = 0
        # Of the cards on the table.
        self.table_points: i64 = 0
        self.table_count: i64 = 0

    def begin(self) -> None:
        for index in range(len(self.seats)):
            self.seats[index] = 0
        for suit in range(SUITS):
            self.gone[suit] = 0
        self.declarer, self.bid, self.doubles, self.table_points, self.table_count = NOBODY, 0, 0, 0, 0
        self.order = self.order_for(self.deal.trump)

    def order_for(self, trump: i64) -> SuitWords:
        return self.orders[-1] if trump == UNDECIDED else self.orders[min(trump, len(self.orders) - 1)]

    def copy_from(self, other: "Memory") -> None:
        for index in range(len(self.seats)):
            self.seats[index] = other.seats[index]
        for suit in range(SUITS):
            self.gone[suit] = other.gone[suit]
        self.order, self.declarer, self.bid = other.order, other.declarer, other.bid
        self.doubles, self.table_points, self.table_count = (
            other.doubles,
            other.table_points,
            other.table_count,
        )

    def show(self, holder: i64, card: i64) -> None:
        """All have seen a card in one hand."""
        for seat in range(self.tricks.players):
            if seat != holder:
                self.deny(seat, card)

    def deny(self, seat: i64, card: i64) -> None:
        """All know that a seat does not hold a card."""
        if self.order.suit[card] != NO_SUIT:
            self.seats[seat * ROW + self.order.suit[card]] |= self.order.bit[card]

    def lacks(self, seat: i64, suit: i64) -> None:
        self.seats[seat * ROW + suit] = self.order.suits[suit]

    def bury(self, seat: i64, card: i64) -> None:
        """A seat has discarded a card face down, which is worth its while to remember."""
        if card < self.tricks.shared:
            self.seats[seat * ROW + BURIED] |= 1 << card

    def note_call(self, move: i64) -> None:
        """Take in any move but a card played, before it is made."""
        deal, verb = self.deal, verb_of(move)
        row = deal.turn * ROW
        if verb == BID:
            self.seats[row + OWN_BID], self.seats[row + RAISED] = (
                number_of(move),
                max(number_of(move) - self.bid, 0),
            )
            self.declarer, self.bid, self.seats[row + SPOKE] = deal.turn, number_of(move), HAS_BID
        elif verb == PASS:
            self.seats[row + SPOKE] = max(self.seats[row + SPOKE], PASSED)
        elif verb == TRUMP:
            self.declarer, self.order = deal.turn, self.order_for(number_of(move))
        elif verb == DISCARD:
            self.seats[row + DISCARDS] += 1
            if not deal.is_face_down(move):
                self.strike(number_of(move))
        elif verb >= OWN:
            self.seats[row + SPOKE] = CALLED
            if deal.trump != UNDECIDED:
                self.doubles += 1
                self.seats[row + DOUBLED] = 1

    def strike(self, card: i64) -> i64:
        """All have seen a card leave play. Return its bit."""
        order = self.order
        suit = order.suit[card]
        bit = order.free_bit(card, self.gone[suit])
        self.gone[suit] |= bit
        return bit

    def note_card(self, card: i64) -> None:
        """Take in a card that is about to be played."""
        deal, tricks, seats = self.deal, self.tricks, self.seats
        if deal.trump == UNDECIDED:
            self.declarer, self.order = deal.turn, self.order_for(tricks.ranking.suit[card])
        order, row = self.order, deal.turn * ROW
        suit, bit = order.suit[card], self.strike(card)
        if not tricks.size:
            self.table_points = self.table_count = 0
        if suit == NO_SUIT:
            return
        self.table_points += order.points[card]
        self.table_count += order.counts[card]
        if suit == order.trump:
            seats[row + TRUMPS_PLAYED] += 1
        if suit != tricks.led and not seats[row + SIGNS] >> (2 * suit) & 3:
            sign: i64 = LED if tricks.led == NO_SUIT else THROWN
            seats[row + SIGNS] |= sign << (2 * suit)
        if tricks.led != NO_SUIT:
            self._deduce(card, bit)

    def _deduce(self, card: i64, bit: i64) -> None:
        """Ask the rule of following which cards would have forbidden this one."""
        tricks, order, seats, row = self.tricks, self.order, self.seats, self.deal.turn * ROW
        ranking, suit, led, best = order.ranking, order.suit[card], tricks.led, tricks.best_card()
        winners = ranking.above[best]
        if suit != led and self._forbid(ranking.members[led], card):
            seats[row + led] = order.suits[led]
        if has(winners, min(card, tricks.shared)):
            return
        if suit == led:
            if order.suit[best] == led and self._forbid(winners & ranking.members[led], card):
                seats[row + led] |= -order.bit[best]
        elif suit != order.trump and self._forbid(ranking.trumps & ~winners, card):
            seats[row + order.trump] = order.suits[order.trump]
        elif self._forbid(ranking.trumps & winners, card):
            ruffed = order.suit[best] == order.trump
            seats[row + order.trump] |= -order.bit[best] if ruffed else order.suits[order.trump]
        if self._forbid(ranking.below[card], card):
            seats[row + suit] |= bit - 1

    def _forbid(self, others: i64, card: i64) -> bool:
        played = self.tricks.bit(card)
        return others != 0 and self.deal.allowed(others | played) & played == 0
