"""Cards, melds and tables as numbers, and what they are worth.

A card is `4 * rank + suit`, with ranks from 0 (Ace) to 9 (King) and suits in the order S H D C.
A meld is 20 bits. A group has `1 + rank` in the top four, then how many it holds of each suit; a sequence has
`11 + suit`, then its lowest rank and its length. A table is up to three melds, the least in the lowest bits.
"""

from dataclasses import replace
from functools import cache
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.engine.bits import ZERO, first
from eldest.engine.cards import Pack
from eldest.engine.packs import FRENCH

CARDS: Final = 40
SPADES: Final = 0
ACE: Final = 0
KING: Final = 9
VALLE: Final = 0b0001010100
"""The ranks of the Three, Five and Seven, as bits."""
ONE_SUIT: Final = 0x1111111111
"""The spades as a set of cards. Shift it for another suit."""

NO_MELD: Final[i64] = 0
MELD_BITS: Final = 20
MELD_MASK: Final = 0xFFFFF
_SEQUENCE: Final = 11

OUT: Final = 11
"""So many cards on the table win the deal."""


@cache
def pan_pack(packs: int = 8, pips: bool = False) -> Pack:
    texts = [rank + suit for rank in ("A23456789T" if pips else "A234567JQK") for suit in "SHDC"]
    cards = tuple(replace(FRENCH.cards[FRENCH.code(text)], code=code) for code, text in enumerate(texts))
    return Pack(FRENCH.art, FRENCH.suits, FRENCH.ranks, cards, tuple(sorted([*range(CARDS)] * packs)))


@final
class Bag:
    """Up to fifteen cards, of which some may be alike."""

    def __init__(self) -> None:
        self.counts: Final = vec[i64]([0] * CARDS)
        self.size: i64 = 0
        # The set of the cards that it has at all.
        self.cards: i64 = 0
        # How many it has of each rank, in four bits apiece.
        self.ranks: i64 = 0

    def add(self, card: i64, copies: i64 = 1) -> None:
        self.counts[card] += copies
        self.size += copies
        self.cards |= 1 << card
        self.ranks += copies << (card & ~3)

    def remove(self, card: i64) -> None:
        self.counts[card] -= 1
        self.size -= 1
        self.ranks -= 1 << (card & ~3)
        if not self.counts[card]:
            self.cards ^= 1 << card

    def clear(self) -> None:
        cards = self.cards
        while cards:
            self.counts[first(cards)] = 0
            cards &= cards - 1
        self.size = self.cards = self.ranks = 0

    def copy_from(self, other: "Bag") -> None:
        cards = self.cards | other.cards
        while cards:
            card = first(cards)
            self.counts[card] = other.counts[card]
            cards &= cards - 1
        self.size, self.cards, self.ranks = other.size, other.cards, other.ranks

    def lay_out(self, table: i64) -> None:
        """Become the cards of a table."""
        self.clear()
        while table:
            meld = table & MELD_MASK
            table >>= MELD_BITS
            cards = set_of(meld)
            while cards:
                card = first(cards)
                self.add(card, copies_in(meld, card))
                cards &= cards - 1

    def to_list(self) -> list[int]:
        return [card for card in range(CARDS) for _ in range(self.counts[card])]


# One meld.


def group(rank: i64, suits: i64) -> i64:
    """`suits` is how many there are of each, in four bits apiece."""
    return (1 + rank) << 16 | suits


def sequence(suit: i64, lowest: i64, length: i64) -> i64:
    return (_SEQUENCE + suit) << 16 | lowest << 4 | length


def is_sequence(meld: i64) -> bool:
    return meld >> 16 >= _SEQUENCE


def size_of(meld: i64) -> i64:
    return meld & 15 if is_sequence(meld) else ((meld & 0xFFFF) * 0x1111) >> 12 & 15


def _suits_shown(meld: i64) -> i64:
    """A group's suits, as four bits."""
    shown = (meld | meld >> 1 | meld >> 2 | meld >> 3) & 0x1111
    return (shown | shown >> 3 | shown >> 6 | shown >> 9) & 15


def set_of(meld: i64) -> i64:
    """The different cards in a meld."""
    if is_sequence(meld):
        run = ONE_SUIT & ((1 << 4 * (meld & 15)) - 1)
        return run << (4 * (meld >> 4 & 15) + (meld >> 16) - _SEQUENCE)
    return _suits_shown(meld) << 4 * ((meld >> 16) - 1)


def copies_in(meld: i64, card: i64) -> i64:
    """How often a meld has a card of its `set_of`."""
    if is_sequence(meld):
        return 1
    return meld >> 4 * (card & 3) & 15


def takes_any_suits(rank: i64) -> bool:
    """Aces and Kings, the non-comoquers."""
    return (1 << ACE | 1 << KING) >> rank & 1 != 0


def is_valid_group(meld: i64) -> bool:
    two_suits = 0x1668 >> _suits_shown(meld) & 1
    return size_of(meld) >= 3 and (not two_suits or takes_any_suits((meld >> 16) - 1))


def meld_of(cards: list[int]) -> i64:
    """The meld that some cards make, in any order, or `NO_MELD`. No table has room for more than eleven."""
    if not 3 <= len(cards) <= OUT:
        return NO_MELD
    ordered = sorted(cards)
    lowest = ordered[0]
    if lowest >> 2 == ordered[-1] >> 2:
        meld = group(lowest >> 2, sum([1 << 4 * (card & 3) for card in cards]))
        return meld if is_valid_group(meld) else NO_MELD
    in_a_row = ordered == list(range(lowest, lowest + 4 * len(cards), 4))
    return sequence(lowest & 3, lowest >> 2, len(cards)) if in_a_row else NO_MELD


def cards_of(meld: i64) -> list[int]:
    """In rank order, then S H D C."""
    cards: list[int] = []
    left = set_of(meld)
    while left:
        card = first(left)
        cards += [card] * copies_in(meld, card)
        left &= left - 1
    return cards


def value_of(meld: i64) -> i64:
    """What a meld collects from each player. If that is anything, the meld is a condition."""
    size = size_of(meld)
    if is_sequence(meld):
        lowest = meld >> 4 & 15
        if lowest != ACE and lowest + size - 1 != KING:
            return 0
        return (size - 2) * (2 if meld >> 16 == _SEQUENCE + SPADES else 1)
    suits = _suits_shown(meld)
    valle: i64 = VALLE >> ((meld >> 16) - 1) & 1
    if suits & (suits - 1):
        return valle
    return (size - 2 + valle) * (2 if suits == 1 << SPADES else 1)


def closed_card(meld: i64) -> i64:
    """As a set, the card of a one-suit group that may never take another suit. Otherwise empty."""
    if is_sequence(meld) or takes_any_suits((meld >> 16) - 1):
        return 0
    cards = set_of(meld)
    return ZERO if cards & (cards - 1) else cards


def fits_of(meld: i64) -> i64:
    """The set of the cards that could be laid off on a meld."""
    cards = set_of(meld)
    if is_sequence(meld):
        return (cards << 4 | cards >> 4) & ~cards & ((1 << CARDS) - 1)
    return closed_card(meld) or 15 << 4 * ((meld >> 16) - 1)


def grown(meld: i64, card: i64) -> i64:
    """A meld with one of its `fits_of` laid off on it."""
    if not is_sequence(meld):
        return meld + (1 << 4 * (card & 3))
    return sequence(card & 3, min(meld >> 4 & 15, card >> 2), (meld & 15) + 1)


# A table of melds.


def joined(table: i64, meld: i64) -> i64:
    """A table of up to two melds, with one more."""
    shift: i64 = 0
    while 0 < table >> shift & MELD_MASK < meld:
        shift += MELD_BITS
    return (table >> shift << MELD_BITS | meld) << shift | table & ((1 << shift) - 1)


def melds_of(table: i64) -> list[int]:
    """In the order in which they are written."""
    melds: list[int] = []
    while table:
        melds.append(table & MELD_MASK)
        table >>= MELD_BITS
    return sorted(melds, key=cards_of)


def table_value(table: i64) -> i64:
    value: i64 = 0
    while table:
        value += value_of(table & MELD_MASK)
        table >>= MELD_BITS
    return value


def table_size(table: i64) -> i64:
    size: i64 = 0
    while table:
        size += size_of(table & MELD_MASK)
        table >>= MELD_BITS
    return size


def closed_cards(table: i64) -> i64:
    cards: i64 = 0
    while table:
        cards |= closed_card(table & MELD_MASK)
        table >>= MELD_BITS
    return cards


def table_fits(table: i64) -> i64:
    """The set of the cards that could be added to a table's melds as they lie."""
    cards: i64 = 0
    while table:
        cards |= fits_of(table & MELD_MASK)
        table >>= MELD_BITS
    return cards


def _holds(cards: list[int], part: list[int]) -> bool:
    return all(part.count(card) <= cards.count(card) for card in part)


def merit(table: i64, before: list[list[int]]) -> tuple[bool, int, int, int, int]:
    """To find the best table: going out, then value, then length, then leaving the melds `before` as they lie."""
    melds = [cards_of(meld) for meld in melds_of(table)]
    whole = [old for old in before if any(_holds(new, old) for new in melds)]
    return table_size(table) == OUT, table_value(table), table_size(table), len(whole), -len(melds)
