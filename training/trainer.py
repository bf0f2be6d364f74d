"""One run of self-play for one file of weights, which can be stopped and taken up again."""

import random
import statistics
import time
from array import array
from collections import deque
from pathlib import Path

import numpy as np
import torch
from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.heuristics.trick import TrickPolicy
from eldest.bots.model import inputs
from eldest.bots.model.network import LANE, Network
from eldest.bots.model.policy import ModelPolicy
from eldest.bots.model.practice import Earlier, Examples, Practice, duel
from eldest.bots.model.weights import Weights, decoded, encoded
from eldest.bots.policy import Policy
from eldest.engine.registry import find
from eldest.engine.rng import Rng
from training.model import Batch, Model

UNITS = 64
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
REPORT_SECONDS = 60


class Trainer:
    """`size` is the number of decisions in a batch, and `trials` the deals that each point of the curve takes."""

    def __init__(
        self, weights: Weights, checkpoint: Path, seed: int, size: int = 2500, trials: int = 3000
    ) -> None:
        self.weights, self.checkpoint, self.size, self.trials = weights, checkpoint, size, trials
        torch.manual_seed(seed)
        self.model = Model(UNITS)
        self.optimiser = torch.optim.AdamW([self.model.table], betas=(0.9, 0.99), eps=1e-5, fused=True)
        self.average = self.model.table.detach().clone()
        self.uses = torch.zeros(inputs.INPUTS)
        """How often each input has been on."""
        self.seconds, self.deals, self.steps = 0.0, 0, 0
        self.curve: list[tuple[float, int, float, float]] = []
        """Processor seconds, deals, and the margin over the general heuristic with its 95% interval."""
        if checkpoint.exists():
            self._resume()
        self._luck = random.Random(seed + self.steps)
        self._kept: deque[Batch] = deque(maxlen=BATCHES_KEPT)
        self._earlier = [self._network()]
        rng = Rng(seed + self.steps)
        self._tables = [
            Practice(self._policy(table), self._policy(table), weights.depth, rng)
            for table in range(len(weights.tables))
        ]

    def start_from(self, path: Path) -> None:
        """Begin with the weights in a file that the bots play by."""
        low, high = np.frombuffer(decoded(path.read_bytes()), np.int64).reshape(2, -1, UNITS)
        self.model.assign(low + 256 * high)
        self.average = self.model.table.detach().clone()
        self._earlier = [self._network()]

    def _network(self) -> Network:
        lanes = self.model.rounded(self.average).reshape(-1, 4) << LANE * np.arange(4)
        return Network(vec[i64](array("q", lanes.sum(axis=1).tobytes())), self.weights.points)

    def _policy(self, table: int) -> ModelPolicy:
        name, options = self.weights.tables[table]
        game, rules = find(name), dict(options)
        deal = game.setup(rules.pop("players", None), rules).new_deal()
        policy: ModelPolicy = game.part("model").model_for(deal, lambda _: self._earlier[0])
        return policy

    def _rival(self, table: int) -> Policy:
        policy = self._tables[table].policy
        return Earlier(policy, self._luck.choice(self._earlier)) if self._luck.random() < EARLIER else policy

    def _play(self) -> Batch:
        examples, network, share = Examples(), self._network(), -(-self.size // len(self._tables))
        calls = round(share * self.weights.calls)
        for number, table in enumerate(self._tables):
            table.policy.network = network
            table.run(examples, examples.decisions + share, self._rival(number))
            table.run(examples, examples.decisions + calls, self._rival(number), calls_only=True)
            if self.weights.depth:
                table.forecasts(examples, share * 2 // 3)
        self.deals += examples.deals
        return Batch(examples)

    def _learn(self, batch: Batch, progress: float) -> None:
        self._kept.append(batch)
        self.uses += torch.from_numpy(np.bincount(batch.parts.indices, minlength=inputs.INPUTS))
        for each in (batch, *self._luck.sample(self._kept, min(REPLAYS, len(self._kept) // 4))):
            self.steps += 1
            self.optimiser.param_groups[0]["lr"] = RATE * min(self.steps / 20, 1, 1.2 - 1.15 * progress)
            self.optimiser.zero_grad()
            self.model.loss(each).backward()  # type: ignore[no-untyped-call]
            self.optimiser.step()
        self.average.lerp_(self.model.table.detach(), max(AVERAGING, 10 / (self.steps + 20)))

    def run(self, seconds: float, out: Path) -> None:
        """Train until the run has had so much processor time in all, and write the weights as it goes."""
        while self.seconds < seconds:
            due = min(self.seconds + REPORT_SECONDS, seconds)
            while self.seconds < due:
                start = time.process_time()
                self._learn(self._play(), self.seconds / seconds)
                self.seconds += time.process_time() - start
            self._earlier.append(self._network())
            self._measure()
            self._save(out)

    def _measure(self) -> None:
        policy = self._tables[0].policy
        policy.network = self._earlier[-1]
        margins = duel(policy, TrickPolicy(policy.play), self.trials, 1)
        mean, error = statistics.fmean(margins), 1.96 * statistics.stdev(margins) / len(margins) ** 0.5
        self.curve.append((self.seconds, self.deals, mean, error))
        spent = f"{self.seconds / 60:.1f} minutes, {self.deals:,} deals"
        print(f"{self.weights.name}: {spent}, {mean:+.2f} ± {error:.2f} over the heuristic", flush=True)

    def _save(self, out: Path) -> None:
        state = {
            name: getattr(self, name) for name in ("average", "uses", "seconds", "deals", "steps", "curve")
        }
        state |= {"model": self.model.state_dict(), "optimiser": self.optimiser.state_dict()}
        # Each is written beside its place and then moved, so that a run that is stopped leaves whole files.
        torch.save(state, draft := self.checkpoint.with_suffix(".draft"))
        draft.replace(self.checkpoint)
        steps = np.select([self.uses.numpy() < uses for uses in COARSENESS], list(COARSENESS.values()), 1)[
            :, None
        ]
        weights = np.rint(self.model.rounded(self.average) / steps).astype(np.int64) * steps
        (draft := out.with_suffix(".draft")).write_bytes(encoded(weights.ravel().tolist()))
        draft.replace(out)

    def _resume(self) -> None:
        state = torch.load(self.checkpoint)
        self.model.load_state_dict(state.pop("model"))
        self.optimiser.load_state_dict(state.pop("optimiser"))
        vars(self).update(state)
