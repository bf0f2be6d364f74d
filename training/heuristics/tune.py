"""Tune a game's heuristic by self-play, and write its numbers to the family's weights/GAME.toml.

    python -m training.heuristics.tune panguingue

Run it from the top of the repository with the compiled build; as plain Python it is some fifty times slower.
It goes on from the numbers that the game has, and the same arguments give the same result.
"""

import argparse
import json
import random
import statistics
import sys
from math import sqrt
from typing import cast

from eldest.bots.heuristics.practice import Learner, duel
from eldest.bots.policies import heuristic_for
from eldest.bots.policy import Policy
from eldest.bots.tuning import Tuning, tuning_of
from eldest.engine.errors import EldestError
from eldest.engine.game import Setup
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.registry import find
from eldest.engine.rng import Rng
from eldest.games.oh_hell.network import UNITS
from eldest.games.oh_hell.policy import OhHellPolicy
from eldest.games.oh_hell.practice import Imitation
from training.heuristics.arguments import folder_for, parse

STEPS = 400
BATCH = 50


def gain(new: list[float], old: list[float]) -> tuple[float, float]:
    """The mean gain on the same deals, and its standard error."""
    gains = [a - b for a, b in zip(new, old, strict=True)]
    return statistics.fmean(gains), statistics.stdev(gains) / sqrt(len(gains))


def practise(learner: Learner, setups: list[Setup], args: argparse.Namespace) -> None:
    """Climb the gradient, with a step that shrinks to nothing."""
    policies = [OhHellPolicy(cast(PhasedDeal, setup.new_deal())) for setup in setups]
    practices = [
        Imitation(policy, learner.gradient, Rng(args.seed + at)) for at, policy in enumerate(policies)
    ]
    steps = max(STEPS, args.deals // BATCH)
    for step in range(1, steps + 1):
        for practice in practices:
            practice.run(max(1, args.deals // steps // len(practices)))
        learner.step(args.rate * min(1.0, 2 * (1 - step / steps)))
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


def tune_constants(setups: list[Setup], tuning: Tuning, args: argparse.Namespace) -> None:
    """Move each constant by its step for as long as that gains beyond the noise against the present ones."""

    def worths(others: list[Policy], seed: int) -> list[float]:
        deals = args.trials // len(others)
        return [worth for other in others for worth in duel(heuristic_for(other.deal), other, deals, seed)]

    for number, (name, step) in enumerate(tuning.steps.items()):
        others, seed = [heuristic_for(setup.new_deal()) for setup in setups], args.seed + 2 * number
        start, best = tuning.constants[name], worths(others, seed)
        for change in (step, -step):
            for _ in range(8):
                kept = tuning.constants[name]
                tuning.constants[name] = round(kept + change, 6)
                tried = worths(others, seed)
                mean, error = gain(tried, best)
                if mean <= error:
                    tuning.constants[name] = kept
                    break
                best = tried
            if tuning.constants[name] != start:
                print(f"  {name}: {start} -> {tuning.constants[name]}")
                break


def option(text: str) -> tuple[str, object]:
    name, _, value = text.partition("=")
    return name, json.loads(value) if value.isdigit() or value in ("true", "false") else value


def tune(name: str, args: argparse.Namespace) -> None:
    game = find(name)
    rules = [{}, *({key: value} for key, value in args.option)]
    setups = [game.setup(players, options) for players in args.players or [None] for options in rules]
    before = heuristic_for(setups[0].new_deal())
    tuning_of.cache_clear()
    tuning = tuning_of(game)
    policy = heuristic_for(setups[0].new_deal())
    if args.deals and isinstance(policy, OhHellPolicy):
        tune_network(Learner(policy.net.weights), setups, args)
    if args.trials:
        tune_constants(setups, tuning, args)
    new, old = (
        duel(policy, before, args.trials or 4000, args.seed - 2)
        for policy in (heuristic_for(before.deal), before)
    )
    mean, error = gain(new, old)
    print(f"{game.name}: {mean:+.3f} ± {1.96 * error:.3f} a deal against the numbers that it had")
    tuning.settled |= {name: tuning.constants[name] for name in tuning.steps}
    tuning.write(folder_for(game, args))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="+", metavar="GAME")
    parser.add_argument("--deals", type=int, default=20_000, help="deals of practice for Oh Hell's network")
    parser.add_argument("--trials", type=int, default=10_000, help="deals for each try at a constant")
    parser.add_argument("--players", type=int, nargs="+", help="practise with each of these numbers")
    parser.add_argument(
        "-o", "--option", type=option, action="append", default=[], help="also with KEY=VALUE"
    )
    parser.add_argument("--rate", type=float, default=0.015, help="the largest step of a weight")
    parser.add_argument("--fresh", action="store_true", help="start the network from nothing")
    args = parse(parser)
    try:
        for name in args.games:
            tune(name, args)
    except EldestError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
