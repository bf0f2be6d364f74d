"""Mine a family's puzzles from self-play, or check a sample of them. Use the compiled build.

python scripts/puzzles.py mine pedro --count 100
python scripts/puzzles.py check --sample 60
python scripts/puzzles.py reasons --sample 15
"""

import argparse
import json
import random
from dataclasses import asdict, replace
from itertools import count
from pathlib import Path

from eldest.engine.family import Family
from eldest.games import FAMILIES
from eldest.review.explaining import explain
from eldest.review.puzzles import FILE, PLAYOUTS, Puzzle, best_moves, mine, puzzles_for

GAMES = Path(__file__).parents[1] / "src/eldest/games"


def mine_family(family: Family, wanted: int) -> None:
    """The games take turns, each trying deals until it has another puzzle."""
    seeds, found = count(1), list[Puzzle]()
    while len(found) < wanted:
        game = family.games[len(found) % len(family.games)]
        found.append(next(puzzle for seed in seeds if (puzzle := mine(game, seed))))
    plainest = sorted(found, key=lambda puzzle: -puzzle.clarity)
    graded = [replace(puzzle, grade=1 + 3 * place // wanted) for place, puzzle in enumerate(plainest)]
    lines = [json.dumps(asdict(puzzle)) + "\n" for puzzle in sorted(graded, key=lambda puzzle: puzzle.seed)]
    (GAMES / family.name / FILE).write_text("".join(lines), "utf-8", newline="\n")
    print(f"{family.name}: {wanted} puzzles from {next(seeds) - 1} deals")


def check(size: int, seed: int) -> None:
    """How many keep their answer with ten times the search and another seed."""
    puzzles = [puzzle for family in FAMILIES for puzzle in puzzles_for(family.games[0])]
    kept = 0
    for puzzle in random.Random(seed).sample(puzzles, size):
        match = puzzle.match()
        answers, _, _ = best_moves(match.view(match.turn), 10 * PLAYOUTS, 10**6 + seed)
        kept += answers[0] in puzzle.answers
    print(f"{kept} of {size} keep their answer")


def reasons(size: int, seed: int) -> None:
    """In each family, how many of the casual bot's mistakes in the puzzles get a concrete reason."""
    for family in FAMILIES:
        explained = 0
        for puzzle in random.Random(seed).sample(puzzles_for(family.games[0]), size):
            match = puzzle.match()
            tempting, best = match.check(puzzle.tempting), match.check(puzzle.answers[0])
            explained += bool(explain(match.view(match.turn), tempting, best).reasons)
        print(f"{family.name}: {explained} of {size} get a reason")


if __name__ == "__main__":
    by_name = {family.name: family for family in FAMILIES}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=("mine", "check", "reasons"))
    parser.add_argument("family", nargs="?", choices=by_name, help="every family, if none is named")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--sample", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if given.task == "check":
        check(given.sample, given.seed)
    elif given.task == "reasons":
        reasons(given.sample, given.seed)
    else:
        for chosen in [by_name[given.family]] if given.family else FAMILIES:
            mine_family(chosen, given.count)
