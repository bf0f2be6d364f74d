"""Timing rivals in turn, so that a change in the machine's speed falls on all of them alike."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass

Work = Callable[[], int]
"""Does a small batch of work, and returns how many units it did."""

ROUNDS = 9
SLICE = 0.05
"""CPU seconds for each rival in each round."""


@dataclass(frozen=True)
class Comparison:
    title: str
    unit: str
    ours: float
    peer: str
    theirs: float
    ratio: float
    """The median of the rounds' ratios."""
    goal: float | None

    def __str__(self) -> str:
        goal = (
            ""
            if self.goal is None
            else f"  (goal {self.goal:g}{'' if self.ratio >= self.goal else ': MISSED'})"
        )
        rates = f"{self.ours:>12,.0f} {self.unit}/s  {self.peer} {self.theirs:>12,.0f}"
        return f"{self.title:<34}{rates}  ratio {self.ratio:5.2f}{goal}"


def _rate(work: Work) -> float:
    start, done = time.process_time(), 0
    while (spent := time.process_time() - start) < SLICE:
        done += work()
    return done / spent


def compare(
    title: str, unit: str, ours: Work, peer: str, theirs: Work, goal: float | None = None
) -> Comparison:
    ours(), theirs()
    rates = [(_rate(ours), _rate(theirs)) for _ in range(ROUNDS)]
    mine, other = (statistics.median(column) for column in zip(*rates, strict=True))
    return Comparison(title, unit, mine, peer, other, statistics.median(a / b for a, b in rates), goal)
