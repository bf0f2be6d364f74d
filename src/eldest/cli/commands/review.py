"""`eldest review`."""

from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from eldest.cli.language import words
from eldest.cli.output import console, print_json
from eldest.cli.parameters import Jobs, Json
from eldest.engine.errors import BadOption
from eldest.messages import Message, sentences

if TYPE_CHECKING:
    from eldest.cli.scores import Seating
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
    from eldest.cli.scores import Seating
    from eldest.review.deals import played_deals

    StrongBot(0, iterations)  # Refuses a bad number now, even if there is nothing to judge.
    match = load_match(file, seed=0)
    deals = played_deals(match)
    if deal is not None and not 1 <= deal <= len(deals):
        raise BadOption(Message("cli-no-such-deal", deal=deal, deals=len(deals)))
    setup = match.view(seat).setup
    deals = deals if deal is None else [deals[deal - 1]]
    reviewed = _review(deals, seat, iterations, jobs)
    if json:
        listed = [{"number": n, "choices": list(map(asdict, choices))} for n, choices in reviewed.items()]
        print_json({"game": match.game.name, "names": match.names, "deals": listed})
    else:
        _print(Seating(setup, match.names), deals, reviewed, fixed=iterations is not None)


def _review(
    deals: "list[PlayedDeal]", seat: int | None, iterations: int | None, jobs: int | None
) -> "dict[int, list[Judgement]]":
    from eldest.arena.executor import workers
    from eldest.cli.progress import progress_bar
    from eldest.review.judging import choices_of

    tasks = [(deal, mover) for deal in deals for mover in sorted(set(deal.movers())) if seat in (None, mover)]
    reviewed: dict[int, list[Judgement]] = {deal.start.number: [] for deal in deals}
    with (
        workers(jobs, None, tasks=max(1, len(tasks))) as pool,
        progress_bar(len(tasks), words(Message("cli-hands"))) as advance,
    ):
        for done, choices in enumerate(pool.map(partial(choices_of, iterations=iterations), tasks)):
            reviewed[tasks[done][0].start.number] += choices
            advance(done + 1, "")
    return {number: sorted(choices, key=lambda choice: choice.move) for number, choices in reviewed.items()}


def _reasons(played: "PlayedDeal", mistake: "Judgement", fixed: bool) -> Message:
    from eldest.engine.match import checked_move
    from eldest.review.explaining import DEALS, explain

    deal, view, made = played.choice(mistake.move)
    better, truth = checked_move(deal, mistake.best), played.before(mistake.move)
    found = explain(view, made, better, truth, deals=DEALS if fixed else None)
    reasons = found.sentences() or [Message("review-no-reason")]
    return Message("review-finding", number=mistake.move, played=sentences(*reasons, found.luck()))


def _print(
    seating: "Seating", deals: "list[PlayedDeal]", reviewed: "dict[int, list[Judgement]]", fixed: bool
) -> None:
    from rich.table import Table
    from rich.text import Text

    from eldest.cli.cards import show_move

    screen, setup = console(), seating.setup
    everything = [choice for choices in reviewed.values() for choice in choices]
    if not everything:
        screen.print(words(Message("cli-nothing-to-review")))
        return
    for played, (number, choices) in zip(deals, reviewed.items(), strict=True):
        heads = ("cli-move", "cli-player", "cli-played", "cli-strong-bot", "cli-cost")
        table = Table(*(words(Message(head)) for head in heads), "", box=None)
        for choice in choices:
            differs = choice.best != choice.played
            table.add_row(
                str(choice.move),
                Text(words(seating.name(choice.seat))),
                show_move(setup, choice.played),
                show_move(setup, choice.best) if differs else Text(words(Message("cli-the-same")), "dim"),
                words(Message("cli-cost-and-error", cost=choice.cost, error=choice.error)) if differs else "",
                Text(words(Message("cli-mistake")), "bold red")
                if choice.mistake
                else Text(words(Message("cli-too-close")) * differs, "dim"),
            )
        screen.print(Text(words(Message("cli-deal", deal=number)), "bold"), table, "")
        for choice in choices:
            if choice.mistake:
                screen.print(Text(words(_reasons(played, choice, fixed))), end="\n\n")
    for seat in sorted({choice.seat for choice in everything}):
        own = [choice for choice in everything if choice.seat == seat]
        costs = [choice.cost for choice in own if choice.mistake]
        screen.print(
            words(
                Message(
                    "cli-mistakes",
                    name=seating.name(seat),
                    mistakes=len(costs),
                    choices=len(own),
                    cost=sum(costs),
                )
            )
        )
    screen.print(words(Message("cli-cost-explained")), style="dim")
