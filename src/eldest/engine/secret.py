"""A match's 256-bit secret, and the deals that follow from it.

Stored tables are replayed from their seeds, so these functions must never change their results.
"""

import hashlib
import operator
import os
import struct
from collections.abc import Sequence
from typing import Any

from eldest.engine.errors import BadOption, quote


def secret_from(seed: Any, purpose: str = "match") -> bytes:
    """32 bytes made from a seed, or from the operating system's entropy if there is none."""
    if seed is None:
        return os.urandom(32)
    try:
        number = operator.index(seed)
    except TypeError:
        raise BadOption(f"A seed must be a whole number, not {quote(seed)}.") from None
    return hashlib.sha256(f"eldest {purpose} {number:x}".encode()).digest()


def _words(secret: bytes, number: int, count: int) -> tuple[int, ...]:
    stream = hashlib.shake_256(secret + number.to_bytes(8, "big")).digest(8 * count)
    return struct.unpack(f">{count}Q", stream)


def first_dealer(secret: bytes, players: int) -> int:
    return _words(secret, 0, 1)[0] % players


def shuffled(secret: bytes, number: int, cards: Sequence[int]) -> tuple[int, ...]:
    """The cards in their order for deal `number`."""
    deck = list(cards)
    for place, word in enumerate(_words(secret, number, len(deck))):
        other = word % (place + 1)
        deck[place], deck[other] = deck[other], deck[place]
    return tuple(deck)
