"""The expert in PyTorch, and the lessons that it learns from."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, relu
from torch.nn.functional import cross_entropy

from eldest.bots.model.examples import Lessons
from eldest.bots.model.expert import SHAPES, VALUE_SCALE, WEIGHT
from eldest.bots.model.inputs import ONE
from eldest.bots.model.rows import IS_LED, IS_TRUMP, NO_ROW, PLACES, UNIT, Rows
from training.choices import choice_loss

BELIEF = 0.03
"""What placing one hidden card counts for, beside valuing a choice."""


def _numbers(numbers: Any, kind: type = np.int64) -> Tensor:
    return torch.from_numpy(np.frombuffer(numbers, kind).copy())


def _rows(rows: Rows) -> Tensor:
    return _numbers(rows.cells, np.int16).view(-1, rows.width)


class Lesson:
    """A batch of `Lessons` as tensors."""

    def __init__(self, lessons: Lessons) -> None:
        pictures = lessons.pictures
        self.size = int(lessons.decisions)
        self.positions, self.suits, self.moves = map(
            _rows, (pictures.positions, pictures.suits, pictures.moves)
        )
        self.suit_positions, parts = _numbers(pictures.suit_positions), _numbers(pictures.suit_parts)
        self.pools = 4 * self.suit_positions + 1 + (parts & IS_TRUMP)
        self.led = torch.nonzero(parts & IS_LED)[:, 0]
        self.decision, self.move_suits = _numbers(pictures.move_positions), _numbers(pictures.move_suits)
        self.quick = _numbers(pictures.move_values) / ONE
        self.worths = _numbers(lessons.worths, np.float64).float()
        self.cards, self.places = _numbers(lessons.cards), _numbers(lessons.places)
        self.closed = _numbers(lessons.open_places)[:, None] >> torch.arange(PLACES) & 1 == 0

    def doubt(self, places: Tensor) -> Tensor:
        """In nats: how far some ratings of the places are from saying where the hidden cards were."""
        return cross_entropy(places.masked_fill(self.closed, -1e4), self.places, reduction="sum")

    def loss(self, values: Tensor, places: Tensor) -> Tensor:
        return (choice_loss(values, self.worths, self.decision) + BELIEF * self.doubt(places)) / self.size


class ExpertModel(torch.nn.Module):
    """The same sums as `eldest.bots.model.expert.Opinion` makes, before rounding."""

    def __init__(self) -> None:
        super().__init__()
        layers = [(name, torch.randn(shape) * shape[0] ** -0.5) for name, shape in SHAPES.items()]
        self.layers = torch.nn.ParameterDict([(name, torch.nn.Parameter(layer)) for name, layer in layers])
        self.layers["value"].data.zero_()

    def forward(self, lesson: Lesson) -> tuple[Tensor, Tensor]:
        """Each move's value, and for each hidden card a rating of each place."""
        w, owners = self.layers, lesson.suit_positions
        position = relu(lesson.positions.float() @ (w["position"] / UNIT))
        setting = (position @ w["position_to_suit"]).index_select(0, owners)
        suits = torch.addmm(setting, lesson.suits.float(), w["suit"] / UNIT).relu_()
        pooled = torch.zeros(4 * lesson.size, suits.shape[1]).index_add_(0, lesson.pools, suits)
        pooled.index_add_(0, 4 * owners[lesson.led] + 3, suits.index_select(0, lesson.led))
        pooled.index_add_(0, 4 * torch.arange(lesson.size), position)
        whole = relu(pooled.view(lesson.size, -1) @ w["whole"])
        suits = torch.addmm((whole @ w["whole_to_suit"]).index_select(0, owners), suits, w["again"]).relu_()
        own = suits.index_select(0, lesson.move_suits.clamp(min=0)) * (lesson.move_suits != NO_ROW)[:, None]
        moves = torch.addmm(
            (whole @ w["whole_to_move"]).index_select(0, lesson.decision), own, w["suit_to_move"]
        )
        moves = torch.addmm(moves, lesson.moves.float(), w["move"] / UNIT).relu_()
        values = lesson.quick + (relu(moves @ w["last"]) @ w["value"])[:, 0] / VALUE_SCALE
        return values, (suits @ w["places"]).view(-1, PLACES).index_select(0, lesson.cards)

    def assign(self, weights: NDArray[np.int64]) -> None:
        """Take on the weights of a file."""
        torch.nn.utils.vector_to_parameters(torch.from_numpy(weights / WEIGHT).float(), self.parameters())
