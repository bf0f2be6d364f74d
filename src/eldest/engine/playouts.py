"""Playing a deal out at random, many times."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.engine.deal import Deal
from eldest.engine.rng import Rng
from eldest.engine.slices import in_slices


@final
class Playouts:
    """Totals over random playouts from one position."""

    def __init__(self, position: Deal, seed: object) -> None:
        self.position: Final = position
        self.deal: Final[Deal] = position.setup.new_deal()
        self.rng: Final = Rng(seed)
        self.changes: Final = vec[i64]([0] * position.sides)
        self.moves: i64 = 0

    def run(self, times: int) -> None:
        deal, position = self.deal, self.position
        count: i64 = times
        for _ in range(count):
            deal.copy_from(position)
            self.moves += deal.play_out(self.rng)
            for side in range(deal.sides):
                self.changes[side] += deal.scores[side] - position.scores[side]


def mean_changes(position: Deal, times: int, seed: object) -> tuple[float, ...]:
    playouts = Playouts(position, seed)
    in_slices(times, 256, playouts.run)
    return tuple([int(playouts.changes[position.side(seat)]) / times for seat in range(position.players)])
