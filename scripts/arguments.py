"""The arguments that every tuning script takes."""

import argparse
import sys
from pathlib import Path

TUNED = Path("src/eldest/bots/tuned")


def parse(parser: argparse.ArgumentParser) -> argparse.Namespace:
    """A script's own arguments, with `--seed` and `--out`."""
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=TUNED, help="the folder to write to")
    args = parser.parse_args()
    if not args.out.is_dir():
        sys.exit(f"There is no folder {args.out}. Run this from the top of the repository.")
    return args
