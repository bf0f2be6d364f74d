"""Sharing out the deals, and adding up what comes back."""

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from eldest.arena.bouts import Entrant, Fixture, make_bot, name_of
from eldest.arena.executor import workers
from eldest.arena.report import Report, Tally
from eldest.engine import registry
from eldest.engine.errors import BadOption, quote
from eldest.engine.options import whole_number

MOST_DEALS = 10**9


def compare(
    game: str,
    first: Entrant,
    second: Entrant,
    deals: int,
    *,
    seed: int | None = None,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    jobs: int | None = 1,
    scheduler: str | None = None,
    records: str | os.PathLike[str] | None = None,
    progress: Callable[[Report], None] | None = None,
) -> Report:
    """Play `deals` deals, with the first bot on each side in turn and the second in all other seats.

    A bot is named as on the command line (`casual`, `strong:iterations=500`, `module:factory`), or is a
    factory that takes `seed=`. `jobs=None` uses every core, and `scheduler` a Dask cluster. `records` is a
    folder for a record of each playing. `progress` is given the report so far, now and then.
    Raises `BotFault` if a bot raises or moves illegally.
    """
    setup = registry.find(game).setup(players, options)
    count = whole_number(deals)
    if count is None or not 1 <= count <= MOST_DEALS:
        raise BadOption(f"The number of deals must be from 1 to {MOST_DEALS:,}, not {quote(deals)}.")
    chosen = int.from_bytes(os.urandom(4), "big") if seed is None else whole_number(seed)
    if chosen is None:
        raise BadOption(f"A seed must be a whole number, not {quote(seed)}.")
    for entrant in (first, second):
        if isinstance(entrant, str):
            make_bot(entrant, 0)  # So that a misspelt name is refused before any worker starts.
        elif not callable(entrant):
            raise BadOption(
                f"A bot in the arena is a name, or a factory that takes seed=, not {quote(entrant)}."
            )
    folder = None if records is None else Path(records)
    if folder is not None:
        folder.mkdir(parents=True, exist_ok=True)

    fixture, tally = Fixture(setup, (first, second), chosen, folder is not None), Tally()
    with workers(jobs, scheduler, count) as pool:
        for batch in pool.map(fixture.play, pool.batches(count)):
            for bouts in batch:
                tally.add(bouts)
                for side, bout in enumerate(bouts):
                    if folder is not None and bout.record is not None:
                        name = f"{setup.game.name}-{chosen}-deal-{tally.deals:0{len(str(count))}}-side-{side}"
                        (folder / f"{name}.toml").write_text(bout.record, encoding="utf-8")
            if progress is not None:
                progress(_report(fixture, tally))
    return _report(fixture, tally)


def _report(fixture: Fixture, tally: Tally) -> Report:
    return Report(
        game=fixture.setup.game.name,
        players=fixture.setup.players,
        options=dict(fixture.setup.options),
        bots=(name_of(fixture.entrants[0]), name_of(fixture.entrants[1])),
        seed=fixture.seed,
        deals=tally.deals,
        margin=tally.margin,
        ci95=tally.ci95,
        won=tally.won,
        drawn=tally.deals - tally.won - tally.lost,
        lost=tally.lost,
        contracts=(replace(tally.contracts[0]), replace(tally.contracts[1])),
    )
