"""`Network`: one hidden layer in whole numbers, so that every build gives the same answers.

A unit is the sum of the weights of the inputs that are on, if that is above 0. Even units add to a move's
value, and odd ones take away. Four units share a word, which makes one addition do the work of four.
"""

from math import exp
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from eldest.bots.model.expert import Expert
from eldest.bots.model.inputs import MOVE, POSITION, UNITS, Description
from eldest.engine.bits import ZERO

LANE: Final = 15
_NEXT: Final = 1 << LANE
# Each lane starts half full, so that a sum below 0 borrows nothing from the next, and its top bit is the sign.
_SIGNS: Final = 1 << 14 | 1 << 29 | 1 << 44 | 1 << 59
_EVEN: Final = 0x7FFF | 0x7FFF << 30
_WORDS_AT_ONCE: Final = 8
# By sixteenths: e to minus so much, in whole numbers so that every build agrees.
_ODDS: Final = vec[i64]([int(65536.0 * exp(-step / 16) + 0.5) for step in range(256)])


def odds(loss: i64) -> i64:
    """65536 × e to the minus `loss`, which is in the network's numbers."""
    return _ODDS[min(loss >> 3, 255)]


def _above_zero(lanes: i64) -> i64:
    signs = lanes & _SIGNS
    return lanes & (signs - (signs >> 14))


@final
class Network:
    """`words` has a row for each input. A value of `ONE` is worth `points`."""

    def __init__(self, words: vec[i64], points: float, expert: Expert | None = None) -> None:
        self.words: Final = words
        self.width: Final[i64] = UNITS // 4
        self.points: Final[float] = points
        # It has learnt to correct these very weights.
        self.expert: Final = expert

    def evaluate(self, description: Description, sums: vec[i64], values: vec[i64]) -> None:
        """Fill `values` with one for each move. `sums` is room for 16 words."""
        words, width, inputs = self.words, self.width, description.inputs
        column: i64 = 0
        while column < width:
            index: i64 = 0
            move: i64 = 0
            for part in range(description.parts):
                level, end = description.levels[part], description.ends[part]
                a: i64 = _SIGNS
                b = c = d = e = f = g = h = a
                if level != POSITION:
                    at = (level - 1) * _WORDS_AT_ONCE
                    a, b, c, d = sums[at], sums[at + 1], sums[at + 2], sums[at + 3]
                    e, f, g, h = sums[at + 4], sums[at + 5], sums[at + 6], sums[at + 7]
                while index < end:
                    # The mask lets the C compiler drop its tests for an index that counts from the end.
                    at = (inputs[index] * width + column) & 0xFFFFFF
                    index += 1
                    h += words[at + 7]
                    g += words[at + 6]
                    f += words[at + 5]
                    e += words[at + 4]
                    d += words[at + 3]
                    c += words[at + 2]
                    b += words[at + 1]
                    a += words[at]
                if level != MOVE:
                    at = level * _WORDS_AT_ONCE
                    sums[at], sums[at + 1], sums[at + 2], sums[at + 3] = a, b, c, d
                    sums[at + 4], sums[at + 5], sums[at + 6], sums[at + 7] = e, f, g, h
                    continue
                a, c = _above_zero(a) + _above_zero(b), _above_zero(c) + _above_zero(d)
                e, g = _above_zero(e) + _above_zero(f), _above_zero(g) + _above_zero(h)
                plus = (a & _EVEN) + (c & _EVEN) + (e & _EVEN) + (g & _EVEN)
                minus = (a >> LANE & _EVEN) + (c >> LANE & _EVEN) + (e >> LANE & _EVEN) + (g >> LANE & _EVEN)
                value = (plus & 0x3FFFFFFF) + (plus >> 30) - (minus & 0x3FFFFFFF) - (minus >> 30)
                values[move] = values[move] + value if column else value
                move += 1
            column += _WORDS_AT_ONCE

    def units(self, description: Description) -> vec[i64]:
        """Each move's units, end to end."""
        width, sums, units = self.width, vec[i64]([0] * (2 * self.width)), vec[i64]()
        for part in range(description.parts):
            level, start = description.levels[part], description.ends[part - 1] if part else ZERO
            for column in range(width):
                lanes = ZERO + _SIGNS if level == POSITION else sums[(level - 1) * width + column]
                for index in range(start, description.ends[part]):
                    lanes += self.words[description.inputs[index] * width + column]
                if level != MOVE:
                    sums[level * width + column] = lanes
                    continue
                for lane in range(4):
                    units = append(units, _above_zero(lanes) >> LANE * lane & 0x3FFF)
        return units


def packed(weights: vec[i64]) -> vec[i64]:
    """Each four weights as one word."""
    words = vec[i64]([0] * (len(weights) >> 2))
    for index in range(len(words)):
        at = 4 * index
        words[index] = (
            weights[at] + (weights[at + 1] + (weights[at + 2] + weights[at + 3] * _NEXT) * _NEXT) * _NEXT
        )
    return words
