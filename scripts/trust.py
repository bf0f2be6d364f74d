"""Find how far the strong bot should trust the Oh Hell expert against its own playouts, and write that to
src/eldest/bots/tuned/oh-hell.toml.

    python scripts/trust.py --deals 10000

Run it from the top of the repository with the compiled build, after `school.py` and `tune.py`. The expert plays
among easy-going ones. At each of its choices there is a search, and each move is then played out with the true
cards. That one search shows what every setting would have chosen, and what it would have gained.
"""

import argparse
import itertools
import random
import statistics
import sys
from dataclasses import replace
from functools import partial
from math import exp, sqrt
from pathlib import Path

import eldest
from eldest.arena.executor import workers
from eldest.bots import StrongBot
from eldest.bots.senses.oh_hell import OhHellSense
from eldest.bots.tuning import tuning_for
from eldest.engine.deal import NOBODY
from eldest.engine.history import replay
from eldest.engine.match import deals_of
from eldest.games.oh_hell import OhHell

TUNED = Path("src/eldest/bots/tuned")
SETTINGS = [
    {"trust": trust, "bias": bias, "caution": 0.0}
    for trust, bias in itertools.product((0.5, 1.0, 2.0, 3.0, 5.0, 8.0), (0.0, 0.2, 0.35, 0.5, 0.8))
]
PLAYOUTS = (300, 300, 300, 3000)
"""The searches' lengths, deal by deal. The long ones tell a bias from noise."""
CLOSE = 8.0
"""A move rated further than this below the best is not tried."""


def expert_move(sense: OhHellSense, seat: int, luck: random.Random) -> int:
    moves = sense.picture.list_moves().to_list()
    if len(moves) == 1:
        return moves[0]
    ratings = sense.ask_expert(moves, sense.deal.turn != seat)
    if sense.deal.turn == seat:
        return moves[ratings.index(max(ratings))]
    return luck.choices(moves, [exp(rating - max(ratings)) for rating in ratings])[0]


def outcome(sense: OhHellSense, match: eldest.Match, move: int, seed: int) -> float:
    seat, luck, (start, moves) = sense.deal.turn, random.Random(seed), deals_of(match)[0]
    after = OhHellSense(replay(OhHell(sense.deal.setup), start, [*moves, move], False))
    while after.deal.turn != NOBODY:
        after.deal.apply(expert_move(after, seat, luck))
    return after.worth(seat)


def gains(sense: OhHellSense, match: eldest.Match, playouts: int, seed: int) -> list[float]:
    """By setting: what its choice in this position gains over the expert's."""
    view, moves = match.view(match.turn), sense.picture.list_moves().to_list()
    ratings = dict(zip(moves, sense.likings(moves), strict=True))
    close = tuple(move for move in view.legal if ratings.get(move.code, -1e9) > max(ratings.values()) - CLOSE)
    if len(close) == 1:
        return [0.0] * len(SETTINGS)
    race, _ = StrongBot(seed, playouts)._search(replace(view, legal=close), every_move=True)
    runners, choices = race.moves.to_list(), []
    for setting in SETTINGS:
        race.tally.bias = setting["bias"]
        for place, move in enumerate(runners):
            race.tally.likings[place] = setting["trust"] * ratings[move]
        choices.append(runners[race.tally.choice(setting["caution"])])
    if set(choices) == {runners[0]}:
        return [0.0] * len(SETTINGS)
    worths = {move: outcome(sense, match, move, seed) for move in {runners[0], *choices}}
    return [worths[move] - worths[runners[0]] for move in choices]


def play_deal(seed: int, number: int) -> list[float]:
    match, luck = eldest.new("oh-hell", seed=(seed << 32) + number), random.Random(f"{seed} {number}")
    sense = OhHellSense(replay(OhHell(match.view(None).setup), *deals_of(match)[0], False))
    seat, totals = luck.randrange(sense.deal.players), [0.0] * len(SETTINGS)
    while sense.deal.turn != NOBODY:
        if sense.deal.turn == seat:
            more = gains(sense, match, PLAYOUTS[number % len(PLAYOUTS)], luck.getrandbits(60))
            totals = [total + gain for total, gain in zip(totals, more, strict=True)]
        move = expert_move(sense, seat, luck)
        match.play(sense.deal.move(move))
        sense.deal.apply(move)
    return totals


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=TUNED, help="the folder to write to")
    args = parser.parse_args()
    if not args.out.is_dir():
        sys.exit(f"There is no folder {args.out}. Run this from the top of the repository.")
    if args.deals < 2:
        parser.error("it takes at least 2 deals")
    with workers() as pool:
        by_setting = list(zip(*pool.map(partial(play_deal, args.seed), range(args.deals)), strict=True))
    means = [statistics.fmean(deals) for deals in by_setting]
    for setting, deals, mean in zip(SETTINGS, by_setting, means, strict=True):
        print(f"{setting}: {mean:+.3f} ± {1.96 * statistics.stdev(deals) / sqrt(len(deals)):.3f} a deal")
    tuning = tuning_for("oh-hell")
    tuning.settled |= SETTINGS[means.index(max(means))]
    tuning.write(args.out)


if __name__ == "__main__":
    main()
