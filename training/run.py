"""One run of self-play for one file of weights, which can be stopped and taken up again."""

import random
import time
from pathlib import Path
from typing import Any

import torch

from eldest.bots.model.network import Network
from eldest.bots.model.practice import Practice
from eldest.bots.model.weights import Weights
from eldest.engine.registry import find
from eldest.engine.rng import Rng

REPORT_SECONDS = 60


class Run:
    """`size` is the number of decisions in a batch. A subclass makes its model and optimiser first."""

    model: torch.nn.Module
    optimiser: torch.optim.Optimizer
    saved = ("seconds", "deals", "steps", "curve")
    """What a checkpoint keeps, beside those two."""

    def __init__(self, weights: Weights, checkpoint: Path, seed: int, size: int) -> None:
        self.weights, self.checkpoint, self.size = weights, checkpoint, size
        self.seconds, self.deals, self.steps = 0.0, 0, 0
        self.curve: list[str] = []
        if checkpoint.exists():
            state = torch.load(checkpoint)
            self.model.load_state_dict(state.pop("model"))
            self.optimiser.load_state_dict(state.pop("optimiser"))
            vars(self).update(state)
        self.luck, self.rng = random.Random(seed + self.steps), Rng(seed + self.steps)

    def policies(self, network: Network) -> list[Any]:
        """One for each of the tables to practise at."""

        def policy(name: str, rules: dict[str, Any]) -> Any:
            game = find(name)
            deal = game.setup(rules.pop("players", None), rules).new_deal()
            return game.part("model").model_for(deal, lambda _: network)

        return [policy(name, dict(rules)) for name, rules in self.weights.tables]

    def practices(self, network: Network) -> list[Practice]:
        pairs = zip(self.policies(network), self.policies(network), strict=True)
        return [Practice(policy, spare, self.weights.depth, self.rng) for policy, spare in pairs]

    def start_from(self, path: Path) -> None:
        """Begin with the weights in a file that the bots play by."""
        raise NotImplementedError

    def practise(self, progress: float) -> None:
        """Play one batch and learn from it. `progress` goes from 0 to 1 over the run."""
        raise NotImplementedError

    def measure(self) -> str:
        """How good the model is now, in words."""
        raise NotImplementedError

    def file(self) -> bytes:
        raise NotImplementedError

    def run(self, seconds: float, out: Path) -> None:
        """Train until the run has had so much processor time in all, and write the weights as it goes."""
        while self.seconds < seconds:
            due = min(self.seconds + REPORT_SECONDS, seconds)
            while self.seconds < due:
                start = time.process_time()
                self.practise(self.seconds / seconds)
                self.seconds += time.process_time() - start
            self.curve.append(f"{self.seconds / 60:.1f} minutes, {self.deals:,} deals, {self.measure()}")
            print(f"{out.name}: {self.curve[-1]}", flush=True)
            self._save(out)

    def _save(self, out: Path) -> None:
        state = {name: getattr(self, name) for name in self.saved}
        state |= {"model": self.model.state_dict(), "optimiser": self.optimiser.state_dict()}
        # Each is written beside its place and then moved, so that a run that is stopped leaves whole files.
        torch.save(state, draft := self.checkpoint.with_suffix(".draft"))
        draft.replace(self.checkpoint)
        (draft := out.with_suffix(".draft")).write_bytes(self.file())
        draft.replace(out)
