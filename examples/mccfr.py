"""OpenSpiel's MCCFR learns one-trick Oh Hell, then meets the random bot in the arena.

python examples/mccfr.py [ITERATIONS]
"""

import sys

import numpy as np
import pyspiel
from open_spiel.python.algorithms import external_sampling_mccfr

import eldest.openspiel
from eldest.arena import compare


def main(iterations: int) -> None:
    np.random.seed(1)
    game = pyspiel.load_game("eldest_oh_hell(players=3,tricks=1)")
    solver = external_sampling_mccfr.ExternalSamplingSolver(game)
    for _ in range(iterations):
        solver.iteration()

    def mccfr(seed: int) -> eldest.openspiel.PolicyBot:
        return eldest.openspiel.PolicyBot(game, solver.average_policy(), seed)

    deals = min(iterations, 1000)
    report = compare("oh-hell", mccfr, "random", deals, seed=1, players=3, options={"tricks": 1}, jobs=1)
    print(f"Margin over random: {report.margin:+.2f} a deal ({report.ci95[0]:+.2f} to {report.ci95[1]:+.2f})")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
