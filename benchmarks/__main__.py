"""`make bench`: `python -m benchmarks [PART ...]`."""

import importlib
import sys

import eldest

# Modules here with a `run()` that yields lines to print.
PARTS = ("oh_hell", "playouts", "pan", "learning", "pairing")


def main(parts: list[str]) -> None:
    if unknown := set(parts) - set(PARTS):
        sys.exit(f"There is no part {', '.join(sorted(unknown))}. The parts are: {', '.join(PARTS)}.")
    print(
        f"Eldest {eldest.__version__}, {'compiled' if eldest.COMPILED else 'NOT COMPILED'}; rates by CPU time."
    )
    for part in parts or PARTS:
        for line in importlib.import_module(f"benchmarks.{part}").run():
            print(line, flush=True)


main(sys.argv[1:])
