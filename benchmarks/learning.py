"""Stepping with an observation and a mask at every turn, beside RLCard's bridge and Colver's Belote."""

import random
from collections.abc import Iterator

import colver
import rlcard

from benchmarks.harness import Comparison, Work, compare
from eldest.learning import batch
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


def our_batch() -> Work:
    games = batch("manille", size=256, seed=1)
    seen = games.reset()

    def work() -> int:
        nonlocal seen
        for _ in range(8):
            seen = games.step(seen.mask.argmax(axis=1))
        return 8 * games.size

    return work


def colver_steps() -> Work:
    """As ours, it makes the first legal move, and gets the observation and the legal actions back."""
    table, rng = colver.Env(), random.Random(1)

    def work() -> int:
        (_, legal), steps, done = table.reset(), 0, False
        # Somebody must bid, or no card is played.
        action = rng.choice(legal[1:5])
        while not done:
            _, _, done, legal = table.step(action)
            action, steps = legal[0] if legal else 0, steps + 1
        return steps

    return work


def run() -> Iterator[Comparison]:
    yield compare("oh-hell stepping, observed", "steps", ours(), "RLCard", theirs(), 2)
    yield compare("manille batch, observed", "steps", our_batch(), "Colver", colver_steps(), 3)
