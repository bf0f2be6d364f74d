"""The quick network's training, against itself and its earlier versions."""

import statistics
from array import array
from collections import deque
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.heuristics.trick import TrickPolicy
from eldest.bots.model.examples import Examples
from eldest.bots.model.inputs import UNITS
from eldest.bots.model.network import LANE, Network
from eldest.bots.model.practice import Earlier, Practice, duel, seated
from eldest.bots.model.valuer import ValuePolicy, rehearse
from eldest.bots.model.weights import Weights, decoded, encoded
from eldest.bots.policy import Policy
from training.quick import Batch, QuickModel
from training.run import Run

RATE = 0.001
BATCHES_KEPT = 400
REPLAYS = 3
"""Each new batch is followed by so many of those kept."""
AVERAGING = 0.008
"""The weights that play are a running average of those that learn, and move this far towards them each batch."""
EARLIER = 0.25
"""The share of play that is against earlier versions, which keep the model from relying on its own habits."""
COARSENESS = {1: 32, 100: 8, 3000: 2}
"""An input that has been on fewer than so many times is saved in steps of this size, which takes less room."""


class QuickTrainer(Run):
    """`trials` is the number of deals that each point of the curve takes."""

    saved = (*Run.saved, "average", "uses")

    def __init__(self, weights: Weights, checkpoint: Path, seed: int, size: int, trials: int) -> None:
        torch.manual_seed(seed)
        self.trials = trials
        self.model = self.quick = QuickModel(weights.layouts)
        self.optimiser = torch.optim.AdamW([self.quick.table], betas=(0.9, 0.99), eps=1e-5, fused=True)
        self.average = self.quick.table.detach().clone()
        self.uses = torch.zeros(len(self.quick.own))
        """How often each input has been on."""
        super().__init__(weights, checkpoint, seed, size)
        self._kept: deque[Batch] = deque(maxlen=BATCHES_KEPT)

    def start_from(self, path: Path) -> None:
        self.quick.assign(np.frombuffer(decoded(path.read_bytes()), np.int64).reshape(-1, UNITS))
        self.average = self.quick.table.detach().clone()

    def network(self) -> Network:
        lanes = self.quick.rounded(self.average).reshape(-1, 4) << LANE * np.arange(4)
        return Network(vec[i64](array("q", lanes.sum(axis=1).tobytes())), self.weights.points)

    def play(self) -> Examples:
        raise NotImplementedError

    def practise(self, progress: float) -> None:
        examples = self.play()
        self.deals += examples.deals
        self._kept.append(batch := Batch(examples, len(self.uses)))
        self.uses += torch.from_numpy(np.bincount(batch.parts.indices, minlength=len(self.uses)))
        for each in (batch, *self.luck.sample(self._kept, min(REPLAYS, len(self._kept) // 4))):
            self.steps += 1
            self.optimiser.param_groups[0]["lr"] = RATE * min(self.steps / 20, 1, 1.2 - 1.15 * progress)
            self.optimiser.zero_grad()
            self.quick.loss(each).backward()  # type: ignore[no-untyped-call]
            self.optimiser.step()
        self.average.lerp_(self.quick.table.detach(), max(AVERAGING, 10 / (self.steps + 20)))

    def file(self) -> bytes:
        rare = [self.uses.numpy() < uses for uses in COARSENESS]
        steps = np.select(rare, list(COARSENESS.values()), 1)[:, None]
        weights = np.rint(self.quick.rounded(self.average) / steps).astype(np.int64) * steps
        return encoded(weights.ravel().tolist())


def _margin(margins: list[float]) -> str:
    return f"{statistics.fmean(margins):+.2f} ± {1.96 * statistics.stdev(margins) / len(margins) ** 0.5:.2f}"


class TrickTrainer(QuickTrainer):
    """For a game of tricks, where the options of each choice are played on."""

    @cached_property
    def _earlier(self) -> list[Network]:
        return [self.network()]

    @cached_property
    def _tables(self) -> list[Practice]:
        return self.practices(self._earlier[0])

    def _rival(self, table: Practice) -> Policy:
        is_earlier = self.luck.random() < EARLIER
        return Earlier(table.policy, self.luck.choice(self._earlier)) if is_earlier else table.policy

    def play(self) -> Examples:
        examples, network, share = Examples(), self.network(), -(-self.size // len(self._tables))
        calls = round(share * self.weights.calls)
        for table in self._tables:
            table.policy.network = network
            table.run(examples, examples.decisions + share, self._rival(table))
            table.run(examples, examples.decisions + calls, self._rival(table), calls_only=True)
            if self.weights.depth:
                table.forecasts(examples, share * 2 // 3)
        return examples

    def measure(self) -> str:
        """The version that is measured joins the earlier ones."""
        policy = self._tables[0].policy
        policy.network = self.network()
        self._earlier.append(policy.network)
        return f"{_margin(duel(policy, TrickPolicy(policy.play), self.trials, 1))} over the heuristic"


class ValueTrainer(QuickTrainer):
    """For any other game, where each position learns from the seat's later ones."""

    @cached_property
    def _policies(self) -> list[ValuePolicy]:
        return self.policies(self.network())

    def play(self) -> Examples:
        examples, network, share = Examples(), self.network(), -(-self.size // len(self._policies))
        for policy in self._policies:
            policy.network = network
            rehearse(policy, examples, examples.decisions + share, self.rng)
        return examples

    def measure(self) -> str:
        """One seat that plays at random among the model's shows how much the others can take from it."""
        policy = self._policies[0]
        policy.network = self.network()
        return f"{_margin([-worth for worth in seated(Policy(policy.deal), policy, self.trials, 1)])} over random"
