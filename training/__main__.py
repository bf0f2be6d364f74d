"""Train a family's model by self-play: `python -m training manille --minutes 20`.

Run it from the top of the repository, with the compiled build. Each of the family's files of weights takes one core.
The same command takes up a run that was stopped, and a larger `--minutes` makes a finished one longer.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import torch

from eldest.games import FAMILIES
from training.trainer import Trainer

TRAINED = {family.name: family for family in FAMILIES if "model" in family.offers}


def train(args: argparse.Namespace, name: str) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    family = TRAINED[args.family]
    weights = next(each for each in family.part("model").WEIGHTS if each.name == name)
    trainer = Trainer(weights, args.runs / f"{name}.pt", args.seed, args.batch, args.trials)
    if not trainer.steps and not args.fresh:
        paths = [family.folder / "weights" / f"{each}.weights" for each in (name, weights.parent)]
        if start := next((path for path in paths if path.exists()), None):
            trainer.start_from(start)
    trainer.run(60 * args.minutes, args.out / f"{name}.weights")


def main() -> None:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("family", choices=TRAINED)
    parser.add_argument("--only", metavar="NAME", help="train just this one of the family's files")
    parser.add_argument("--minutes", type=float, default=20, help="of processor time for each file, in all")
    parser.add_argument(
        "--fresh", action="store_true", help="start from nothing, and not from today's weights"
    )
    parser.add_argument("--runs", type=Path, default=Path("build/runs"), help="the folder for checkpoints")
    parser.add_argument("--out", type=Path, help="the folder for the weights; the family's own by default")
    parser.add_argument("--batch", type=int, default=2500, help="decisions in a batch")
    parser.add_argument("--trials", type=int, default=3000, help="deals against the heuristic, each minute")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    args.out = args.out or Path("src/eldest/games", args.family, "weights")
    names = [weights.name for weights in TRAINED[args.family].part("model").WEIGHTS]
    if args.only not in (None, *names):
        parser.error(f"the family's files are {', '.join(names)}")
    if not (args.minutes > 0 and args.batch > 0 and args.trials > 1):
        parser.error("it takes some minutes, a batch of at least 1 and at least 2 trials")
    if not args.out.is_dir():
        sys.exit(f"There is no folder {args.out}. Run this from the top of the repository.")
    args.runs.mkdir(parents=True, exist_ok=True)
    if args.only or len(names) == 1:
        train(args, args.only or names[0])
        return
    with ProcessPoolExecutor(len(names)) as pool:
        list(pool.map(partial(train, args), names))


if __name__ == "__main__":
    main()
