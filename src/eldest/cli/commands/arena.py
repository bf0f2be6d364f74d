"""`eldest arena`."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from eldest.arena import BotFault, Contracts, Report, compare
from eldest.cli import parameters as shared
from eldest.cli.output import complain, one_line, print_json, safe
from eldest.cli.progress import progress_bar
from eldest.engine import registry

_BOT = "random, casual, strong:iterations=500, strong:seconds=0.1 or module:factory."


def command(
    game: shared.GameName,
    first: Annotated[str, typer.Argument(metavar="BOT", help=f"The bot on trial: {_BOT}")],
    second: Annotated[str, typer.Argument(metavar="BOT", help="The bot in all the other seats.")],
    deals: Annotated[int, typer.Option(metavar="N", help="How many deals.")] = 100,
    seed: shared.Seed = None,
    players: shared.Players = None,
    option: shared.HouseRules = None,
    jobs: shared.Jobs = None,
    scheduler: shared.Scheduler = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write a record of every playing here.")
    ] = None,
    json: shared.Json = False,
) -> None:
    """Compare two bots on the same cards.

    The first bot takes each side in turn, against the second in all other seats.
    """
    try:
        # What a user's bot prints must not get into the JSON.
        with progress_bar(deals, "deals") as advance, redirect_stdout(sys.stderr):
            report = compare(
                game,
                first,
                second,
                deals,
                seed=seed,
                players=players,
                options=shared.options_of(game, option),
                jobs=jobs,
                scheduler=scheduler,
                records=records,
                progress=lambda so_far: advance(so_far.deals, f"margin {_margin(so_far)}"),
            )
    except BotFault as fault:
        complain(f"{fault}\nThe record up to that move:\n")
        print(safe(fault.record), file=sys.stderr)
        raise typer.Exit(1) from None
    if json:
        print_json(report.to_dict())
    else:
        print("\n".join(_lines(report)))


def _margin(report: Report) -> str:
    reach = f" ± {report.ci95[1] - report.margin:.2f}" if report.deals > 1 else ""
    return f"{report.margin:+.2f}{reach}"


def _contracts(contracts: Contracts) -> str:
    share = f" ({contracts.made / contracts.bid:.0%})" if contracts.bid else ""
    forced = f", and {contracts.forced_made} of {contracts.forced} forced" if contracts.forced else ""
    return f"{contracts.made} of {contracts.bid}{share}{forced}"


def _lines(report: Report) -> list[str]:
    first, second = map(one_line, report.bots)
    low, high = report.ci95
    ahead = first if low > 0 else second if high < 0 else None
    interval = f" (95% interval {low:+.2f} to {high:+.2f})" if report.deals > 1 else ""
    title = registry.find(report.game).title
    lines = [
        f"{title}, {report.players} players, seed {report.seed}: {first} against {second}",
        f"Deals      {report.deals:,}, each played from every side",
        f"Margin     {_margin(report)} a deal{interval}",
        f"Deals won  {report.won:,} won, {report.drawn:,} drawn, {report.lost:,} lost",
    ]
    if any(contracts.bid or contracts.forced for contracts in report.contracts):
        lines.append(f"Contracts  {first} made {_contracts(report.contracts[0])}")
        lines.append(f"           {second} made {_contracts(report.contracts[1])}")
    return [*lines, f"{ahead} is ahead beyond the interval." if ahead else "Neither is clearly ahead."]
