"""Stepping with an observation and a mask at every turn, beside RLCard's bridge."""

import random
from collections.abc import Iterator

import rlcard

from benchmarks.harness import Comparison, Work, compare
from eldest.pettingzoo import raw_env


def ours() -> Work:
    table, rng = raw_env("oh-hell"), random.Random(1)
    table.reset(seed=1)

    def work() -> int:
        table.reset()
        steps = 0
        while not table.terminations[table.agent_selection]:
            table.step(rng.choice(table.observe(table.agent_selection)["action_mask"].nonzero()[0]))
            steps += 1
        return steps

    return work


def theirs() -> Work:
    table, rng = rlcard.make("bridge", config={"seed": 1}), random.Random(1)

    def work() -> int:
        (state, _), steps = table.reset(), 0
        while not table.is_over():
            state, _ = table.step(rng.choice(list(state["legal_actions"])))
            steps += 1
        return steps

    return work


def run() -> Iterator[Comparison]:
    yield compare("oh-hell stepping, observed", "steps", ours(), "RLCard", theirs(), 2)
