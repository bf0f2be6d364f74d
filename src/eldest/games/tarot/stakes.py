"""What every bot knows in Ottocento: what a card makes or breaks, what to declare, and when to signal."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.engine.bits import ZERO, first, has
from eldest.engine.moves import DONE, number_of, verb_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.ranking import TAROTS
from eldest.games.tarot.combinations import ACES, BEGATO, MATTO, MOOR, combinations
from eldest.games.tarot.declaring import BUSSO, SHOW, SIGNALLING, VOLO, DeclareAndPlay

_PACK: Final = (1 << MOOR) - 1
IDLE: Final = ACES * 0b111110 | 0b111111 << (BEGATO + 1) | 1 << MATTO
"""Pips are in no combination, a grande hardly ever gets below the 11, and the Matto is never at stake."""


@final
class Stakes:
    """A card's `promise` is what it adds to all that each side could still win, and its `gain` what it adds to
    the two piles as they are. They are kept until the piles change."""

    def __init__(self, deal: PhasedDeal) -> None:
        self.deal: Final = deal
        # For each side: its pile, then all that it could still win, each with its Moors and its worth.
        self._sets: Final = vec[i64]([-1] * 4)
        self._moors: Final = vec[i64]([0] * 4)
        self._worths: Final = vec[i64]([0] * 4)
        self._weighed: i64 = 0
        # By card, once it has been weighed.
        self.promise: Final = vec[i64]([0] * (MOOR + 1))
        self.gain: Final = vec[i64]([0] * (MOOR + 1))
        # Of the cards on the table.
        self.table_promise: i64 = 0
        self.table_gain: i64 = 0

    def look(self) -> None:
        deal = self.deal
        for side in range(deal.sides):
            if deal.pile(side) != self._sets[2 * side] or deal.pile_spill(side) != self._moors[2 * side]:
                self._read_piles()
        self.table_promise = self.table_gain = 0
        cards = deal.tricks.table & ~IDLE
        while cards:
            card = self.weigh(first(cards))
            cards &= cards - 1
            self.table_promise += self.promise[card]
            self.table_gain += self.gain[card]

    def _read_piles(self) -> None:
        deal, self._weighed = self.deal, 0
        for side in range(deal.sides):
            self._sets[2 * side], self._moors[2 * side] = deal.pile(side), deal.pile_spill(side)
            self._sets[2 * side + 1] = _PACK & ~deal.pile(1 - side)
            self._moors[2 * side + 1] = 4 - deal.pile_spill(1 - side)
        for index in range(len(self._sets)):
            self._worths[index] = combinations(self._sets[index], self._moors[index])

    def prospects(self, side: i64) -> i64:
        """Half way between the combinations that a side has and those that it could have, doubled."""
        return self._worths[2 * side] + self._worths[2 * side + 1]

    def weigh(self, card: i64) -> i64:
        """Make sure of the promise and the gain of a card that is in neither pile, and return the card."""
        if has(self._weighed, card):
            return card
        self._weighed |= 1 << card
        moor = i64(card == MOOR)
        gain = promise = ZERO
        for side in range(self.deal.sides):
            pile, hope = 2 * side, 2 * side + 1
            gain += combinations(self._sets[pile] | 1 << card, self._moors[pile] + moor) - self._worths[pile]
            promise += self._worths[hope]
            promise -= combinations(self._sets[hope] & ~(1 << card), self._moors[hope] - moor)
        self.gain[card], self.promise[card] = max(gain, 0), max(promise, 0)
        return card


def declaration(deal: PhasedDeal, declaring: DeclareAndPlay) -> i64:
    """Show all that counts."""
    cards = declaring.unshown(deal)
    return SHOW + first(cards) if cards else ZERO + DONE


def signalled(deal: PhasedDeal, declaring: DeclareAndPlay, move: i64) -> i64:
    """A lead says busso when the suit's master stays in the hand, and volo when it is the last trump."""
    if deal.decision is not SIGNALLING or not has(declaring.signal_cards(deal), move):
        return move
    tricks, ranking = deal.tricks, deal.tricks.ranking
    suit = ranking.suit[move]
    held = deal.own_cards() & ranking.members[suit]
    if tricks.count_of(held, tricks.spill[deal.turn]) == 1:
        return VOLO + move if suit == TAROTS and tricks.held(deal.turn) > 1 else move
    best, unseen = ranking.highest(held), ranking.members[suit] & ~(held | tricks.gone)
    return BUSSO + move if best != move and unseen and not unseen & ranking.above[best] else move


def unsignalled(move: i64) -> i64:
    return number_of(move) if move >= BUSSO else move


def signal_likelihood(deal: PhasedDeal, declaring: DeclareAndPlay, move: i64) -> float:
    """Few players knock with nothing."""
    return 0.3 if verb_of(move) == BUSSO and signalled(deal, declaring, number_of(move)) != move else 1.0
