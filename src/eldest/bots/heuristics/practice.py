"""Self-play for the tuning script: policies play whole deals, each seat seeing only its own cards."""

from math import log, sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.heuristics.rated import RatedPolicy
from eldest.bots.model.practice import deal_at_random
from eldest.bots.policy import NO_MOVE, Policy
from eldest.engine.bits import ZERO
from eldest.engine.deal import NOBODY
from eldest.engine.moves import Moves
from eldest.engine.rng import Rng


def duel(policy: Policy, others: Policy, deals: i64, seed: int) -> list[float]:
    """The worth of each deal to side 0, played by `policy`. Both policies must be bound to one `Deal`."""
    deal, cards, rng = policy.deal, Rng(seed), Rng(seed + 1)
    deck = vec[i64](deal.pack.deck)
    worths: list[float] = []
    for _ in range(deals):
        deal_at_random(deal, deck, cards)
        while deal.turn != NOBODY:
            deal.apply((others if deal.side(deal.turn) else policy).choose(rng))
        worths.append(others.worth(0))
    return worths


@final
class Learner:
    """Moves weights up a noisy gradient, by Adam. `power` stays 0 for a weight that has never mattered."""

    def __init__(self, weights: vec[float]) -> None:
        self.weights: Final = weights
        self.gradient: Final = vec[float]([0.0] * len(weights))
        self.drift: Final = vec[float]([0.0] * len(weights))
        self.power: Final = vec[float]([0.0] * len(weights))
        self.steps = 0.0

    def step(self, rate: float) -> None:
        self.steps = min(self.steps + 1.0, 100.0)
        for index in range(len(self.weights)):
            slope, self.gradient[index] = self.gradient[index], 0.0
            if abs(slope) > 1e-6 or self.power[index] > 0.0:
                self.drift[index] = 0.8 * self.drift[index] + 0.2 * slope
                self.power[index] += (slope * slope - self.power[index]) / self.steps
                self.weights[index] += rate * self.drift[index] / (sqrt(self.power[index]) + 1.0)


@final
class Practice:
    """Gathers the policy gradient of a policy's weights.

    At each choice every option is played out with the true cards. Those are a fair sample of what the seat
    cannot see, so the features learn only what can be known. `temperature` is the loss, in points, that
    should make a move e times less likely.
    """

    def __init__(
        self, policy: RatedPolicy, player: Policy, learner: Learner, rng: Rng, temperature: float
    ) -> None:
        self.policy: Final = policy
        self.player: Final = player
        self.rng: Final = rng
        self.temperature: Final = temperature
        self.deck: Final = vec[i64](policy.deal.pack.deck)
        self.gradient: Final = learner.gradient

    def run(self, deals: i64) -> None:
        policy, deal = self.policy, self.policy.deal
        for _ in range(deals):
            deal_at_random(deal, self.deck, self.rng)
            while deal.turn != NOBODY:
                move = policy.rule(self.rng)
                if move == NO_MOVE:
                    moves = policy.list_options()
                    move = moves.at(self._learn() if moves.size > 1 else ZERO)
                deal.apply(move)

    def _learn(self) -> i64:
        """Credit each option by how it turns out, and pick one by its chance."""
        policy, player = self.policy, self.player
        policy.weigh_options(1.0)
        moves, chances, side = policy.moves, policy.chances, policy.deal.side(policy.deal.turn)
        gains = vec[float]([0.0] * moves.size)
        mean, luck = 0.0, float(self.rng.next()) / 4294967296.0
        picked: i64 = 0
        for index in range(moves.size):
            player.deal.copy_from(policy.deal)
            player.deal.apply(moves.at(index))
            player.play_out(self.rng)
            gains[index] = player.worth(side) / self.temperature - log(chances[index])
            mean += chances[index] * gains[index]
            picked = index if luck >= 0.0 else picked
            luck -= chances[index]
        for index in range(moves.size):
            gains[index] = chances[index] * (gains[index] - mean)
        self._credit(gains)
        return picked

    def _credit(self, gains: vec[float]) -> None:
        """A rating is linear in the weights, so adding 1 to a weight shows how much of its feature a move has."""
        rating, rows = self.policy.rating, Moves()
        before = self._credited(gains, rows)
        for place in range(rows.size):
            for index in range(rows.at(place), rows.at(place) + rating.width):
                weight = rating.weights[index]
                rating.weights[index] = weight + 1.0
                self.gradient[index] += self._credited(gains, rows) - before
                rating.weights[index] = weight

    def _credited(self, gains: vec[float], rows: Moves) -> float:
        """The sum of gain × rating over the options. The rows of weights that they use are added to `rows`."""
        policy, total = self.policy, 0.0
        policy.look()
        for index in range(len(gains)):
            total += gains[index] * policy.rated(policy.moves.at(index))
            if not rows.has(policy.rating.row):
                rows.add(policy.rating.row)
        return total
