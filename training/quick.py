"""The quick network in PyTorch, and the examples that it learns from."""

import itertools
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.sparse import csr_array
from torch import Tensor

from eldest.bots.model import inputs
from eldest.bots.model.examples import Examples
from eldest.bots.model.inputs import ONE, UNITS, Layout
from training.choices import choice_loss

_SHARE = 0.6


class _Product(torch.autograd.Function):
    """A constant sparse matrix times a dense one. On a CPU, SciPy does this several times faster than PyTorch."""

    @staticmethod
    def forward(context: Any, matrix: csr_array, dense: Tensor) -> Tensor:
        context.matrix = matrix
        return torch.from_numpy(matrix @ dense.detach().numpy())

    @staticmethod
    def backward(context: Any, *slopes: Tensor) -> tuple[None, Tensor]:
        return None, torch.from_numpy(context.matrix.T @ slopes[0].numpy())


def _times(matrix: csr_array, dense: Tensor) -> Tensor:
    product: Tensor = _Product.apply(matrix, dense)  # type: ignore[no-untyped-call]
    return product


def _ones(columns: NDArray[Any], starts: NDArray[Any], width: int) -> csr_array:
    parts = np.ones(len(columns), np.float32), columns.astype(np.int32), starts.astype(np.int32)
    return csr_array(parts, (len(starts) - 1, width))


class Batch:
    """Some decisions: the inputs of each part, the three parts of each option, and what it was worth."""

    def __init__(self, examples: Examples, width: int) -> None:
        on, ends, levels = (
            np.frombuffer(v, np.int64) for v in (examples.inputs, examples.ends, examples.levels)
        )
        self.parts = _ones(on, np.append(0, ends), width)
        moves, numbers = np.flatnonzero(levels == inputs.MOVE), np.arange(len(levels))
        latest = [np.maximum.accumulate(numbers * (levels == level))[moves] for level in range(3)]
        self.options = _ones(np.stack(latest, 1).ravel(), 3 * np.arange(len(moves) + 1), len(levels))
        self.size = int(examples.decisions)
        self.decision = torch.from_numpy(np.cumsum(levels == inputs.POSITION)[moves] - 1)
        self.worths = torch.from_numpy(np.frombuffer(examples.worths, np.float64).astype(np.float32))


def _sharing(layouts: tuple[Layout, ...]) -> tuple[csr_array, list[int]]:
    """By input, the parameters whose sum is its weights, and which of them is its own.

    An input has one of its own, and shares others with those that agree with it in one respect, whether for
    a lead or another card. So a rare input starts from what its neighbours have learnt.
    """
    numbers: dict[object, int] = {}
    entries: list[tuple[int, int, float]] = []
    row = itertools.count()
    for copy, layout in enumerate(layouts):
        for block, shape in enumerate(layout.shapes):
            for cell in itertools.product(*map(range, shape)):
                here, name = next(row), (layout, block)
                shares: dict[object, float] = {here: _SHARE}
                for axis, value in enumerate(cell):
                    shares[name, axis, value] = _SHARE
                    if shape[axis] > 2:
                        slope = 2 * value / (shape[axis] - 1) - 1
                        shares[name, axis, "slope"] = shares[name, axis, "slope", copy] = 0.7 * slope
                entries += [(here, numbers.setdefault(key, len(numbers)), n) for key, n in shares.items()]
    rows, columns, amounts = zip(*entries, strict=True)
    places = np.array(rows, np.int32), np.array(columns, np.int32)
    return csr_array((np.array(amounts, np.float32), places)), [numbers[row] for row in range(next(row))]


class QuickModel(torch.nn.Module):
    """The same sums as `eldest.bots.model.network.Network` makes, before rounding."""

    def __init__(self, layouts: tuple[Layout, ...]) -> None:
        super().__init__()
        self.sharing, self.own = _sharing(layouts)
        self.table = torch.nn.Parameter(0.012 * torch.randn(self.sharing.shape[1], UNITS))
        self.signs = torch.tensor([1.0, -1.0] * (UNITS // 2))

    def forward(self, batch: Batch) -> Tensor:
        sums = _times(batch.options, _times(batch.parts, _times(self.sharing, self.table)))
        return torch.relu(sums) @ self.signs

    def loss(self, batch: Batch) -> Tensor:
        return choice_loss(self(batch), batch.worths, batch.decision) / batch.size

    def assign(self, weights: NDArray[np.int64]) -> None:
        """Take on some weights, in the network's whole numbers, as the inputs' own parameters."""
        with torch.no_grad():
            self.table.zero_()
            self.table[self.own] = torch.from_numpy(weights / (ONE * _SHARE)).float()

    def rounded(self, table: Tensor) -> NDArray[np.int64]:
        """The weights of each input for some parameters, in the network's whole numbers."""
        weights: NDArray[np.int64] = np.rint(ONE * (self.sharing @ table.detach().numpy())).astype(np.int64)
        return weights
