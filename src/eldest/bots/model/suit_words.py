"""`SuitWords`: a ranking as one small word for each suit, in which a higher bit is a higher card."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.engine.bits import ZERO, first
from eldest.engine.cards import Pack
from eldest.engine.ranking import NO_SUIT, Ranking
from eldest.engine.tricks import Tricks

SUITS: Final = 6
"""The four, the tarots, and that of the Fool."""
BEST_CARD: Final = 16
"""The points of the best counter. The others are in proportion."""

_COUNTS: Final = vec[i64]([bits.bit_count() for bits in range(2048)])
_LENGTHS: Final = vec[i64]([bits.bit_length() for bits in range(2048)])
_BANDS: Final = vec[i64]([sum([n > top for top in (0, 3, 6, 10, 14, 19, 27)]) for n in range(32)])


def size(cards: i64) -> i64:
    """How many cards of one suit there are."""
    return _COUNTS[cards & 2047] + _COUNTS[cards >> 11 & 2047]


def highest(cards: i64) -> i64:
    """The bit of the best of some cards of one suit, or 0 for none."""
    if cards > 2047:
        return 1024 << _LENGTHS[cards >> 11]
    return (1 << _LENGTHS[cards]) >> 1


def band(points: i64) -> i64:
    """From 0 for no points to 7. The best counter alone is 5."""
    return _BANDS[min(points, 31)]


@final
class SuitWords:
    """By card, `worths` is what capturing it is worth, and `counts` what it brings towards a side's goal."""

    def __init__(self, pack: Pack, ranking: Ranking, worths: list[float], counts: list[int]) -> None:
        self.ranking: Final = ranking
        self.trump: Final[i64] = ranking.trump
        self.suit: Final = ranking.suit
        top = max(worths) or 1.0
        self.points: Final = vec[i64]([int(BEST_CARD * max(worth, 0.0) / top + 0.9) for worth in worths])
        self.counts: Final = vec[i64](counts)
        # By suit: all its cards, and those with points.
        self.suits: Final = vec[i64]([0] * SUITS)
        self.counters: Final = vec[i64]([0] * SUITS)
        # By card: the bit of its lowest copy, and how many cards of its suit rank above it.
        self.bit: Final = vec[i64]([0] * len(pack.cards))
        self.depth: Final = vec[i64]([0] * len(pack.cards))
        # By suit × 32 + the place of a bit: its card.
        self._cards: Final = vec[i64]([0] * (SUITS * 32))
        # By suit, seven of its cards at a time, and set of those: their points.
        self._sums: Final = vec[i64]([0] * (SUITS * 4 * 128))
        suitless = [card for card in pack.distinct if ranking.suit[card] == NO_SUIT]
        for suit, cards in enumerate([*ranking.order[:NO_SUIT], suitless]):
            rising = [card for card in cards[::-1] for _ in range(pack.deck.count(card))]
            self.suits[suit] = (1 << len(rising)) - 1
            for depth, card in enumerate(cards):
                self.bit[card], self.depth[card] = 1 << rising.index(card), depth
            for place, card in enumerate(rising):
                self._cards[suit * 32 + place] = card
                self.counters[suit] |= i64(self.points[card] > 0) << place
                start, bit = (suit * 4 + place // 7) * 128, 1 << place % 7
                for lower in range(bit):
                    self._sums[start + bit + lower] = self._sums[start + lower] + self.points[card]

    def card_at(self, suit: i64, bit: i64) -> i64:
        return self._cards[suit * 32 + size(bit - 1)]

    def points_in(self, suit: i64, cards: i64) -> i64:
        start = suit * 512
        points = self._sums[start + (cards & 127)] + self._sums[start + 128 + (cards >> 7 & 127)]
        return points + self._sums[start + 256 + (cards >> 14 & 127)] if cards >> 14 else points

    def free_bit(self, card: i64, taken: i64) -> i64:
        """A card's bit, or for one of several identical cards the lowest of theirs that is not taken."""
        bit = self.bit[card]
        while bit & taken:
            bit <<= 1
        return bit

    def sort_hand(self, tricks: Tricks, seat: i64, taken: vec[i64], out: vec[i64], start: i64) -> None:
        """Write a seat's cards as a word for each suit, from `start` on. `taken` is by suit, for `free_bit`."""
        suits, bits = self.suit, self.bit
        for suit in range(SUITS):
            out[start + suit] = 0
        cards, spill = tricks.hands[seat] & ~(1 << tricks.shared), tricks.spill[seat]
        while cards:
            card = first(cards)
            cards &= cards - 1
            out[start + suits[card]] |= bits[card]
        while spill:
            card = tricks.shared + (ZERO if tricks.spill_counts else first(spill))
            spill = spill - 1 if tricks.spill_counts else spill & (spill - 1)
            out[start + suits[card]] |= self.free_bit(card, out[start + suits[card]] | taken[suits[card]])
