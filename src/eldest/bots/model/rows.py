"""`Pictures`: the rows of numbers that the expert reads, for one position or for a whole batch of them."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i64

from eldest.bots.model.inputs import Layout

UNIT: Final = 16
"""The number in a row that stands for 1."""
DEPTHS: Final = 22
"""The most cards in a suit."""
NO_ROW: Final = -1
# The part that a suit has in a position, as bits.
IS_TRUMP: Final = 1
IS_LED: Final = 2
# Where a hidden card may be: with the next seat, any between, the last, or in nobody's hand.
NO_HAND: Final = 3
PLACES: Final = 4


@final
class Rows:
    """Rows of one kind, end to end. Only the newest is written to, and its first number is always 1."""

    def __init__(self, layout: Layout) -> None:
        self.width: Final = layout.size
        self.cells = vec[i16]()
        self.size: i64 = 0
        self._start: i64 = 0

    def new(self) -> None:
        cells = self.cells
        self._start = len(cells)
        for _ in range(self.width):
            cells = append(cells, 0)
        self.cells = cells
        self.size += 1
        self.mark(0)

    def add(self, index: i64, amount: i64) -> None:
        self.cells[self._start + index] += i16(amount)

    def mark(self, index: i64, on: bool = True) -> None:
        self.add(index, UNIT * i64(on))


@final
class Pictures:
    """A position has one row of its own, one for each suit of the pack, and one for each move."""

    def __init__(self, positions: Layout, suits: Layout, moves: Layout) -> None:
        self.positions: Final = Rows(positions)
        self.suits: Final = Rows(suits)
        self.moves: Final = Rows(moves)
        # By suit's row: its position's row, and its part there.
        self.suit_positions = vec[i64]()
        self.suit_parts = vec[i64]()
        # By move's row: its position's row, its suit's row if it has one, and the quick network's value for it.
        self.move_positions = vec[i64]()
        self.move_suits = vec[i64]()
        self.move_values = vec[i64]()

    def new_suit(self, part: i64) -> Rows:
        self.suit_positions = append(self.suit_positions, self.positions.size - 1)
        self.suit_parts = append(self.suit_parts, part)
        self.suits.new()
        return self.suits

    def new_move(self, suit_row: i64, value: i64) -> Rows:
        self.move_positions = append(self.move_positions, self.positions.size - 1)
        self.move_suits = append(self.move_suits, suit_row)
        self.move_values = append(self.move_values, value)
        self.moves.new()
        return self.moves
