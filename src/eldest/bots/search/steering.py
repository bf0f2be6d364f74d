"""`Steering`: it leans on the shuffle, so that each hidden card tends to fall where it is believed to be."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.engine.arrangement import Arrangement
from eldest.engine.rng import Rng

# The swaps that are tried for each card: to get from a blind shuffle to the belief, and from one deal to another.
_SETTLING: Final = 12
_STIRRING: Final = 5
_DEALS_A_SHUFFLE: Final = 8
"""Swaps alone cannot reach every arrangement that fits, so every so often the cards are shuffled afresh."""


@final
class Steering:
    """`pull` is as `Arrangement.lean` takes it."""

    def __init__(self, hidden: Arrangement, pull: vec[float]) -> None:
        self.hidden: Final = hidden
        self.pull: Final = pull
        self._deals_left: i64 = 0

    def shuffle(self, rng: Rng) -> bool:
        """Make a new arrangement. False if this try found none."""
        if self._deals_left:
            self._deals_left -= 1
            self.hidden.lean(self.pull, _STIRRING * self.hidden.size, rng)
        elif self.hidden.shuffle(rng):
            self._deals_left = _DEALS_A_SHUFFLE - 1
            self.hidden.lean(self.pull, _SETTLING * self.hidden.size, rng)
        else:
            return False
        return True

    def lose_track(self) -> None:
        """Something else has shuffled the cards."""
        self._deals_left = 0
