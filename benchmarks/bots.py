"""The table of the bots' strength in every game, as Markdown: `python -m benchmarks.bots [GAME ...]`."""

import sys
import time
from functools import partial

import eldest
from eldest.arena import compare
from eldest.arena.bouts import Entrant
from eldest.arena.executor import workers
from eldest.bots import StrongBot

# Thinking is timed by the processor's clock, so that a busy machine gives the same table.
QUICK = partial(StrongBot, seconds=0.01, clock=time.process_time)
QUICKER = partial(StrongBot, seconds=0.001, clock=time.process_time)
CASUAL_DEALS = 100
STRONG_DEALS = 150
# More deals where luck is large beside what search gains, and fewer where a deal is long.
DEALS = {
    "don": 250,
    "welsh-don": 250,
    "sancho-pedro": 400,
    "dom-pedro": 500,
    "snoozer": 600,
    "pedro-sancho": 300,
    "widow-cinch": 450,
}
DEALS |= {"auction-manille-2": 200, "scarto": 80, "peneech": 600, "panguingue": 600, "oh-hell": 600}
# One game of each family, with the deals on which ten times the thinking time is tried.
FAMILIES = {"don": 300, "sancho-pedro": 400, "cinch": 250, "manille": 900}
FAMILIES |= {"scarto": 80, "peneech": 800, "panguingue": 300, "oh-hell": 200}


def margin(game: str, first: Entrant, second: Entrant, deals: int) -> str:
    report = compare(game, first, second, deals, seed=1)
    unsure = "" if report.ci95[0] > 0 else " †"
    return f"{report.margin:+.2f} ± {report.ci95[1] - report.margin:.2f} ({deals:,}){unsure}"


def row(game: str) -> str:
    cells = [
        eldest.new(game).game.title,
        margin(game, "casual", "random", CASUAL_DEALS),
        margin(game, QUICK, "casual", DEALS.get(game, STRONG_DEALS)),
        margin(game, QUICK, QUICKER, FAMILIES[game]) if game in FAMILIES else "",
    ]
    return f"| {' | '.join(cells)} |"


def main(games: list[str]) -> None:
    print("| Game | `casual` against `random` | `strong` at 10 ms against `casual` | 10 ms against 1 ms |")
    print("|---|---|---|---|")
    with workers(tasks=len(games)) as pool:
        for line in pool.map(row, games):
            print(line, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or [game.name for game in eldest.catalog()])
