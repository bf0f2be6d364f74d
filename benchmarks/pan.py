"""Pan's playouts beside OpenSpiel's Gin Rummy, and its slowest list of legal moves."""

import itertools
import random
import time
from collections.abc import Iterator
from typing import Any

import pyspiel

import eldest
from benchmarks import peers
from benchmarks.harness import Comparison, Work, compare
from benchmarks.playouts import playouts_from

DEALS = 1000
SLOWEST_MS = 50
# Eleven Aces, as evenly spread over the suits as they can be, have the most tables of any hand.
ELEVEN_ACES = """
game = "panguingue"
players = 2
[[deal]]
dealer = 1
hands = ["AS AS AS AH AH AH AD AD AD AC", "2S 2S 2S 2S 2S 2H 2H 2H 2H 2H"]
stock = "KS AC"
moves = ["stay", "stay", "draw"]
"""


def all_stayed(seed: int) -> eldest.Match:
    match = eldest.new("panguingue", seed=seed)
    for _ in range(match.players):
        match.play("stay")
    return match


def _gin_rummy_deal(seed: int) -> Any:
    rng, state = random.Random(seed), pyspiel.load_game("gin_rummy").new_initial_state()
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def _mean_length(states: list[Any]) -> float:
    """The actions in a random playout, chance's draws among them, which is generous to the peer."""
    rng, actions = random.Random(1), 0
    for state in (start.clone() for start in states * 8):
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            actions += 1
    return actions / (8 * len(states))


def gin_rummy_playouts() -> Work:
    """All in C++: a search's first simulation rolls out from the root, and its second from one move on."""
    rollouts, states = 10, [_gin_rummy_deal(seed) for seed in range(peers.POSITIONS)]
    moves, turns = round(2 * rollouts * _mean_length(states)), itertools.cycle(states)
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, 1)
    bot = pyspiel.MCTSBot(states[0].get_game(), evaluator, 2.0, 2, 100, False, 1, False)

    def work() -> int:
        bot.step(next(turns))
        return moves

    return work


def playouts() -> Comparison:
    ours = playouts_from([all_stayed(seed) for seed in range(peers.POSITIONS)], cards_only=False)
    return compare("panguingue playouts", "moves", ours, "gin_rummy", gin_rummy_playouts(), 5)


def _timed_moves(match: eldest.Match) -> tuple[float, list[eldest.Move]]:
    start = time.process_time()
    moves = match.legal_moves()
    return 1000 * (time.process_time() - start), moves


def slowest_legal_moves() -> Iterator[str]:
    """Over deals in which everyone stays and plays at random, and then in the worst case."""
    rng, slowest = random.Random(1), (0.0, 0)
    for seed in range(DEALS):
        match = all_stayed(seed)
        while match.deal_number == 1:
            spent, moves = _timed_moves(match)
            slowest = max(slowest, (spent, len(moves)))
            match.play(rng.choice(moves))
    spent, moves = _timed_moves(eldest.load(ELEVEN_ACES))
    for title, (ms, size) in ((f"slowest of {DEALS:,} deals", slowest), ("eleven Aces", (spent, len(moves)))):
        missed = "" if ms < SLOWEST_MS else ": MISSED"
        yield f"panguingue legal_moves(), {title}: {ms:.1f} ms for {size:,} moves  (goal {SLOWEST_MS} ms{missed})"


def run() -> Iterator[Comparison | str]:
    yield playouts()
    yield from slowest_legal_moves()
