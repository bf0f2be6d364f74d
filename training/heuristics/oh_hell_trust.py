"""Find how far the strong bot should trust the Oh Hell expert against its own playouts, and write that to
the family's weights/oh-hell.toml.

    python -m training.heuristics.oh_hell_trust --deals 4000

Run it from the top of the repository with the compiled build, after `oh_hell_expert` and `oh_hell_network`.
The expert plays among easy-going ones, who stray as other players are taken to. At each of its choices there is a
search, and each move is then played out with the true cards. The constants are those with which `Scoreboard.edge`
best forecasts the outcomes. It needs SciPy.
"""

import argparse
import random
import sys
from dataclasses import replace
from functools import partial
from math import exp

import numpy as np
from scipy.optimize import least_squares

import eldest
from eldest.arena.executor import workers
from eldest.bots import StrongBot
from eldest.bots.heuristics.rated import SHARPNESS
from eldest.bots.tuning import tuning_of
from eldest.engine.deal import NOBODY
from eldest.engine.match import position
from eldest.engine.registry import find
from eldest.games.oh_hell.policy import OhHellPolicy
from training.heuristics.arguments import folder_for, parse

PLAYOUTS = (100, 300, 1000)
"""The searches' lengths, deal by deal. The long ones tell a bias from noise."""
CLOSE = 6.0
"""A move rated further than this below the best is not tried."""

Row = tuple[float, float, float, float, float]
"""A move against the expert's choice: its gap in rating, its lead, that lead's error and swing, and its true gain."""


def expert_move(policy: OhHellPolicy, seat: int, luck: random.Random) -> int:
    moves = policy.picture.list_moves().to_list()
    if len(moves) == 1:
        return moves[0]
    ratings = policy.ask_expert(moves, policy.deal.turn != seat)
    if policy.deal.turn == seat:
        return moves[ratings.index(max(ratings))]
    return luck.choices(moves, [exp(SHARPNESS * rating) for rating in ratings])[0]


def outcome(match: eldest.Match, move: int, seed: int) -> float:
    seat, luck, after = match.turn, random.Random(seed), OhHellPolicy(position(match))
    after.deal.apply(move)
    while after.deal.turn != NOBODY:
        after.deal.apply(expert_move(after, seat, luck))
    return after.worth(seat)


def compare(policy: OhHellPolicy, match: eldest.Match, playouts: int, seed: int) -> list[Row]:
    view, moves = match.view(match.turn), policy.picture.list_moves().to_list()
    ratings = dict(zip(moves, policy.priors(moves), strict=True))
    close = tuple(move for move in view.legal if ratings.get(move.code, -1e9) > max(ratings.values()) - CLOSE)
    if len(close) == 1:
        return []
    race, _ = StrongBot(seed, playouts)._search(replace(view, legal=close), every_move=True)
    board, runners = race.board, race.moves.to_list()
    worths = [outcome(match, move, seed) for move in runners]
    return [
        (
            ratings[move] - ratings[runners[0]],
            board.lead(at, 0),
            board.error(at, 0),
            board.swing(),
            worths[at] - worths[0],
        )
        for at, move in enumerate(runners)
        if at and board.swing()
    ]


def play_deal(seed: int, number: int) -> list[Row]:
    match, luck = eldest.new("oh-hell", seed=(seed << 32) + number), random.Random(f"{seed} {number}")
    policy = OhHellPolicy(position(match))
    seat, rows = luck.randrange(policy.deal.players), list[Row]()
    while policy.deal.turn != NOBODY:
        if policy.deal.turn == seat:
            rows += compare(policy, match, PLAYOUTS[number % len(PLAYOUTS)], luck.getrandbits(60))
        move = expert_move(policy, seat, luck)
        match.play(policy.deal.move(move))
        policy.deal.apply(move)
    return rows


def fit(rows: list[Row]) -> dict[str, float]:
    """A forecast is a weighted mean of the lead and of the gap in rating, so it is the edge, shrunk."""
    gap, lead, error, swing, gain = np.array(rows).T

    def misses(constants: list[float]) -> object:
        trust, bias, shrink = constants
        unsure = (error**2 + bias**2) / swing
        return (lead + trust * gap * unsure) / (1 + shrink * unsure) - gain

    trust, bias, _ = least_squares(misses, [1.0, 0.5, 10.0], bounds=(0.01, np.inf)).x
    return {"trust": round(float(trust), 2), "bias": round(float(bias), 2)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--deals", type=int, default=4000)
    args = parse(parser)
    with workers() as pool:
        rows = [row for deal in pool.map(partial(play_deal, args.seed), range(args.deals)) for row in deal]
    if not rows:
        sys.exit("There was no close choice to learn from. Ask for more deals.")
    tuning = tuning_of(game := find("oh-hell"))
    # The edge already leans to the expert's choice as far as it should, so there is no call for more caution.
    tuning.constants |= fit(rows) | {"caution": 0.0}
    print(f"{tuning.constants}, from {len(rows):,} moves")
    tuning.write(folder_for(game, args))


if __name__ == "__main__":
    main()
