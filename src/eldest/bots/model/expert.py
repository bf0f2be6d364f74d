"""`Expert`: a deep network that is too slow for playouts, and is asked only about the position on the table.

It reads each suit, then the whole position, and then each suit again in that light. From there it says where
the suit's hidden cards are, and corrects the quick network's value of each move. Its sums are in whole numbers.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.model import expert_inputs as e
from eldest.bots.model.inputs import ONE
from eldest.bots.model.rows import DEPTHS, IS_LED, IS_TRUMP, NO_ROW, PLACES, UNIT, Pictures, Rows

_SUIT: Final = 64
_WHOLE: Final = 128
_MOVE: Final = 96
_LAST: Final = 48
SHAPES: Final = {
    "position": (int(e.POSITIONS.size), _SUIT),
    "suit": (int(e.SUITS.size), _SUIT),
    "position_to_suit": (_SUIT, _SUIT),
    "whole": (4 * _SUIT, _WHOLE),  # From the position, the plain suits, trumps and the suit led.
    "again": (_SUIT, _SUIT),
    "whole_to_suit": (_WHOLE, _SUIT),
    "places": (_SUIT, DEPTHS * PLACES),
    "move": (int(e.MOVES.size), _MOVE),
    "suit_to_move": (_SUIT, _MOVE),
    "whole_to_move": (_WHOLE, _MOVE),
    "last": (_MOVE, _LAST),
    "value": (_LAST, 1),
}
"""Each layer's inputs and units, in the order of a file."""
WEIGHT: Final = 64
"""The whole number that stands for a weight of 1."""
VALUE_SCALE: Final = 8
"""The last layer's weights are so many times their effect, or they would be too small to round."""
_SIGNAL: Final = 1024
"""The whole number that stands for 1 between two layers."""


@final
class Layer:
    """A row of weights for each input."""

    def __init__(self, weights: vec[i64], units: i64) -> None:
        self.weights: Final = weights
        self.units: Final = units

    def add(self, inputs: vec[i64], sums: vec[i64]) -> vec[i64]:
        weights, units = self.weights, self.units
        for index in range(len(inputs)):
            amount, row = inputs[index], index * units
            if amount:
                for unit in range(units):
                    sums[unit] += amount * weights[row + unit]
        return sums

    def read(self, inputs: vec[i64]) -> vec[i64]:
        return self.add(inputs, vec[i64]([0] * self.units))


def _row(rows: Rows, number: i64) -> vec[i64]:
    inputs = vec[i64]([0] * rows.width)
    for index in range(rows.width):
        inputs[index] = i64(rows.cells[number * rows.width + index]) * (_SIGNAL // UNIT)
    return inputs


def _fired(sums: vec[i64]) -> vec[i64]:
    for unit in range(len(sums)):
        sums[unit] = max(sums[unit], 0) // WEIGHT
    return sums


@final
class Expert:
    def __init__(self, weights: vec[i64]) -> None:
        self.layers: Final[dict[str, Layer]] = {}
        start = 0
        for name, (inputs, units) in SHAPES.items():
            self.layers[name] = Layer(weights[start : start + inputs * units], units)
            start += inputs * units
        self._latest: Opinion | None = None

    def opinion(self, picture: Pictures) -> "Opinion":
        """A search asks about one position several times, so the latest opinion is kept."""
        latest = self._latest
        if latest is None or not latest.is_of(picture):
            latest = self._latest = Opinion(self, picture)
        return latest


@final
class Opinion:
    """What the expert makes of a picture of one position."""

    def __init__(self, expert: Expert, picture: Pictures) -> None:
        layers = expert.layers
        position = _fired(layers["position"].read(_row(picture.positions, 0)))
        setting, pooled = layers["position_to_suit"].read(position), vec[i64]([0] * (4 * _SUIT))
        suits = [
            _fired(layers["suit"].add(_row(picture.suits, row), setting[:]))
            for row in range(picture.suits.size)
        ]
        for unit in range(_SUIT):
            pooled[unit] = position[unit]
        for row in range(len(suits)):
            suit, part = suits[row], picture.suit_parts[row]
            for unit in range(_SUIT):
                pooled[_SUIT * (1 + (part & IS_TRUMP)) + unit] += suit[unit]
                pooled[3 * _SUIT + unit] += suit[unit] * i64(part & IS_LED != 0)
        self.suits: Final[i64] = len(suits)
        self._layers: Final = layers
        self._picture: Final = picture
        self._whole: Final = _fired(layers["whole"].read(pooled))
        setting = layers["whole_to_suit"].read(self._whole)
        self._suits: Final = [_fired(layers["again"].add(suit, setting[:])) for suit in suits]

    def is_of(self, picture: Pictures) -> bool:
        own = self._picture
        return own.positions.cells == picture.positions.cells and own.suits.cells == picture.suits.cells

    def places(self, row: i64) -> vec[i64]:
        """For a suit's row, by a card's depth × `PLACES` + a place: `ONE` more is e times as likely."""
        sums = self._layers["places"].read(self._suits[row])
        for index in range(len(sums)):
            sums[index] //= WEIGHT * _SIGNAL // ONE
        return sums

    def values(self, picture: Pictures) -> list[int]:
        """For the moves in a picture of this position, as the quick network's are."""
        layers = self._layers
        setting, values = layers["whole_to_move"].read(self._whole), list[int]()
        for row in range(picture.moves.size):
            sums = layers["move"].add(_row(picture.moves, row), setting[:])
            if picture.move_suits[row] != NO_ROW:
                layers["suit_to_move"].add(self._suits[picture.move_suits[row]], sums)
            change = layers["value"].read(_fired(layers["last"].read(_fired(sums))))[0]
            values.append(picture.move_values[row] + change // (VALUE_SCALE * WEIGHT * _SIGNAL // ONE))
        return values
