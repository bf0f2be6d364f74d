"""`Network`: a rating with one hidden layer, for a game in which a sum of features is too crude."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.tuning import tuning_of
from eldest.engine.game import Game
from eldest.engine.moves import Moves

UNITS: Final = 16
_HALF: Final = 8


@final
class Network:
    """Each input is on or off, and has a row of weights. A position turns on any number, and a move five more.

    A unit is the sum of its weights if that is above 0. Half of the units add to the rating, and half take away.
    """

    def __init__(self, game: Game, inputs: int) -> None:
        self.weights: Final = tuning_of(game).network(inputs, UNITS)
        self._rows: Final = Moves()
        self._move_rows: Final = vec[i64]([0] * 5)
        self._sums: Final = vec[float]([0.0] * UNITS)

    def clear(self) -> None:
        self._rows.clear()
        for unit in range(UNITS):
            self._sums[unit] = 0.0

    def see(self, one: i64, other: i64) -> None:
        """Turn on two inputs of the position. They come in pairs for speed."""
        weights, sums, a, b = self.weights, self._sums, one * UNITS, other * UNITS
        self._rows.add(a)
        self._rows.add(b)
        unit: i64 = 0
        while unit < UNITS:
            sums[unit] += weights[a + unit] + weights[b + unit]
            unit += 1

    def rate(self, a: i64, b: i64, c: i64, d: i64, e: i64) -> float:
        weights, sums, rows = self.weights, self._sums, self._move_rows
        a, b, c, d, e = a * UNITS, b * UNITS, c * UNITS, d * UNITS, e * UNITS
        rows[0], rows[1], rows[2], rows[3], rows[4] = a, b, c, d, e
        total = 0.0
        unit: i64 = 0
        while unit < UNITS:
            if unit == _HALF:
                total = -total
            level = sums[unit] + weights[a + unit] + weights[b + unit]
            level += weights[c + unit] + weights[d + unit] + weights[e + unit]
            total += level + abs(level)  # Twice what is above 0, with no branch to mispredict.
            unit += 1
        return 0.5 * total

    def credit(self, gain: float, gradient: vec[float]) -> None:
        """Add `gain` × the slope of the last rating to the gradient."""
        for unit in range(UNITS):
            level = self._sums[unit]
            for row in self._move_rows:
                level += self.weights[row + unit]
            if level > 0.0:
                slope = -gain if unit < _HALF else gain
                for row in self._move_rows:
                    gradient[row + unit] += slope
                for index in range(self._rows.size):
                    gradient[self._rows.at(index) + unit] += slope
