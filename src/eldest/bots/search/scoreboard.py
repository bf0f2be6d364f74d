"""`Scoreboard`: how some moves have fared against each other on the same deals."""

from math import sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

_ROUNDS_ALIKE: Final = 16
"""When moves have always come to the same, so many deals count as much as the priors."""


@final
class Scoreboard:
    """Moves are numbered from the most sensible. One that is dropped keeps the totals that it had."""

    def __init__(
        self, priors: list[float], bias: float = 0.0, prior_error: float = 0.0, prior_share: float = 0.0
    ) -> None:
        size: i64 = len(priors)
        self.size: Final = size
        self.priors: Final = vec[float](priors)
        # The points by which a model's playouts misjudge a lead, however many there are.
        self.bias: Final = bias
        # Above 0 if the priors are points, as `Policy.prior_error` and `prior_share` say.
        self.prior_error: Final = prior_error
        self.prior_share: Final = prior_share
        self.rounds: i64 = 0
        self.left: i64 = size
        # The first `left` of these are the moves still being tried, in order.
        self.running: Final = vec[i64](list(range(size)))
        # By move: its worth and its points on the latest deal, its number of deals, and its totals.
        self.worth: Final = vec[float]([0.0] * size)
        self.points: Final = vec[float]([0.0] * size)
        self.tried: Final = vec[i64]([0] * size)
        self.total_worth: Final = vec[float]([0.0] * size)
        self.total_points: Final = vec[float]([0.0] * size)
        # For moves a < b: at `a × size + b` the sum of a's leads over b, and at `b × size + a` of their squares.
        self._pairs: Final = vec[float]([0.0] * (size * size))
        self._squares = 0.0
        self._leads: i64 = 0

    def end_round(self) -> None:
        self.rounds += 1
        for place in range(self.left):
            move = self.running[place]
            self.tried[move] += 1
            self.total_worth[move] += self.worth[move]
            self.total_points[move] += self.points[move]
            for earlier in range(place):
                other = self.running[earlier]
                lead = self.worth[other] - self.worth[move]
                if lead != 0.0:
                    self._pairs[other * self.size + move] += lead
                    self._pairs[move * self.size + other] += lead * lead
                    self._squares += lead * lead
                    self._leads += 1

    def lead(self, move: i64, other: i64) -> float:
        """By how much a move has beaten another, on average."""
        if move == other or not self.rounds:
            return 0.0
        total = self._pairs[min(move, other) * self.size + max(move, other)]
        return (total if move < other else -total) / float(min(self.tried[move], self.tried[other]))

    def error(self, move: i64, other: i64) -> float:
        """The standard error of `lead`. It allows for one more deal with a typical swing, yet to turn up."""
        if move == other or not self._leads:
            return 0.0
        deals, lead = float(min(self.tried[move], self.tried[other])), self.lead(move, other)
        spread = self._pairs[max(move, other) * self.size + min(move, other)] - deals * lead * lead
        return sqrt(max(spread, 0.0) + self._squares / float(self._leads)) / deals

    def swing(self) -> float:
        """The size of a typical lead on one deal, when there is any."""
        return sqrt(self._squares / float(max(self._leads, 1)))

    def edge(self, move: i64, other: i64) -> float:
        """`lead`, drawn towards what the priors expect for as long as it is uncertain."""
        if self.prior_error > 0.0:
            expected = self.priors[move] - self.priors[other]
            return expected + self._trust(move, other) * (self.lead(move, other) - expected)
        if not self._leads:
            return 0.0
        error = self.error(move, other)
        unsure = error * error / self.swing()
        return self.lead(move, other) + (self.priors[move] - self.priors[other]) * unsure

    def _prior_variance(self) -> float:
        more = self.prior_share * self.swing()
        return self.prior_error * self.prior_error + more * more

    def _trust(self, move: i64, other: i64) -> float:
        """The playouts' share in an estimate, by Bayes' rule."""
        if not self._leads:
            return float(self.rounds) / float(self.rounds + _ROUNDS_ALIKE)
        error = self.error(move, other)
        return self._prior_variance() / (self._prior_variance() + error * error + self.bias * self.bias)

    def _doubt(self, move: i64, other: i64) -> float:
        """The standard error of `edge`."""
        if self.prior_error > 0.0:
            return sqrt(self._prior_variance() * (1.0 - self._trust(move, other)))
        return self.error(move, other)

    def leader(self) -> i64:
        best = self.running[0]
        for place in range(1, self.left):
            if self.edge(self.running[place], best) > 1e-9:
                best = self.running[place]
        return best

    def is_within(self, move: i64, best: i64, errors: float) -> bool:
        return self.edge(best, move) <= errors * self._doubt(best, move) + 1e-9

    def choice(self, errors: float) -> i64:
        """The most sensible move that is within so many standard errors of the best."""
        best = self.leader()
        place: i64 = 0
        while not self.is_within(self.running[place], best, errors):
            place += 1
        return self.running[place]

    def close_to_best(self, errors: float) -> list[int]:
        """The best move, and after it the others that are within so many standard errors."""
        best, running = self.leader(), [self.running[place] for place in range(self.left)]
        return [best, *[move for move in running if move != best and self.is_within(move, best, errors)]]

    def drop_losers(self, errors: float) -> None:
        best = self.leader()
        kept: i64 = 0
        for place in range(self.left):
            if self.is_within(self.running[place], best, errors):
                self.running[kept] = self.running[place]
                kept += 1
        self.left = kept
