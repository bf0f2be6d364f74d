"""Train the Oh Hell expert by self-play, and write it to the family's weights/expert-oh-hell.json.

    python -m training.heuristics.oh_hell_expert --deals 6000000

Run it from the top of the repository with the compiled build. It needs SciPy, and uses two cores.

The method is actor-critic. Beside each move's rating the network forecasts its worth, and a rating rises when
the player's later forecasts, and in the end his score, turn out better than expected.

Not everyone plays to spoil the others' bids. So the network also plays some seats as an easy-going player, who
minds only his own score and is less exact, and it is never told which of the others are such.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import csc_array

from eldest.engine.registry import find
from eldest.engine.rng import Rng
from eldest.games.oh_hell.expert import MOST_MOVES, MOVE, POSITION, SUIT, Pictures
from eldest.games.oh_hell.practice import SEATS, SelfPlay
from training.heuristics.arguments import folder_for, parse

SHAPES = {
    "suit": (SUIT, 48),
    "position": (POSITION, 128),
    "easy": (1, 128),
    "trumps": (48, 128),
    "plain": (48, 128),
    "whole": (128, 96),
    "own_suit": (48, 96),
    "move": (MOVE, 96),
    "last": (96, 48),
    "rating": (48, 2),
}
# Players and tricks. A table is listed as often as it should be played.
TABLES = (
    [(4, 10)] * 150
    + [(3, 10), (5, 10)] * 20
    + [(n, tricks) for n in (3, 4, 5) for tricks in range(1, 10)] * 2
)
JOBS = 2
POINTS = 5.0
"""The points that a forecast of 1 stands for."""
TRACE = 0.7
"""How far a move is judged by what really followed, and not by the player's next forecast."""
CRITIC = 1.5
EASY, EASY_TEMPERATURE = 0.6, 0.25
"""The share of easy-going players, and their `temperature`."""
DECAY = 0.02

Weights = dict[str, Any]


def rows(numbers: Any, count: int, width: int) -> Any:
    return np.frombuffer(numbers, np.float64, count * width).astype(np.float32).reshape(count, width)


class Judgement:
    """The network's pass over some positions, as `Expert.rate` makes it, kept for the way back."""

    def __init__(self, w: Weights, pictures: Pictures, easy: Any) -> None:
        size, count = pictures.size, pictures.move_count
        self.suit_rows = np.frombuffer(pictures.suit_rows, np.int64, count).copy()
        self.owners = self.suit_rows // 4
        self.starts = np.searchsorted(self.owners, np.arange(size))
        self.places = np.arange(count) - self.starts[self.owners]
        x = self.inputs = {
            "suit": rows(pictures.suits, 4 * size, SUIT),
            "position": rows(pictures.positions, size, POSITION),
            "easy": easy[:, None],
            "move": rows(pictures.moves, count, MOVE),
        }
        self.suits = np.maximum(x["suit"] @ w["suit"], 0)
        x["trumps"], x["plain"] = self.suits[::4], self.suits[1::4] + self.suits[2::4] + self.suits[3::4]
        x["whole"] = np.maximum(sum(x[name] @ w[name] for name in ("position", "easy", "trumps", "plain")), 0)
        x["own_suit"] = self.suits[self.suit_rows]
        moves = (x["whole"] @ w["whole"])[self.owners] + x["own_suit"] @ w["own_suit"] + x["move"] @ w["move"]
        x["last"] = np.maximum(moves, 0)
        x["rating"] = np.maximum(x["last"] @ w["last"], 0)
        self.ratings, self.worths = (x["rating"] @ w["rating"]).T
        logs = self.ratings - np.maximum.reduceat(self.ratings, self.starts)[self.owners]
        self.logs = np.maximum(logs - np.log(self.total(np.exp(logs)))[self.owners], -25)
        self.chances = np.exp(self.logs)

    def total(self, by_move: Any) -> Any:
        return np.add.reduceat(by_move, self.starts)

    def pick(self, noise: Any) -> Any:
        """The place of each position's best move, once noise is added to the ratings."""
        table = np.full((len(self.starts), MOST_MOVES), -np.inf)
        table[self.owners, self.places] = self.logs + noise
        return table.argmax(axis=1)

    def credit(self, w: Weights, outputs: Any, gradient: Weights) -> None:
        """Add to the gradient, given the slopes of each move's rating and forecast."""
        x, slopes = self.inputs, {"rating": outputs}
        slopes["last"] = (outputs @ w["rating"].T) * (x["rating"] > 0)
        slopes["move"] = slopes["own_suit"] = (slopes["last"] @ w["last"].T) * (x["last"] > 0)
        slopes["whole"] = gather(slopes["move"], self.owners, len(self.starts))
        whole = (slopes["whole"] @ w["whole"].T) * (x["whole"] > 0)
        slopes["position"] = slopes["easy"] = slopes["trumps"] = slopes["plain"] = whole
        suits = gather(slopes["move"] @ w["own_suit"].T, self.suit_rows, len(self.suits))
        suits[::4] += whole @ w["trumps"].T
        suits.reshape(len(whole), 4, -1)[:, 1:] += (whole @ w["plain"].T)[:, None]
        slopes["suit"] = suits * (self.suits > 0)
        for name, slope in slopes.items():
            gradient[name] += x[name].T @ slope


def gather(values: Any, targets: Any, size: int) -> Any:
    """The sum of the rows with each target."""
    count = len(targets)
    return csc_array((np.ones(count, np.float32), targets, np.arange(count + 1)), (size, count)) @ values


@cache
def self_play() -> SelfPlay:
    return SelfPlay([find("oh-hell").setup(n, {"tricks": tricks}).new_deal() for n, tricks in TABLES])


def worths(tables: SelfPlay, easy: Any) -> Any:
    """What the finished deals were worth, by player."""
    scores, others = np.zeros((2, len(TABLES), SEATS), np.float32)
    for number, (table, (players, _)) in enumerate(zip(tables.tables, TABLES, strict=True)):
        scores[number, :players] = [table.deal.change(seat) for seat in range(players)]
        others[number] = (scores[number].sum() - scores[number]) / (players - 1)
    return scores.ravel() - np.where(easy, others.mean(), others.ravel())


def lesson(w: Weights, seed: int, temperature: float) -> Weights:
    """Play a deal at every table, and return the gradient. `temperature`, in points, rewards variety."""
    tables, luck, turns = self_play(), np.random.default_rng(seed), []
    tables.deal(Rng(seed))
    easy = (luck.random((len(TABLES), SEATS)) < EASY).ravel().astype(np.float32)
    while size := tables.ask():
        players = np.frombuffer(tables.players, np.int64, size).copy()
        judged = Judgement(w, tables.pictures, easy[players])
        picks = judged.pick(luck.gumbel(size=len(judged.logs)))
        turns.append((judged, judged.starts + picks, players))
        tables.answer(picks.tolist())
    outcomes = worths(tables, easy) / POINTS
    temperatures = np.where(easy, max(temperature, EASY_TEMPERATURE), temperature) / POINTS
    gradient = {name: np.zeros_like(layer) for name, layer in w.items()}
    for judged, made, players in reversed(turns):
        surprise = outcomes[players] - judged.worths[made]
        outcomes[players] = judged.total(judged.chances * judged.worths) + TRACE * surprise
        gains = judged.chances * (judged.worths - temperatures[players][judged.owners] * judged.logs)
        gains[made] += surprise
        outputs = np.zeros((len(gains), 2), np.float32)
        outputs[:, 0] = gains - judged.chances * judged.total(gains)[judged.owners]
        outputs[made, 1] = CRITIC * surprise
        judged.credit(w, outputs, gradient)
    return gradient


class Climber:
    """Adam along the main axes of a layer's recent gradients (SOAP; Vyas and others, 2024)."""

    def __init__(self, layer: Any) -> None:
        self.layer, self.drift, self.power = layer, np.zeros_like(layer), np.zeros_like(layer)
        self.spreads = [np.zeros((size, size), np.float32) for size in layer.shape]
        self.axes: list[Any] = []

    def step(self, slope: Any, number: int, rate: float) -> None:
        for spread, new in zip(self.spreads, (slope @ slope.T, slope.T @ slope), strict=True):
            spread += (new - spread) / min(number, 100)
        if number < 20 or number % 20 == 0:
            self.axes = [np.linalg.eigh(spread)[1] for spread in self.spreads]
        left, right = self.axes
        self.drift += 0.1 * (slope - self.drift)
        self.power += ((left.T @ slope @ right) ** 2 - self.power) / min(number, 50)
        change = (left.T @ self.drift @ right) / (np.sqrt(self.power) + 1e-3)
        self.layer += rate * (left @ change @ right.T - DECAY * self.layer)


def train(args: argparse.Namespace) -> Weights:
    luck = np.random.default_rng(args.seed)
    w = {name: luck.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for name, shape in SHAPES.items()}
    w["rating"] *= 0.1
    climbers = {name: Climber(layer) for name, layer in w.items()}
    steps = max(1, args.deals // (JOBS * len(TABLES)))
    with ProcessPoolExecutor(JOBS) as pool:
        for step in range(1, steps + 1):
            left = 1 - step / steps
            temperature = 0.08 + 0.3 * left**2
            lessons = [
                pool.submit(lesson, w, int(seed), temperature) for seed in luck.integers(2**60, size=JOBS)
            ]
            gradients = [each.result() for each in lessons]
            for name, climber in climbers.items():
                climber.step(sum(each[name] for each in gradients), step, args.rate * min(step / 30, left))
            if step % 200 == 0:
                print(f"{step * JOBS * len(TABLES):,} deals", flush=True)
                write(w, args.out)
    return w


def write(w: Weights, folder: Path) -> None:
    def lines(layer: Any) -> str:
        return ",\n".join(
            json.dumps(row, separators=(",", ":")) for row in np.rint(1000 * layer).astype(int).tolist()
        )

    text = ",\n".join(f'"{name}": [\n{lines(layer)}\n]' for name, layer in w.items())
    (folder / "expert-oh-hell.json").write_text(f"{{\n{text}\n}}\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--deals", type=int, default=6_000_000)
    parser.add_argument("--rate", type=float, default=0.006, help="the largest step of a weight")
    args = parse(parser)
    args.out = folder_for(find("oh-hell"), args)
    write(train(args), args.out)


if __name__ == "__main__":
    main()
