"""`RatedPolicy`: a heuristic that rates each move and takes the best."""

from math import exp
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from eldest.bots.policy import Policy
from eldest.engine.deal import Deal
from eldest.engine.moves import Moves
from eldest.engine.rng import Rng

_DOUBT: Final = 0.2
"""How often other players are taken to move at random."""
_SHARPNESS: Final = 0.4
"""Their taste is not quite ours, so in reading their moves a gap in rating counts only so much."""


@mypyc_attr(allow_interpreted_subclasses=True)
class RatedPolicy(Policy):
    """A move rated 1 above another is taken to be e times as likely."""

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.moves: Final = Moves()
        self.chances = vec[float]()

    # What a subclass defines.

    def options(self, out: Moves) -> None:
        """Add the legal moves that a sensible player would think about."""
        self.deal.legal(out)

    def look(self) -> None:
        """Work out what the ratings of all the moves in this position share."""

    def rate(self, move: i64) -> float:
        raise NotImplementedError

    # What follows from that.

    @final
    def list_options(self) -> Moves:
        self.moves.clear()
        self.options(self.moves)
        return self.moves

    def choose(self, rng: Rng) -> i64:
        moves = self.list_options()
        best = moves.at(0)
        if moves.size > 1:
            self.look()
            top = self.rate(best)
            for index in range(1, moves.size):
                total = self.rate(moves.at(index))
                if total > top:
                    best, top = moves.at(index), total
        return best

    @final
    def _weigh_options(self) -> None:
        """Fill `chances` with how likely each of the listed options is."""
        moves = self.moves
        while len(self.chances) < moves.size:
            self.chances = append(self.chances, 0.0)
        chances, top, total = self.chances, -1e18, 0.0
        self.look()
        for index in range(moves.size):
            chances[index] = _SHARPNESS * self.rate(moves.at(index))
            top = max(top, chances[index])
        for index in range(moves.size):
            chances[index] = exp(max(chances[index] - top, -30.0))
            total += chances[index]
        for index in range(moves.size):
            chances[index] /= total

    def candidates(self, out: Moves, rng: Rng) -> None:
        moves = self.list_options().to_list()
        self.look()
        for _, move in sorted([(-self.rate(move), move) for move in moves]):
            out.add(move)

    def priors(self, moves: list[int]) -> list[float]:
        self.look()
        return [self.rate(move) for move in moves]

    def likelihood(self, move: i64, rng: Rng) -> float:
        moves = self.list_options()
        if moves.size == 1:
            return 1.0 if move == moves.at(0) else _DOUBT
        self._weigh_options()
        chance = _DOUBT / float(moves.size)
        for index in range(moves.size):
            if moves.at(index) == move:
                chance += (1.0 - _DOUBT) * self.chances[index]
        return chance
