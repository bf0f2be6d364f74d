"""Train a family's model by self-play: `python -m training manille --minutes 20`.

Run it from the top of the repository, with the compiled build. Each of the family's names takes one core: first for
its quick network and then, in a game of tricks, for the expert that corrects that network.
The same command takes up a run that was stopped, and a larger `--minutes` makes a finished one longer.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import torch

from eldest.bots.model.network import Network, packed
from eldest.bots.model.weights import EXPERT, QUICK, Weights, decoded
from eldest.games import FAMILIES
from training.expert_trainer import ExpertTrainer
from training.quick_trainer import TrickTrainer, ValueTrainer
from training.run import Run

TRAINED = {family.name: family for family in FAMILIES if "model" in family.offers}


def _latest(args: argparse.Namespace, weights: Weights, suffix: str) -> Path | None:
    """The file that this command has written, or else today's, or else the parent's."""
    own = TRAINED[args.family].folder / "weights"
    paths = [
        folder / f"{name}{suffix}" for name in (weights.name, weights.parent) for folder in (args.out, own)
    ]
    return next((path for path in paths if path.exists()), None)


def _run(args: argparse.Namespace, run: Run, suffix: str) -> None:
    if not run.steps and not args.fresh and (start := _latest(args, run.weights, suffix)):
        run.start_from(start)
    run.run(60 * args.minutes, args.out / f"{run.weights.name}{suffix}")


def train(args: argparse.Namespace, weights: Weights) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    if not args.expert:
        trainer = TrickTrainer if weights.has_expert else ValueTrainer
        checkpoint = args.runs / f"{weights.name}{QUICK}.pt"
        _run(args, trainer(weights, checkpoint, args.seed, args.batch or 2500, args.trials), QUICK)
    if weights.has_expert and (quick := _latest(args, weights, QUICK)):
        network = Network(packed(decoded(quick.read_bytes())), weights.points)
        checkpoint = args.runs / f"{weights.name}{EXPERT}.pt"
        _run(args, ExpertTrainer(weights, checkpoint, args.seed, args.batch or 1000, network), EXPERT)


def main() -> None:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("family", choices=TRAINED)
    parser.add_argument("--only", metavar="NAME", help="train just the weights of this name")
    parser.add_argument("--expert", action="store_true", help="leave the quick network as it is")
    parser.add_argument("--minutes", type=float, default=20, help="of processor time for each file, in all")
    parser.add_argument(
        "--fresh", action="store_true", help="start from nothing, and not from today's weights"
    )
    parser.add_argument("--runs", type=Path, default=Path("build/runs"), help="the folder for checkpoints")
    parser.add_argument("--out", type=Path, help="the folder for the weights; the family's own by default")
    parser.add_argument("--batch", type=int, help="decisions in a batch: 2500, or 1000 for an expert")
    parser.add_argument(
        "--trials", type=int, default=3000, help="deals that measure a quick network, each minute"
    )
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    args.out = args.out or Path("src/eldest/games", args.family, "weights")
    offered = TRAINED[args.family].part("model").WEIGHTS
    chosen = [weights for weights in offered if args.only in (None, weights.name)]
    if not chosen:
        parser.error(f"the family's weights are {', '.join(weights.name for weights in offered)}")
    if args.expert and not chosen[0].has_expert:
        parser.error("only a game of tricks has an expert")
    if not (args.minutes > 0 and (args.batch is None or args.batch > 0) and args.trials > 1):
        parser.error("it takes some minutes, a batch of at least 1 and at least 2 trials")
    if not args.out.is_dir():
        sys.exit(f"There is no folder {args.out}. Run this from the top of the repository.")
    args.runs.mkdir(parents=True, exist_ok=True)
    if len(chosen) == 1:
        train(args, chosen[0])
        return
    with ProcessPoolExecutor(len(chosen)) as pool:
        list(pool.map(partial(train, args), chosen))


if __name__ == "__main__":
    main()
