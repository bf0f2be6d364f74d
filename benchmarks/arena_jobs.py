"""Two jobs against one in the arena, start-up included: `python -m benchmarks.arena_jobs [DEALS]`.

It goes by the clock, so it needs two idle cores.
"""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

ROUNDS = 3
GOAL = 1.7


def _arena(deals: int, jobs: int) -> tuple[float, bytes]:
    line = f"arena don strong:iterations=500 casual --deals {deals} --seed 1 --jobs {jobs} --json"
    start = time.perf_counter()
    ran = subprocess.run([sys.executable, "-m", "eldest", *line.split()], capture_output=True, check=True)
    return time.perf_counter() - start, ran.stdout


def run(deals: int = 200) -> Iterator[str]:
    ratios = []
    for _ in range(ROUNDS):
        (one, report), (two, same) = _arena(deals, 1), _arena(deals, 2)
        if report != same:
            sys.exit("The two runs gave different results.")
        ratios.append(one / two)
        yield f"{deals} deals of Don: one job {one:.1f} s, two jobs {two:.1f} s"
    ratio = statistics.median(ratios)
    yield f"Two jobs against one: median ratio {ratio:.2f}  (goal {GOAL}{'' if ratio >= GOAL else ': MISSED'})"


if __name__ == "__main__":
    for line in run(*map(int, sys.argv[1:2])):
        print(line, flush=True)
