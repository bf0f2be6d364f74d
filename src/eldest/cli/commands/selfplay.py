"""`eldest selfplay`."""

from pathlib import Path
from typing import Annotated

import typer

from eldest.cli import parameters as shared
from eldest.cli.output import one_line
from eldest.cli.progress import progress_bar
from eldest.engine import registry


def command(
    game: shared.GameName,
    bots: Annotated[list[str], typer.Argument(metavar="BOT...", help="They take the seats in turn.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The Parquet file to write.")],
    deals: Annotated[int, typer.Option(metavar="N", help="How many deals.")] = 1000,
    observations: Annotated[bool, typer.Option(help="Store each action's observation.")] = True,
    seed: shared.Seed = None,
    players: shared.Players = None,
    option: shared.HouseRules = None,
    jobs: shared.Jobs = None,
    scheduler: shared.Scheduler = None,
) -> None:
    """Write deals played by bots to a Parquet file, one row for each action."""
    from eldest.learning.selfplay import write_selfplay

    setup = registry.find(game).setup(players, shared.options_of(game, option))
    with progress_bar(deals, "deals") as advance:
        rows = write_selfplay(
            out,
            setup,
            bots,
            deals,
            seed=seed,
            observations=observations,
            jobs=jobs,
            scheduler=scheduler,
            progress=lambda done: advance(done, ""),
        )
    print(f"Wrote {deals:,} deals, {rows:,} rows, to {one_line(str(out))}.")
