"""`eldest check`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from eldest.cli.output import console, one_line, print_json
from eldest.cli.parameters import Json
from eldest.engine import registry
from eldest.engine.errors import BadRecord


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record, or - for standard input.")],
    json: Json = False,
) -> None:
    """Replay a record: its score, or its first fault."""
    from eldest.cli.files import read_bytes
    from eldest.records import check

    verdict = check(read_bytes(file))
    if json:
        print_json(verdict)
    elif verdict["ok"]:
        _print_score(verdict)
    if not verdict["ok"]:
        raise BadRecord(f"{file}: {verdict['fault']['message']}")


def _print_score(verdict: dict[str, Any]) -> None:
    from eldest.cli.scores import Company

    setup = registry.find(verdict["game"]).setup(verdict["players"], verdict["options"])
    company, screen = Company(setup, verdict["names"]), console()
    screen.soft_wrap = True
    heading = [setup.game.title, verdict["title"], verdict["date"]]
    screen.print(" · ".join(one_line(part) for part in heading if part), style="bold")
    for result in verdict["results"]:
        screen.print(f"\nDeal {result['number']}, dealt by {company.name(result['dealer'])}")
        for line in company.result(result):
            screen.print(line)
        screen.print(f"  Score  {company.score_line(result['scores'])}")
    if deal := verdict["in_progress"]:
        screen.print(f"\nDeal {deal['number']}, dealt by {company.name(deal['dealer'])}, is unfinished.")
        for line in company.result(deal) if deal["items"] else ():
            screen.print(line)
        screen.print(f"  Move {deal['moves'] + 1} is for {company.name(deal['turn'])}.")
    end = f"{company.does(verdict['winners'], 'win')}." if verdict["over"] else "The match is not over."
    screen.print(f"\nEvery move is legal. {end}")
    screen.print(company.score_line(verdict["scores"]), style="bold")
