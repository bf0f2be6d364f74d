"""Putting the hidden cards into their places at random, within all that is known."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.engine.bits import has
from eldest.engine.knowledge import Knowledge, Place
from eldest.engine.rng import Rng

_PATIENCE: Final = 4000
ASIDE: Final = 8
"""The holder of a card that is in no hand. The others are seats. It is for games of up to eight."""
HOLDERS: Final = 9
_FRACTIONS: Final = vec[float]([(step + 0.5) / 256 for step in range(256)])


@final
class Arrangement:
    """A shuffle of the hidden cards, mended by swaps until it fits.

    Any arrangement that fits can be the shuffle itself, so all are possible. A *token* is one hidden card,
    and a *spot* is room for one in a place.
    """

    def __init__(self, known: Knowledge) -> None:
        numbers = {place: number for number, place in enumerate(known.places)}
        tokens = [(-1, card) for card in known.unseen] + known.marked
        self.size: Final[i64] = len(tokens)
        self.unseen: Final[i64] = len(known.unseen)
        self.first_spot: Final[dict[Place, int]] = {}
        spots: list[int] = []
        for place in known.places:
            self.first_spot[place] = len(spots)
            spots += [numbers[place]] * place.size
        # By spot.
        self.place: Final = vec[i64](spots)
        aside = list(known.discards.values())
        holders = [ASIDE if place.seat < 0 or place in aside else place.seat for place in known.places]
        self.holder: Final = vec[i64]([holders[place] for place in spots])
        self.token: Final = vec[i64](list(range(len(tokens))))
        # By token: its card, and as bits the places where it may lie and the tallies that count it.
        self.card: Final = vec[i64]([card for _, card in tokens])
        self.fits: Final = vec[i64]([0] * len(tokens))
        self.counted: Final = vec[i64]([0] * len(tokens))
        # By place: the tallies that cover it.
        self.covered: Final = vec[i64]([0] * len(known.places))
        # By tally.
        self.least: Final = vec[i64]([tally.least for tally in known.tallies])
        self.most: Final = vec[i64]([tally.most for tally in known.tallies])
        self.found: Final = vec[i64]([0] * len(known.tallies))
        for token, (seat, card) in enumerate(tokens):
            for number, place in enumerate(known.places):
                if not place.never >> card & 1 and seat in (-1, place.seat):
                    self.fits[token] |= 1 << number
        for number, tally in enumerate(known.tallies):
            members = [token for token, (_, card) in enumerate(tokens) if tally.cards >> card & 1]
            covers = sum([1 << numbers[place] for place in tally.places])
            for token in members:
                self.counted[token] |= 1 << number
                if tally.least == len(members):
                    self.fits[token] &= covers
            for place in tally.places:
                self.covered[numbers[place]] |= 1 << number

    def shuffle(self, rng: Rng) -> bool:
        """Make a new arrangement. False if this try found none."""
        for spot in range(1, self.size):
            self._swap(spot, rng.below(spot + 1))
        swaps = self._mend_places(rng)
        if swaps >= _PATIENCE:
            return False
        # Mending favours some arrangements. Further swaps that keep every card in a fit place even that out.
        for _ in range(min(4 * swaps, self.size)):
            one, other = rng.below(self.size), rng.below(self.size)
            if self._may_move(one, other) and self._may_move(other, one):
                self._swap(one, other)
        return len(self.found) == 0 or self._mend_tallies(rng)

    def holders_for(self, token: i64) -> i64:
        """As bits, the holders with whom a token may lie."""
        holders: i64 = 0
        for spot in range(self.size):
            holders |= (self.fits[token] >> self.place[spot] & 1) << self.holder[spot]
        return holders

    def lean(self, pull: vec[float], swaps: i64, rng: Rng) -> None:
        """Try some swaps that keep a fit. `pull`, by token × `HOLDERS` + holder, makes each the likelier there."""
        token, holder, one = self.token, self.holder, self.size - 1
        for _ in range(swaps):
            one = one - 1 if one else self.size - 1
            luck = rng.next()
            other = (luck >> 8) * self.size >> 24
            here, there = holder[one], holder[other]
            if here == there:
                continue
            mine, yours = token[one] * HOLDERS, token[other] * HOLDERS
            needed = pull[mine + here] * pull[yours + there] * _FRACTIONS[luck & 255]
            if pull[mine + there] * pull[yours + here] <= needed:
                continue
            if self._may_move(one, other) and self._may_move(other, one):
                self._swap_within_tallies(one, other)

    def _swap_within_tallies(self, one: i64, other: i64) -> None:
        if self.counted[self.token[one]] == self.counted[self.token[other]]:
            self._swap(one, other)
            return
        self._swap_counted(one, other)
        if self._error():
            self._swap_counted(one, other)

    def _swap(self, one: i64, other: i64) -> None:
        self.token[one], self.token[other] = self.token[other], self.token[one]

    def _may_move(self, source: i64, spot: i64) -> bool:
        return has(self.fits[self.token[source]], self.place[spot])

    def _mend_places(self, rng: Rng) -> i64:
        """Move each card that may not lie where it is, and return how many tries that took."""
        tries: i64 = 0
        for start in range(self.size):
            spot = start
            while not self._may_move(spot, spot) and tries < _PATIENCE:
                tries += 1
                other = rng.below(self.size)
                # A swap that only passes the trouble on is sometimes the one way out.
                if self._may_move(other, spot) and (self._may_move(spot, other) or rng.below(8) == 0):
                    self._swap(spot, other)
                    spot = other
        return tries

    def _count(self, spot: i64, step: i64) -> None:
        tallies = self.counted[self.token[spot]] & self.covered[self.place[spot]]
        tally: i64 = 0
        while tallies:
            self.found[tally] += step * (tallies & 1)
            tallies >>= 1
            tally += 1

    def _swap_counted(self, one: i64, other: i64) -> None:
        self._count(one, -1)
        self._count(other, -1)
        self._swap(one, other)
        self._count(one, 1)
        self._count(other, 1)

    def _error(self) -> i64:
        error: i64 = 0
        for tally in range(len(self.found)):
            error += max(0, max(self.least[tally] - self.found[tally], self.found[tally] - self.most[tally]))
        return error

    def _mend_tallies(self, rng: Rng) -> bool:
        for tally in range(len(self.found)):
            self.found[tally] = 0
        for spot in range(self.size):
            self._count(spot, 1)
        error = self._error()
        tries: i64 = 0
        while error and tries < _PATIENCE:
            tries += 1
            one, other = rng.below(self.size), rng.below(self.size)
            if (
                self.place[one] != self.place[other]
                and self._may_move(one, other)
                and self._may_move(other, one)
            ):
                self._swap_counted(one, other)
                after = self._error()
                if after <= error or rng.below(32) == 0:
                    error = after
                else:
                    self._swap_counted(one, other)
        return error == 0
