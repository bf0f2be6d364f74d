"""The yardstick: Oh Hell for four with ten tricks, in Eldest and in OpenSpiel's C++."""

import itertools
import random
from collections.abc import Iterator

import eldest
from benchmarks import peers
from benchmarks.harness import Comparison, Work, compare
from benchmarks.playouts import playouts_from
from eldest.bots import StrongBot

MOVES = 44
SEEDS = range(peers.POSITIONS)


def our_steps() -> Work:
    matches, draw = (
        itertools.cycle([eldest.new("oh-hell", seed=seed) for seed in SEEDS]),
        random.Random(1).random,
    )

    def work() -> int:
        match = next(matches).copy()
        for _ in range(MOVES - 1):  # The last card would also shuffle and deal the next hand.
            moves = match.legal_moves()
            match.play(moves[int(draw() * len(moves))])
        return MOVES - 1

    return work


def their_steps() -> Work:
    states, draw = itertools.cycle([peers.openspiel_oh_hell(seed) for seed in SEEDS]), random.Random(1).random

    def work() -> int:
        state = next(states).clone()
        for _ in range(MOVES - 1):
            moves = state.legal_actions()
            state.apply_action(moves[int(draw() * len(moves))])
        return MOVES - 1

    return work


def our_search(iterations: int) -> Work:
    matches = [eldest.new("oh-hell", seed=seed) for seed in SEEDS]
    views = itertools.cycle([match.view(match.turn) for match in matches])
    bot = StrongBot(1, iterations)
    # A search may stop early, so count the playouts that it really made.
    return lambda: bot._search(next(views), every_move=False)[0].playouts


def their_search(iterations: int) -> Work:
    states = itertools.cycle([peers.openspiel_oh_hell(seed) for seed in SEEDS])
    bot = peers.openspiel_search(1, iterations)

    def work() -> int:
        bot.step(next(states))
        return iterations

    return work


def run() -> Iterator[Comparison]:
    ours = playouts_from([eldest.new("oh-hell", seed=seed) for seed in SEEDS], cards_only=False)
    yield compare(
        "oh-hell playouts, with bids", "moves", ours, "OpenSpiel", peers.openspiel_playouts(False), 3.5
    )
    yield compare("oh-hell stepping from Python", "moves", our_steps(), "OpenSpiel", their_steps(), 1)
    yield compare("oh-hell search", "iters", our_search(1000), "OpenSpiel", their_search(1000))
