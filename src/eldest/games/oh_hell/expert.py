"""`Expert`: a network that is too slow for playouts, and is asked only about the position on the table.

One layer reads each suit. A second reads the position, with trumps and the sum of the other suits. Two more read
each move, with the position and the move's suit. `training.heuristics.oh_hell_expert` trains it.
"""

import json
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.tuning import folder_of
from eldest.engine.game import Game

# The inputs in a row of each kind.
POSITION: Final = 84
SUIT: Final = 68
MOVE: Final = 35
MOST_MOVES: Final = 11

_loaded: Final[dict[Game, "Expert"]] = {}


def _blank(rows: vec[float], start: i64, width: i64) -> None:
    rows[start] = 1.0
    for index in range(start + 1, start + width):
        rows[index] = 0.0


@final
class Pictures:
    """Rows of inputs for some positions: one for each position, four for its suits, and one for each move."""

    def __init__(self, room: int) -> None:
        self.positions: Final = vec[float]([0.0] * (room * POSITION))
        self.suits: Final = vec[float]([0.0] * (room * 4 * SUIT))
        self.moves: Final = vec[float]([0.0] * (room * MOST_MOVES * MOVE))
        # By move: the row of its suit.
        self.suit_rows: Final = vec[i64]([0] * (room * MOST_MOVES))
        self.size: i64 = 0
        self.move_count: i64 = 0

    def clear(self) -> None:
        self.size = self.move_count = 0

    def add_position(self) -> i64:
        _blank(self.positions, self.size * POSITION, POSITION)
        for slot in range(4):
            _blank(self.suits, (4 * self.size + slot) * SUIT, SUIT)
        self.size += 1
        return self.size - 1

    def add_move(self, slot: i64) -> i64:
        _blank(self.moves, self.move_count * MOVE, MOVE)
        self.suit_rows[self.move_count] = 4 * (self.size - 1) + slot
        self.move_count += 1
        return self.move_count - 1


@final
class Layer:
    """A row of weights for each input."""

    def __init__(self, rows: list[list[int]]) -> None:
        self.weights: Final = vec[float]([weight / 1000 for row in rows for weight in row])
        self.inputs: Final[i64] = len(rows)
        self.units: Final[i64] = len(rows[0])

    def add(self, inputs: vec[float], start: i64, sums: vec[float]) -> vec[float]:
        weights, units = self.weights, self.units
        for index in range(self.inputs):
            amount, row = inputs[start + index], index * units
            if amount != 0.0:
                for unit in range(units):
                    sums[unit] += amount * weights[row + unit]
        return sums

    def read(self, inputs: vec[float], start: i64 = 0) -> vec[float]:
        return self.add(inputs, start, vec[float]([0.0] * self.units))


def _positive(sums: vec[float]) -> vec[float]:
    for unit in range(len(sums)):
        sums[unit] = max(sums[unit], 0.0)
    return sums


@final
class Expert:
    """`weights` are in thousandths, by layer."""

    def __init__(self, weights: dict[str, list[list[int]]]) -> None:
        self.layers: Final = {name: Layer(rows) for name, rows in weights.items()}

    def rate(self, picture: Pictures, easy: bool = False) -> list[float]:
        """For each move of the one position drawn, a rating: 1 more is e times as likely.

        An `easy` player minds only his own score, and does not go out of his way to spoil the others'.
        """
        layers = self.layers
        suits = [_positive(layers["suit"].read(picture.suits, slot * SUIT)) for slot in range(4)]
        plain = vec[float](
            [suits[1][unit] + suits[2][unit] + suits[3][unit] for unit in range(len(suits[0]))]
        )
        whole = layers["trumps"].add(suits[0], 0, layers["position"].read(picture.positions))
        whole = layers["easy"].add(vec[float]([1.0 if easy else 0.0]), 0, whole)
        shared = layers["whole"].read(_positive(layers["plain"].add(plain, 0, whole)))
        ratings: list[float] = []
        for index in range(picture.move_count):
            move = layers["move"].add(picture.moves, index * MOVE, shared[:])
            move = _positive(layers["own_suit"].add(suits[picture.suit_rows[index]], 0, move))
            ratings.append(layers["rating"].read(_positive(layers["last"].read(move)))[0])
        return ratings


def expert_for(game: Game) -> Expert:
    if game not in _loaded:
        _loaded[game] = Expert(
            json.loads((folder_of(game) / f"expert-{game.name}.json").read_text(encoding="utf-8"))
        )
    return _loaded[game]
