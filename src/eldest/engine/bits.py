"""Sets of cards or seats as the bits of one word. Bits 0 to 61 are used, so that nothing ever wraps."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

ZERO: Final[i64] = 0
"""For `x if … else ZERO`. With a plain 0 there, mypyc turns both branches into slow Python objects."""


def _hash(bits: i64) -> i64:
    """A different number under 64 for each place that the lowest bit can have, by a de Bruijn product."""
    run = bits ^ (bits - 1)
    return (((run ^ (run >> 32)) & 0xFFFFFFFF) * 0x78291ACF >> 26) & 63


def _places() -> vec[i64]:
    table = vec[i64]([0] * 64)
    for place in range(62):
        table[_hash(1 << place)] = place
    return table


_PLACE: Final = _places()


def count(bits: i64) -> i64:
    bits -= (bits >> 1) & 0x1555555555555555
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333)
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F
    bits += bits >> 8
    bits += bits >> 16
    return (bits + (bits >> 32)) & 0x7F


def first(bits: i64) -> i64:
    """The place of the lowest bit of a set that is not empty."""
    return _PLACE[_hash(bits)]


def nth(bits: i64, skip: i64) -> i64:
    """The place of the lowest bit after `skip` others."""
    while skip:
        bits &= bits - 1
        skip -= 1
    return first(bits)


def has(bits: i64, place: i64) -> bool:
    return (bits >> place) & 1 != 0


def places(bits: i64) -> list[int]:
    found: list[int] = []
    while bits:
        found.append(first(bits))
        bits &= bits - 1
    return found


def several(bits: i64) -> bool:
    return bits & (bits - 1) != 0


def rest(bits: i64) -> i64:
    """A set without its `first`."""
    return bits & (bits - 1)


def only(place: i64) -> i64:
    """The set of one card or seat, or the empty set for a negative place, which stands for none."""
    return 1 << place if place >= 0 else ZERO
