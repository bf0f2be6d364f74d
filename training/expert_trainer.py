"""The expert's training. The quick network plays, and stays as it is."""

from collections import deque
from pathlib import Path

import numpy as np
import torch

from eldest.bots.model.examples import Lessons
from eldest.bots.model.expert import SHAPES, WEIGHT
from eldest.bots.model.network import Network
from eldest.bots.model.weights import Weights, decoded, encoded
from training.choices import worth_of_the_best
from training.expert import ExpertModel, Lesson
from training.run import Run
from training.soap import Soap

RATE = 0.0045
DECAY = 0.02
BATCHES_KEPT = 1000
CARE = 24
"""The players make small mistakes, as people do, so that the belief does not read too much into a card."""
COARSENESS = 3
"""Weights are saved in steps of this size, which takes less room."""


def _lines_of(marks: torch.Tensor) -> torch.Tensor:
    """Where a row and a column that both have a mark cross."""
    return marks.any(1, keepdim=True) & marks.any(0, keepdim=True)


class ExpertTrainer(Run):
    saved = (*Run.saved, "used")

    def __init__(self, weights: Weights, checkpoint: Path, seed: int, size: int, network: Network) -> None:
        torch.manual_seed(seed)
        self.model = self.expert = ExpertModel()
        self.optimiser = self.soap = Soap(self.model.parameters(), DECAY)
        self.used = {name: torch.zeros(shape, dtype=torch.bool) for name, shape in SHAPES.items()}
        """Which weights any lesson has had a use for. The others are saved as 0."""
        super().__init__(weights, checkpoint, seed, size)
        self._tables = self.practices(network)
        for table in self._tables:
            table.care = CARE
        self._kept: deque[Lesson] = deque(maxlen=BATCHES_KEPT)
        # Since the last report, on lessons not yet learnt: decisions, gain, hidden cards, and doubt.
        self._tally = np.zeros(4)

    def start_from(self, path: Path) -> None:
        self.expert.assign(np.frombuffer(decoded(path.read_bytes()), np.int64))
        if path.stem != self.weights.name:
            # Its corrections were for another quick network.
            self.expert.layers["value"].data.zero_()

    def _play(self) -> Lesson:
        lessons, share = Lessons(), -(-self.size // len(self._tables))
        for table in self._tables:
            table.run(lessons, lessons.decisions + share, table.policy)
            table.run(lessons, lessons.decisions + round(share * self.weights.calls / 2), table.policy, True)
        self.deals += lessons.deals
        return Lesson(lessons)

    def practise(self, progress: float) -> None:
        """Each new batch is followed by one of those kept."""
        new = self._play()
        for lesson in (new, *self.luck.sample(self._kept, min(1, len(self._kept) // 20))):
            self.steps += 1
            self.soap.zero_grad()
            values, places = self.expert(lesson)
            lesson.loss(values, places).backward()  # type: ignore[no-untyped-call]
            self.soap.climb(RATE * min(self.steps / 30, 1, 1.1 * (1 - progress)))
            if lesson is new:
                self._count(lesson, values.detach(), places.detach())
        self._kept.append(new)

    def _count(self, lesson: Lesson, values: torch.Tensor, places: torch.Tensor) -> None:
        for name, layer in self.expert.layers.items():
            self.used[name] |= _lines_of(layer.grad != 0)
        own, quick = (
            worth_of_the_best(each, lesson.worths, lesson.decision) for each in (values, lesson.quick)
        )
        self._tally += lesson.size, own - quick, len(places), float(lesson.doubt(places))

    def measure(self) -> str:
        (choices, gain, cards, doubt), self._tally = self._tally, np.zeros(4)
        points = 10 * self.weights.points * gain / choices
        return (
            f"{points:+.2f} in ten choices over the quick network, doubt of {doubt / cards:.3f} nats a card"
        )

    def file(self) -> bytes:
        layers = [(layer.detach() * self.used[name]).ravel() for name, layer in self.expert.layers.items()]
        steps = (WEIGHT / COARSENESS * torch.cat(layers)).round().long()
        return encoded((COARSENESS * steps).tolist())
