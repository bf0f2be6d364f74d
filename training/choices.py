"""How well some values foretold what each option of a choice was worth."""

import torch
from torch import Tensor

FOCUS = 1.5
"""An option's share of the loss falls by e to this power for each unit by which it is behind."""


def _totals(by_option: Tensor, decision: Tensor) -> Tensor:
    """For each option, the sum over its decision."""
    return torch.zeros(len(decision)).index_add(0, decision, by_option)[decision]


def _tops(values: Tensor, decision: Tensor) -> Tensor:
    return torch.zeros(len(decision)).scatter_reduce(0, decision, values, "amax", include_self=False)[
        decision
    ]


def choice_loss(values: Tensor, worths: Tensor, decision: Tensor) -> Tensor:
    """How far the gaps between the options' values are from those between their playouts, over all decisions.

    A forecast is a decision with one option, and is compared with its worth as it stands.
    """
    with torch.no_grad():
        shares = torch.exp(FOCUS * (values - _tops(values, decision))) + 0.03
        shares /= _totals(shares, decision)
        is_choice = _totals(torch.ones(len(decision)), decision) > 1
    misses = values - worths
    return (shares * (misses - is_choice * _totals(shares * misses, decision)) ** 2).sum()


def worth_of_the_best(values: Tensor, worths: Tensor, decision: Tensor) -> float:
    """The total worth of the options that some values prefer."""
    best = (values == _tops(values, decision)).float()
    return float((best * worths / _totals(best, decision)).sum())
