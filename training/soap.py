"""Adam along the main axes of a layer's recent gradients (SOAP; Vyas and others, 2024).

For a small dense network it needs several times fewer examples than Adam. PyTorch does not have it.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

_NEW_AXES_EVERY = 40


class Soap(torch.optim.Optimizer):
    """Every parameter must be a matrix."""

    def __init__(self, layers: Iterable[Tensor], decay: float) -> None:
        super().__init__(layers, {"lr": 0.0, "decay": decay})

    @torch.no_grad()
    def climb(self, rate: float) -> None:
        (group,) = self.param_groups
        for layer in group["params"]:
            state, slope = self.state[layer], layer.grad
            if not state:
                state.update(steps=0, drift=torch.zeros_like(layer), power=torch.zeros_like(layer))
                state["spreads"] = [torch.zeros(size, size) for size in layer.shape]
            steps = state["steps"] = state["steps"] + 1
            for spread, new in zip(state["spreads"], (slope @ slope.T, slope.T @ slope), strict=True):
                spread.lerp_(new, 1 / min(steps, 100))
            if steps in (1, 2, 4, 8, 16) or steps % _NEW_AXES_EVERY == 0:
                state["axes"] = [torch.linalg.eigh(spread.double())[1].float() for spread in state["spreads"]]
            left, right = state["axes"]
            state["drift"].lerp_(slope, 0.1)
            state["power"].lerp_((left.T @ slope @ right) ** 2, 1 / min(steps, 50))
            change = (left.T @ state["drift"] @ right) / (state["power"].sqrt() + 1e-7)
            layer -= rate * (left @ change @ right.T + group["decay"] * layer)
