"""`eldest review`."""

from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from eldest.cli.output import console, print_json
from eldest.cli.parameters import Jobs, Json
from eldest.engine.errors import BadOption

if TYPE_CHECKING:
    from eldest.cli.scores import Company
    from eldest.review.deals import PlayedDeal
    from eldest.review.judging import Judgement


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record, or - for standard input.")],
    deal: Annotated[int | None, typer.Option(metavar="N", help="Only this deal, from 1.")] = None,
    seat: Annotated[int | None, typer.Option(metavar="N", help="Only this seat's moves, from 0.")] = None,
    iterations: Annotated[
        int | None, typer.Option(metavar="N", help="Playouts for each trial of a choice.")
    ] = None,
    jobs: Jobs = None,
    json: Json = False,
) -> None:
    """What the strong bot would have done at each choice, and what the move played cost."""
    from eldest.bots import StrongBot
    from eldest.cli.files import load_match
    from eldest.cli.scores import Company
    from eldest.review.deals import played_deals

    StrongBot(0, iterations)  # Refuses a bad number now, even if there is nothing to judge.
    match = load_match(file, seed=0)
    deals = played_deals(match)
    if deal is not None and not 1 <= deal <= len(deals):
        raise BadOption(f"There is no deal {deal} to review: the record has moves for {len(deals)}.")
    setup = match.view(seat).setup
    deals = deals if deal is None else [deals[deal - 1]]
    reviewed = _review(deals, seat, iterations, jobs)
    if json:
        listed = [{"number": n, "choices": list(map(asdict, choices))} for n, choices in reviewed.items()]
        print_json({"game": match.game.name, "names": match.names, "deals": listed})
    else:
        _print(Company(setup, match.names), reviewed)


def _review(
    deals: "list[PlayedDeal]", seat: int | None, iterations: int | None, jobs: int | None
) -> "dict[int, list[Judgement]]":
    from eldest.arena.executor import workers
    from eldest.cli.progress import progress_bar
    from eldest.review.judging import choices_of

    tasks = [(deal, mover) for deal in deals for mover in sorted(set(deal.movers())) if seat in (None, mover)]
    reviewed: dict[int, list[Judgement]] = {deal.start.number: [] for deal in deals}
    with workers(jobs, None, tasks=max(1, len(tasks))) as pool, progress_bar(len(tasks), "hands") as advance:
        for done, choices in enumerate(pool.map(partial(choices_of, iterations=iterations), tasks)):
            reviewed[tasks[done][0].start.number] += choices
            advance(done + 1, "")
    return {number: sorted(choices, key=lambda choice: choice.move) for number, choices in reviewed.items()}


def _print(company: "Company", reviewed: "dict[int, list[Judgement]]") -> None:
    from rich.table import Table
    from rich.text import Text

    from eldest.cli.play.narration import show_move

    screen, pack = console(), company.setup.pack
    everything = [choice for choices in reviewed.values() for choice in choices]
    if not everything:
        screen.print("No choice has been made yet, so there is nothing to review.")
        return
    for number, choices in reviewed.items():
        table = Table("Move", "Player", "Played", "Strong bot", "Cost", "", box=None)
        for choice in choices:
            differs = choice.best != choice.played
            table.add_row(
                str(choice.move),
                Text(company.name(choice.seat)),
                show_move(pack, choice.played),
                show_move(pack, choice.best) if differs else Text("the same", "dim"),
                f"{choice.cost:.1f} ± {choice.error:.1f}" if differs else "",
                Text("mistake", "bold red") if choice.mistake else Text("too close to call" * differs, "dim"),
            )
        screen.print(Text(f"Deal {number}", "bold"), table, "")
    for seat in sorted({choice.seat for choice in everything}):
        own = [choice for choice in everything if choice.seat == seat]
        costs = [choice.cost for choice in own if choice.mistake]
        lost = f", costing {sum(costs):.1f} points" if costs else ""
        screen.print(f"{company.name(seat)}: mistakes in {len(costs)} of {len(own)} choices{lost}")
    screen.print("A cost is in points against the other sides, ± one standard error.", style="dim")
