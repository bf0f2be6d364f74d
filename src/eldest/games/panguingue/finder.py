"""`Finder`: the tables that a player can make from his hand and the melds that he has."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.engine.bits import ZERO, first
from eldest.engine.moves import Moves
from eldest.engine.rng import Rng
from eldest.games.panguingue.melds import (
    CARDS,
    ONE_SUIT,
    Bag,
    closed_cards,
    group,
    is_valid_group,
    joined,
    sequence,
)

MELD: Final = 1 << 60
"""A `meld` move is this plus the table that it leaves."""
NO_CARD: Final[i64] = -1
ALL: Final = 1 << 30

# Eleven cards make at most 4 × 4 × 4 × 3 groups.
_MOST_MELDS: Final = 256
# A *tally* counts each of the eleven or fewer different cards in five bits. With the top bit of each set,
# one subtraction compares all the counts: the bit survives where there are enough.
_GUARDS: Final = 0x42108421084210


def _covers(tally: i64, part: i64) -> bool:
    return ((tally | _GUARDS) - part) & _GUARDS == _GUARDS


def _three_or_more(ranks: i64) -> i64:
    """For each rank that is counted three times or more, its spade."""
    return (ranks >> 3 | ranks >> 2 | (ranks >> 1 & ranks)) & ONE_SUIT


def meldable(cards: i64, ranks: i64) -> i64:
    """The cards that lie in a run of three or have two more of their rank. No other can be in a meld."""
    runs = cards & cards >> 4 & cards >> 8
    return (runs | runs << 4 | runs << 8 | _three_or_more(ranks) * 15) & cards


@final
class Finder:
    """Lists the single melds, which are few, and puts tables together from those only as far as is asked."""

    def __init__(self) -> None:
        self._melds: Final = vec[i64]([0] * _MOST_MELDS)
        self._tallies: Final = vec[i64]([0] * _MOST_MELDS)
        self._size: i64 = 0
        # By card: how many the player has, and what one of them adds to a tally.
        self._counts: Final = vec[i64]([0] * CARDS)
        self._unit: Final = vec[i64]([0] * CARDS)
        self._owned: i64 = 0
        self._laid: i64 = 0
        self._required: i64 = 0
        self._closed: i64 = 0

    def look(self, hand: Bag, laid: Bag, table: i64, using: i64) -> bool:
        """Take in a player's cards, and any that he must use. False if it is plain that he cannot meld."""
        ranks = hand.ranks + laid.ranks
        cards = meldable(hand.cards | laid.cards, ranks)
        self._size = 0
        if not cards & (hand.cards if using == NO_CARD else 1 << using):
            return False
        self._owned = self._laid = 0
        unit: i64 = 1
        left = cards
        while left:
            card = first(left)
            left &= left - 1
            self._counts[card], self._unit[card] = hand.counts[card] + laid.counts[card], unit
            self._owned += unit * self._counts[card]
            self._laid += unit * laid.counts[card]
            unit <<= 5
        self._required = self._laid + (ZERO if using == NO_CARD else self._unit[using])
        self._closed = closed_cards(table)
        self._find_sequences(cards)
        spades = _three_or_more(ranks)
        while spades:
            self._find_groups(first(spades), cards)
            spades &= spades - 1
        return self._size > 0

    def _keep(self, meld: i64, tally: i64) -> None:
        self._melds[self._size], self._tallies[self._size] = meld, tally
        self._size += 1

    def _find_sequences(self, cards: i64) -> None:
        starts = cards & cards >> 4 & cards >> 8
        while starts:
            lowest = first(starts)
            starts &= starts - 1
            tally = self._unit[lowest] + self._unit[lowest + 4]
            card = lowest + 8
            while cards >> card & 1:
                tally += self._unit[card]
                self._keep(sequence(lowest & 3, lowest >> 2, ((card - lowest) >> 2) + 1), tally)
                card += 4

    def _find_groups(self, spade: i64, cards: i64) -> None:
        """Count through every choice of so many of each suit, as an odometer does."""
        suits: i64 = 0
        tally: i64 = 0
        suit: i64 = 0
        while suit < 4:
            card, chosen = spade + suit, suits >> 4 * suit & 15
            if cards >> card & 1 and chosen < self._counts[card]:
                suits += 1 << 4 * suit
                tally += self._unit[card]
                if is_valid_group(group(spade >> 2, suits)):
                    self._keep(group(spade >> 2, suits), tally)
                suit = 0
            else:
                suits -= chosen << 4 * suit
                tally -= chosen * self._unit[card]
                suit += 1

    def shuffle(self, rng: Rng) -> None:
        """Change which tables come first."""
        melds, tallies = self._melds, self._tallies
        for one in range(1, self._size):
            other = rng.below(one + 1)
            melds[one], melds[other] = melds[other], melds[one]
            tallies[one], tallies[other] = tallies[other], tallies[one]

    def add_moves(self, out: Moves, most: i64) -> None:
        """Add the legal `meld` moves, until `out` holds `most` moves."""
        melds, tallies, size, owned = self._melds, self._tallies, self._size, self._owned
        for a in range(size):
            if self._is_enough(tallies[a]) and self._offer(melds[a], out) >= most:
                return
            for b in range(a, size):
                two = tallies[a] + tallies[b]
                if not _covers(owned, two):
                    continue
                if self._is_enough(two) and self._offer(joined(melds[a], melds[b]), out) >= most:
                    return
                for c in range(b, size):
                    if _covers(owned - two, tallies[c]) and self._is_enough(two + tallies[c]):
                        table = joined(joined(melds[a], melds[b]), melds[c])
                        if self._offer(table, out) >= most:
                            return

    def _is_enough(self, tally: i64) -> bool:
        return tally != self._laid and _covers(tally, self._required)

    def _offer(self, table: i64, out: Moves) -> i64:
        if not self._closed or not self._closed & ~closed_cards(table):
            out.add(MELD + table)
        return out.size
