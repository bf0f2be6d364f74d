"""Keep the puzzles up to date with the bots, and measure them and the reviews' reasons. Use the compiled build.

python -m scripts.puzzles mine [FAMILY]      keep the puzzles that still hold, and replace the rest
python -m scripts.puzzles check [FAMILY]     how many keep their answer with ten times the search
python -m scripts.puzzles reasons [FAMILY]   how many of the casual bot's mistakes get a concrete reason
"""

import argparse
import json
import random
from dataclasses import asdict
from pathlib import Path
from time import process_time

from eldest.bots import StrongBot
from eldest.engine.family import Family
from eldest.games import FAMILIES
from eldest.review.puzzles import FILE, Puzzle, puzzles_for
from scripts.puzzles.mining import renewed
from scripts.puzzles.reasons import explained
from scripts.puzzles.trial import MOST_PLAYOUTS

GAMES = Path(__file__).parents[2] / "src/eldest/games"


def mine(family: Family, given: argparse.Namespace) -> str:
    old = puzzles_for(family.games[0])
    puzzles = renewed(family, old, given.count)
    lines = [json.dumps(asdict(puzzle)) + "\n" for puzzle in puzzles]
    (GAMES / family.name / FILE).write_text("".join(lines), "utf-8", newline="\n")
    kept = len({puzzle.id for puzzle in puzzles} & {puzzle.id for puzzle in old})
    return f"{kept} kept, {len(puzzles) - kept} new"


def keeps_its_answer(puzzle: Puzzle, seed: int) -> bool:
    match = puzzle.match()
    best, *_ = StrongBot(10**6 + seed, 10 * MOST_PLAYOUTS).analyse(match.view(match.turn))
    return best.move in puzzle.answers


def check(family: Family, given: argparse.Namespace) -> str:
    sample = random.Random(given.seed).sample(puzzles_for(family.games[0]), given.sample)
    kept = sum(keeps_its_answer(puzzle, given.seed) for puzzle in sample)
    return f"{kept} of {given.sample} keep their answer"


def reasons(family: Family, given: argparse.Namespace) -> str:
    return f"{explained(family, given.sample, given.seed)} of {given.sample} mistakes get a reason"


if __name__ == "__main__":
    tasks = {task.__name__: task for task in (mine, check, reasons)}
    by_name = {family.name: family for family in FAMILIES}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("family", nargs="?", choices=by_name, help="every family, if none is named")
    parser.add_argument("--count", type=int, default=100, help="the puzzles that a family is to have")
    parser.add_argument("--sample", type=int, default=10, help="how many of each family to measure")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    for chosen in [by_name[given.family]] if given.family else FAMILIES:
        began, outcome = process_time(), tasks[given.task](chosen, given)
        print(f"{chosen.name}: {outcome}, in {process_time() - began:.0f} CPU seconds", flush=True)
