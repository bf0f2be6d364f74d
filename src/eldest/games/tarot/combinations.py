"""Ottocento's combinations: the cricche and the sequences in a set of Bolognese cards.

A set is a word of bits, and beside it the number of Moors.
"""

from typing import Final, NamedTuple

from mypy_extensions import i64

from eldest.engine.bits import ZERO, count, has, places
from eldest.engine.packs import BOLOGNESE
from eldest.messages import Message

# Each suit has ten codes, from the Ace up to the King. The trumps follow, from the lowest up.
MATTO: Final = 40
BEGATO: Final = 41
LOVE: Final = 42
STAR: Final = 53
WORLD: Final = 56
ANGEL: Final = 57
MOOR: Final = 58

ACES: Final = 1 | 1 << 10 | 1 << 20 | 1 << 30
KINGS: Final = ACES << 9
WILDS: Final = 1 << MATTO | 1 << BEGATO
TAROCCHI: Final = WILDS | 1 << WORLD | 1 << ANGEL
WORLD_SUN_MOON: Final = 0b111 << 54

_SUIT_SEQUENCES: Final = [Message("tarot-sequence-suit", suit=suit.message) for suit in BOLOGNESE.suits]
_COURT_CRICCHE: Final = [Message("tarot-cricca-rank", rank=BOLOGNESE.ranks[rank]) for rank in "JNQK"]
_TAROCCHI: Final = Message("tarot-cricca-tarocchi")
_CRICCHE_DOUBLED: Final = Message("tarot-doubled-cricche")
_GRANDE: Final = Message("tarot-grande")
_MOORS: Final = Message("tarot-sequence-moors")
_ACES: Final = Message("tarot-sequence-aces")
_SEQUENCES_DOUBLED: Final = Message("tarot-doubled-sequences")


class Combination(NamedTuple):
    """A line of the count. In a grande the cards run from the top, with each wild in the gap that it fills."""

    name: Message
    points: int
    cards: tuple[int, ...]


Lines = list[Combination] | None


def _high_to_low(cards: i64) -> list[int]:
    return places(cards)[::-1]


def _cricca(held: i64, points: i64, name: Message, lines: Lines) -> i64:
    beyond_one = held & (held - 1)
    beyond_two = beyond_one & (beyond_one - 1)
    if not beyond_two:
        return 0
    if beyond_two & (beyond_two - 1):
        points *= 2
    if lines is not None:
        lines.append(Combination(name, points, tuple(_high_to_low(held))))
    return points


def _doubled(points: i64, found: i64, name: Message, lines: Lines) -> i64:
    if found < 3:
        return points
    if lines is not None:
        lines.append(Combination(name, points, ()))
    return 2 * points


def cricche(cards: i64, lines: Lines = None) -> i64:
    total = _cricca(cards & TAROCCHI, 18, _TAROCCHI, lines)
    found: i64 = 1 if total else 0
    court: i64 = 3
    while court >= 0:
        # Jacks 12, Knights 13, Queens 14 and Kings 17.
        points = _cricca(
            cards & ACES << (6 + court), 12 + court + 2 * (court // 3), _COURT_CRICCHE[court], lines
        )
        total += points
        found += 1 if points else 0
        court -= 1
    return _doubled(total, found, _CRICCHE_DOUBLED, lines)


def _sequence(real: i64, moors: i64, wilds: i64, name: Message, lines: Lines) -> i64:
    points = 5 * (count(real | wilds) + moors - 1)
    if lines is not None:
        cards = _high_to_low(real) + [MOOR] * moors + _high_to_low(wilds)
        lines.append(Combination(name, points, tuple(cards)))
    return points


def _grande(cards: i64, moors: i64, lines: Lines) -> i64:
    wilds, top = cards & WILDS, cards & WORLD_SUN_MOON
    lone = not top & (top - 1)
    if not has(cards, ANGEL) or not top or (lone and not wilds):
        return 0
    spare = count(wilds)
    real = top | 1 << ANGEL
    gaps: i64 = 0
    if lone:
        # The wild stands next to the one real card. Below the World, that is taken as the place before the 16.
        spare -= 1
        gaps = 1 << WORLD if top != 1 << WORLD else 1 << (STAR + 1)
    trump: i64 = STAR
    while trump >= LOVE:
        if has(cards, trump):
            real |= 1 << trump
        elif spare and not has(gaps, trump + 1):
            spare -= 1
            gaps |= 1 << trump
        else:
            break
        trump -= 1
    moors = moors if trump < LOVE else ZERO
    points = 5 * (count(real | wilds) + moors - 1)
    if lines is not None:
        unspent = _high_to_low(wilds)
        run = [unspent.pop(0) if has(gaps, card) else card for card in _high_to_low(real | gaps)]
        lines.append(Combination(_GRANDE, points, tuple(run + [MOOR] * moors + unspent)))
    return points


def sequences(cards: i64, moors: i64, lines: Lines = None) -> i64:
    wilds = cards & WILDS
    least: i64 = 2 if wilds else 3
    total = _grande(cards, moors, lines)
    found: i64 = 1 if total else 0
    for suit in range(4):
        king: i64 = 10 * suit + 9
        courts = cards & 0b1111 << (king - 3)
        if has(cards, king) and count(courts) >= least:
            total += _sequence(courts | cards & 1 << (king - 9), 0, wilds, _SUIT_SEQUENCES[suit], lines)
            found += 1
    if moors >= least:
        total += _sequence(0, moors, wilds, _MOORS, lines)
        found += 1
    if count(cards & ACES) >= least:
        total += _sequence(cards & ACES, 0, wilds, _ACES, lines)
        found += 1
    return _doubled(total, found, _SEQUENCES_DOUBLED, lines)


def combinations(cards: i64, moors: i64, lines: Lines = None) -> i64:
    """The worth of a set. If `lines` is a list, the working is added to it."""
    return cricche(cards, lines) + sequences(cards, moors, lines)


def counting(cards: i64, moors: i64) -> i64:
    """The cards that count in a set: those without which it would be worth less."""
    whole = combinations(cards, moors)
    if not whole:
        return 0
    found: i64 = 1 << MOOR if moors and combinations(cards, moors - 1) < whole else 0
    left = cards & ~(1 << MOOR) & ~(ACES * 0b111110)
    while left:
        card = left & -left
        left ^= card
        found |= card if combinations(cards ^ card, moors) < whole else ZERO
    return found
