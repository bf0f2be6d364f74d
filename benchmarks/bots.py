"""The table of the bots' strength in every game, as Markdown: `python -m benchmarks.bots [GAME ...]`."""

import sys

import eldest
from eldest.arena import compare
from eldest.arena.executor import workers

QUICK, QUICKER = "strong:seconds=0.01", "strong:seconds=0.001"
CASUAL_DEALS = 200
STRONG_DEALS = 150
# One game of each family, with the deals on which ten times the thinking time is tried.
FAMILIES = {"don": 200, "sancho-pedro": 200, "cinch": 200, "manille": 200}
FAMILIES |= {"scarto": 60, "peneech": 400, "panguingue": 60, "oh-hell": 150}
MORE_DEALS: dict[str, int] = {}
"""For the games in which luck is large beside what search gains."""


def margin(game: str, first: str, second: str, deals: int) -> str:
    report = compare(game, first, second, deals, seed=1)
    unsure = "" if report.ci95[0] > 0 else " †"
    return f"{report.margin:+.2f} ± {report.ci95[1] - report.margin:.2f} ({deals:,}){unsure}"


def row(game: str) -> str:
    cells = [
        eldest.new(game).game.title,
        margin(game, "casual", "random", CASUAL_DEALS),
        margin(game, QUICK, "casual", MORE_DEALS.get(game, STRONG_DEALS)),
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
