"""Oh Hell for four with ten tricks: one strong bot among three of OpenSpiel's, with the same time for a move.

    python -m benchmarks.strength [--deals 1000] [--milliseconds 10] [--seed 1]

Both engines follow every deal, and must agree on each list of legal moves and on the score. Time is CPU time,
so that a busy machine robs neither side.
"""

import argparse
import random
import statistics
import time
from math import sqrt
from typing import Any

import pyspiel

import eldest
from eldest.bots import StrongBot
from eldest.engine.match import deals_of

PLAYERS, TRICKS = 4, 10
GAME = pyspiel.load_game("oh_hell", {"players": PLAYERS, "num_tricks_fixed": TRICKS})
CARDS = [rank + suit for rank in "23456789TJQKA" for suit in "CDSH"]
TEXTS = CARDS + [f"bid {tricks}" for tricks in range(TRICKS + 1)]
"""Each move in Eldest's words, by its number in OpenSpiel."""


class Theirs:
    """`ISMCTSBot` has no clock, so it is given as many simulations as have fitted at that point of a deal."""

    def __init__(self, seconds: float, seed: int) -> None:
        self.seconds, self.rng = seconds, random.Random(seed)
        self.rates: dict[int, float] = {}
        self.times: list[float] = []
        self.simulations: list[int] = []

    def choose(self, state: Any) -> int:
        point = state.move_number()
        if point not in self.rates:
            self.rates[point] = 500 / self._search(state, 500)[1]
        simulations = max(20, round(self.rates[point] * self.seconds))
        action, spent = self._search(state, simulations)
        self.rates[point] = 1 / (0.8 / self.rates[point] + 0.2 * spent / simulations)
        self.times.append(spent)
        self.simulations.append(simulations)
        return action

    def _search(self, state: Any, simulations: int) -> tuple[int, float]:
        rollouts = pyspiel.RandomRolloutEvaluator(1, self.rng.getrandbits(31))
        most_visited = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
        bot = pyspiel.ISMCTSBot(
            self.rng.getrandbits(31), rollouts, 7.0, simulations, -1, most_visited, False, False
        )
        start = time.process_time()
        action = bot.step(state)
        return action, max(time.process_time() - start, 1e-6)


class Ours:
    def __init__(self, seconds: float, seed: int) -> None:
        self.bot = StrongBot(seed, seconds=seconds, clock=time.process_time)
        self.times: list[float] = []

    def choose(self, view: eldest.View) -> int:
        start = time.process_time()
        move = self.bot.choose(view)
        self.times.append(time.process_time() - start)
        return TEXTS.index(str(move))


def mirror(match: eldest.Match) -> Any:
    """OpenSpiel's state for a match's first deal. It deals one card at a time, from seat 0."""
    deck = match.view(None).setup.pack.texts(deals_of(match)[0][0].deck)
    dealt = [deck[seat * TRICKS + card] for card in range(TRICKS) for seat in range(PLAYERS)]
    state = GAME.new_initial_state()
    for action in (TRICKS, match.dealer, *map(CARDS.index, [*dealt, deck[PLAYERS * TRICKS]])):
        state.apply_action(action)
    return state


def play_deal(seed: int, seat: int, ours: Ours, theirs: Theirs) -> float:
    """Our score less the mean of the other three."""
    match = eldest.new("oh-hell", PLAYERS, seed=seed, tricks=TRICKS)
    state = mirror(match)
    while not state.is_terminal():
        legal = state.legal_actions()
        if state.current_player() != match.turn or {TEXTS[a] for a in legal} != set(match.legal_moves()):
            raise RuntimeError(f"The engines disagree on the legal moves after:\n{match.record()}")
        if len(legal) == 1:
            action = legal[0]
        else:
            action = ours.choose(match.view(seat)) if match.turn == seat else theirs.choose(state)
        state.apply_action(action)
        match.play(TEXTS[action])
    if tuple(state.returns()) != match.scores:
        raise RuntimeError(f"The engines disagree on the score of:\n{match.record()}")
    return match.scores[seat] - (sum(match.scores) - match.scores[seat]) / (PLAYERS - 1)


def report(margins: list[float], ours: Ours, theirs: Theirs) -> str:
    mean = statistics.fmean
    error = 1.96 * statistics.stdev(margins) / sqrt(len(margins))
    return (
        f"{len(margins):5} deals: {mean(margins):+.2f} ± {error:.2f} a deal (95%). "
        f"A choice took {1000 * mean(ours.times):.1f} ms, "
        f"and OpenSpiel's {1000 * mean(theirs.times):.1f} ms ({mean(theirs.simulations):.0f} simulations)."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--milliseconds", type=float, default=10.0)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.deals < 2 or not 0 < args.milliseconds <= 60_000:
        parser.error("it takes at least 2 deals, and above 0 and at most 60000 milliseconds")
    ours, theirs = Ours(args.milliseconds / 1000, args.seed), Theirs(args.milliseconds / 1000, args.seed)
    print(f"Eldest {eldest.__version__}, {'compiled' if eldest.COMPILED else 'NOT COMPILED'}.")
    margins: list[float] = []
    for number in range(1, args.deals + 1):
        margins.append(play_deal((args.seed << 32) + number, number % PLAYERS, ours, theirs))
        if number % 100 == 0 or number == args.deals:
            print(report(margins, ours, theirs), flush=True)


if __name__ == "__main__":
    main()
