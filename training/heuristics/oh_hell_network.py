"""Have Oh Hell's small network imitate the expert, and write it to the family's weights/network-oh-hell.json.

    python -m training.heuristics.oh_hell_network --fresh

Run it from the top of the repository with the compiled build; as plain Python it is some fifty times slower.
It goes on from the weights that the game has, and the same arguments give the same result.
"""

import argparse
import random
from typing import cast

from eldest.engine.game import Setup
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.registry import find
from eldest.engine.rng import Rng
from eldest.games.oh_hell.network import UNITS
from eldest.games.oh_hell.policy import OhHellPolicy
from eldest.games.oh_hell.practice import Imitation, Learner
from training.heuristics.arguments import folder_for, parse

BATCH = 50
# Players and tricks. A table is listed as often as it should be played.
TABLES = [(players, tricks) for players in (4, 4, 4, 4, 3, 5) for tricks in (10, 10, 10, 5, 2)]


def practise(learner: Learner, setups: list[Setup], args: argparse.Namespace) -> None:
    """Climb the gradient, with a step that shrinks to nothing."""
    policies = [OhHellPolicy(cast(PhasedDeal, setup.new_deal())) for setup in setups]
    practices = [
        Imitation(policy, learner.gradient, Rng(args.seed + at)) for at, policy in enumerate(policies)
    ]
    steps = max(1, args.deals // BATCH)
    for step in range(1, steps + 1):
        for practice in practices:
            practice.run(max(1, args.deals // steps // len(practices)))
        learner.step(args.rate * min(1.0, 2 * (1 - (step - 1) / steps)))
    for index, weight in enumerate(learner.weights):
        learner.weights[index] = round(weight, 2)


def tune_network(learner: Learner, setups: list[Setup], args: argparse.Namespace) -> None:
    weights, rng = learner.weights, random.Random(args.seed)
    fresh = args.fresh or not any(weights)
    for index in range(len(weights) if fresh else 0):
        weights[index] = rng.uniform(-0.12, 0.12)
    practise(learner, setups, args)
    lines = []
    for start in range(0, len(weights), UNITS):
        row = range(start, start + UNITS)
        used = any(learner.power[index] if fresh else weights[index] for index in row)
        lines.append(f"[{','.join(str(round(100 * weights[index])) for index in row if used)}]")
    path = folder_for(setups[0].game, args) / f"network-{setups[0].game.name}.json"
    path.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--deals", type=int, default=240_000, help="deals of practice")
    parser.add_argument("--rate", type=float, default=0.015, help="the largest step of a weight")
    parser.add_argument("--fresh", action="store_true", help="start the network from nothing")
    args = parse(parser)
    setups = [find("oh-hell").setup(players, {"tricks": tricks}) for players, tricks in TABLES]
    tune_network(Learner(OhHellPolicy(cast(PhasedDeal, setups[0].new_deal())).net.weights), setups, args)


if __name__ == "__main__":
    main()
