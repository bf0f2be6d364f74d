"""The arguments that every tuning script takes."""

import argparse
import sys
from pathlib import Path

from eldest.engine.game import Game


def parse(parser: argparse.ArgumentParser) -> argparse.Namespace:
    """A script's own arguments, with `--seed` and `--out`."""
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="the folder to write to; the family's weights/ by default")
    args = parser.parse_args()
    if not (needed := args.out or Path("src/eldest/games")).is_dir():
        sys.exit(f"There is no folder {needed}. Run this from the top of the repository.")
    return args


def folder_for(game: Game, args: argparse.Namespace) -> Path:
    folder: Path = args.out or Path("src/eldest/games", game.home.name if game.home else "", "weights")
    return folder
