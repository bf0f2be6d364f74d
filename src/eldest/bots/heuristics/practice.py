"""Self-play for the tuning script: policies play whole deals, each seat seeing only its own cards."""

from math import sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.model.practice import deal_at_random
from eldest.bots.policy import Policy
from eldest.engine.deal import NOBODY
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
