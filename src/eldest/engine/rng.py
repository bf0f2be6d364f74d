"""Quick seeded random numbers for playouts and search. Real deals come from `secret` instead."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.engine.secret import secret_from


@final
class Rng:
    """sfc32, kept to 32 bits by masks, so that it gives the same stream compiled or not."""

    def __init__(self, seed: object = None) -> None:
        key = secret_from(seed, "stream")
        self.a: i64 = int.from_bytes(key[0:4], "big")
        self.b: i64 = int.from_bytes(key[4:8], "big")
        self.c: i64 = int.from_bytes(key[8:12], "big")
        self.counter: i64 = 1

    def next(self) -> i64:
        """32 random bits."""
        b, c = self.b, self.c
        drawn = (self.a + b + self.counter) & 0xFFFFFFFF
        self.counter = (self.counter + 1) & 0xFFFFFFFF
        self.a = b ^ (b >> 9)
        self.b = (c + (c << 3)) & 0xFFFFFFFF
        self.c = (((c << 21) | (c >> 11)) + drawn) & 0xFFFFFFFF
        return drawn

    def below(self, limit: i64) -> i64:
        """A number from 0 to `limit - 1`, for limits under 2**31."""
        return (self.next() * limit) >> 32

    def shuffle(self, items: vec[i64]) -> None:
        for place in range(1, len(items)):
            other = self.below(place + 1)
            items[place], items[other] = items[other], items[place]

    def copy_from(self, other: "Rng") -> None:
        self.a, self.b, self.c, self.counter = other.a, other.b, other.c, other.counter
