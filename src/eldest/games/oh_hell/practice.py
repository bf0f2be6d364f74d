"""Self-play of Oh Hell for the training scripts: the expert's, and that of the heuristic that imitates it."""

from math import exp, sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.model.practice import deal_at_random
from eldest.engine.deal import NOBODY
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.rng import Rng
from eldest.games.oh_hell.expert import Pictures
from eldest.games.oh_hell.picture import Picture
from eldest.games.oh_hell.policy import OhHellPolicy

SEATS: Final = 5
"""A player's number is his table's times this, plus his seat."""
_WEIGHT: Final = 20.0
"""It brings the gradient to the size that a `Learner` expects."""


@final
class SelfPlay:
    """Many deals played in step, so that the script can judge all their positions at once."""

    def __init__(self, deals: list[PhasedDeal]) -> None:
        self.tables: Final = [Picture(deal) for deal in deals]
        self.pictures: Final = Pictures(len(deals))
        # By picture: the player who is to move.
        self.players: Final = vec[i64]([0] * len(deals))

    def deal(self, rng: Rng) -> None:
        for table in self.tables:
            deal_at_random(table.deal, vec[i64](table.deal.pack.deck), rng)

    def ask(self) -> i64:
        """Play each deal on to its next choice, and draw that. Return how many deals are still going."""
        self.pictures.clear()
        for number in range(len(self.tables)):
            table = self.tables[number]
            deal = table.deal
            while deal.turn != NOBODY and table.list_moves().size == 1:
                deal.apply(table.moves.at(0))
            if deal.turn != NOBODY:
                self.players[self.pictures.size] = number * SEATS + deal.turn
                table.draw(self.pictures)
        return self.pictures.size

    def answer(self, picks: list[int]) -> None:
        """Make a move in each position that was drawn, by its place among that position's."""
        for index in range(self.pictures.size):
            table = self.tables[self.players[index] // SEATS]
            table.deal.apply(table.moves.at(picks[index]))


@final
class Imitation:
    """Gathers the gradient that brings a policy's chances nearer to those of the easy-going expert."""

    def __init__(self, policy: OhHellPolicy, gradient: vec[float], rng: Rng) -> None:
        self.policy: Final = policy
        self.gradient: Final = gradient
        self.rng: Final = rng

    def run(self, deals: i64) -> None:
        policy, deal = self.policy, self.policy.deal
        for _ in range(deals):
            deal_at_random(deal, vec[i64](deal.pack.deck), self.rng)
            while deal.turn != NOBODY:
                moves = policy.list_options().to_list()
                deal.apply(self._learn(moves) if len(moves) > 1 else moves[0])

    def _learn(self, moves: list[int]) -> int:
        """Credit each option, and pick one by the expert's chances."""
        policy = self.policy
        ratings = policy.ask_expert(moves, True)
        top = max(ratings)
        odds = [exp(rating - top) for rating in ratings]
        total, luck, picked = sum(odds), float(self.rng.next()) / 4294967296.0, moves[0]
        policy.weigh_options(1.0)
        for index, move in enumerate(moves):
            policy.rate(move)
            policy.net.credit(_WEIGHT * (odds[index] / total - policy.chances[index]), self.gradient)
            picked = move if luck >= 0.0 else picked
            luck -= odds[index] / total
        return picked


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
