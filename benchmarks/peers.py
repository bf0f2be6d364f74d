"""Other engines' work, to be timed beside ours."""

import itertools
import random
from typing import Any

import colver
import pyspiel

from benchmarks.harness import Work

POSITIONS = 16
"""How many different deals a benchmark goes through in turn."""


def openspiel_oh_hell(seed: int, moves: int = 0) -> Any:
    """A deal of ten tricks for four, after some random moves. The first four are the bids."""
    rng = random.Random(seed)
    state = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": 10}).new_initial_state()
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    for _ in range(moves):
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def openspiel_search(rollouts: int, simulations: int) -> Any:
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, 1)
    most_visited = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    return pyspiel.ISMCTSBot(1, evaluator, 7.0, simulations, -1, most_visited, False, False)


def openspiel_playouts(bids_made: bool) -> Work:
    """Moves in random playouts. A first simulation rolls out from the root, and a second from one move on."""
    rollouts, made = 250, 4 if bids_made else 0
    states = itertools.cycle([openspiel_oh_hell(seed, made) for seed in range(POSITIONS)])
    bot = openspiel_search(rollouts, 2)

    def work() -> int:
        bot.step(next(states))
        return rollouts * (2 * (44 - made) - 1)

    return work


def colver_playouts() -> Work:
    """Cards in random playouts of Belote from the first lead."""
    rollouts, deals = 2000, []
    for seed in range(POSITIONS):
        cards = random.Random(seed).sample(range(32), 32)
        deal = colver.Env.deal_with_hands(0, [cards[seat::4] for seat in range(4)])
        deal.set_contract(seed % 4, 80, 0, 0)
        deal.set_phase_playing()
        deals.append(deal)
    turns = itertools.cycle(deals)

    def work() -> int:
        next(turns).rollout(rollouts)
        return rollouts * 32

    return work
