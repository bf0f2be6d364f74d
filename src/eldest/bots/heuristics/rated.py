"""`RatedPolicy`: a heuristic that rates each move by its features, with weights that come from practice."""

from math import exp
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from eldest.bots.policy import NO_MOVE, Policy
from eldest.bots.tuning import tuning_of
from eldest.engine.deal import Deal
from eldest.engine.game import Game
from eldest.engine.moves import Moves
from eldest.engine.rng import Rng


@final
class Rating:
    """The sum of weight × amount over a move's features. Each situation has its own row of weights."""

    def __init__(self, game: Game, situations: tuple[str, ...], features: dict[str, float]) -> None:
        self.situations: Final = situations
        self.features: Final = features
        self.width: Final[i64] = len(features)
        self.weights: Final = tuning_of(game).table(situations, features)
        self.row: i64 = 0
        self.total = 0.0

    def start(self, situation: i64) -> None:
        self.row = situation * self.width
        self.total = 0.0

    def add(self, feature: i64, amount: float) -> None:
        self.total += self.weights[self.row + feature] * amount


@mypyc_attr(allow_interpreted_subclasses=True)
class RatedPolicy(Policy):
    """`features` gives each feature's name and the weight that it has until the game is tuned.

    A move rated 1 above another is taken to be e times as likely.
    """

    def __init__(self, deal: Deal, situations: tuple[str, ...], features: dict[str, float]) -> None:
        super().__init__(deal)
        self.rating: Final = Rating(deal.setup.game, situations, features)
        # How often other players are taken to move at random.
        self.doubt: Final = self.constant("doubt", 0.2)
        # Their taste is not quite ours, so in reading their moves a gap in rating counts only so much.
        self.sharpness: Final = self.constant("sharpness", 0.4)
        self.moves: Final = Moves()
        self.chances = vec[float]()

    # What a game defines.

    def rule(self, rng: Rng) -> i64:
        """The move, where a written rule decides in place of the ratings; otherwise `NO_MOVE`."""
        return NO_MOVE

    def options(self, out: Moves) -> None:
        """Add the legal moves that a sensible player would think about."""
        self.deal.legal(out)

    def look(self) -> None:
        """Work out what the ratings of all the moves in this position share."""

    def rate(self, move: i64) -> None:
        """`start` the rating in some situation, and `add` the move's features."""
        raise NotImplementedError

    # What follows from that.

    @final
    def list_options(self) -> Moves:
        self.moves.clear()
        self.options(self.moves)
        return self.moves

    @final
    def rated(self, move: i64) -> float:
        self.rate(move)
        return self.rating.total

    def choose(self, rng: Rng) -> i64:
        best = self.rule(rng)
        if best != NO_MOVE:
            return best
        moves = self.list_options()
        best = moves.at(0)
        if moves.size > 1:
            self.look()
            top = self.rated(best)
            for index in range(1, moves.size):
                total = self.rated(moves.at(index))
                if total > top:
                    best, top = moves.at(index), total
        return best

    @final
    def weigh_options(self, sharpness: float) -> None:
        """Fill `chances` with how likely each of the listed options is."""
        moves = self.moves
        while len(self.chances) < moves.size:
            self.chances = append(self.chances, 0.0)
        chances, top, total = self.chances, -1e18, 0.0
        self.look()
        for index in range(moves.size):
            chances[index] = sharpness * self.rated(moves.at(index))
            top = max(top, chances[index])
        for index in range(moves.size):
            chances[index] = exp(max(chances[index] - top, -30.0))
            total += chances[index]
        for index in range(moves.size):
            chances[index] /= total

    def candidates(self, out: Moves, rng: Rng) -> None:
        ruled = self.rule(rng)
        if ruled != NO_MOVE:
            out.add(ruled)
        moves = self.list_options().to_list()
        self.look()
        for _, move in sorted([(-self.rated(move), move) for move in moves]):
            if move != ruled:
                out.add(move)

    def priors(self, moves: list[int]) -> list[float]:
        ruled = self.rule(Rng(0))
        if ruled != NO_MOVE:
            return [1.0 if move == ruled else 0.0 for move in moves]
        self.look()
        return [self.rated(move) for move in moves]

    def likelihood(self, move: i64, rng: Rng) -> float:
        ruled = self.rule(rng)
        if ruled != NO_MOVE:
            return 1.0 if move == ruled else self.doubt
        moves = self.list_options()
        if moves.size == 1:
            return 1.0 if move == moves.at(0) else self.doubt
        self.weigh_options(self.sharpness)
        chance = self.doubt / float(moves.size)
        for index in range(moves.size):
            if moves.at(index) == move:
                chance += (1.0 - self.doubt) * self.chances[index]
        return chance
