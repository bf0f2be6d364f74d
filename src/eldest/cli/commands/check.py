"""`eldest check`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from eldest.cli.language import message_in, words
from eldest.cli.output import console, one_line, print_json
from eldest.cli.parameters import Json
from eldest.engine import registry
from eldest.engine.errors import BadRecord
from eldest.messages import Message, sentences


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
        raise BadRecord(
            Message("cli-in-file", file=str(file), reason=message_in(verdict["fault"], "message"))
        )


def _print_score(verdict: dict[str, Any]) -> None:
    from eldest.cli.scores import Seating

    setup = registry.find(verdict["game"]).setup(verdict["players"], verdict["options"])
    seating, screen = Seating(setup, verdict["names"]), console()
    screen.soft_wrap = True
    heading = [words(setup.game.title_message), verdict["title"], verdict["date"]]
    screen.print(" · ".join(one_line(part) for part in heading if part), style="bold")
    for result in verdict["results"]:
        screen.print(
            "\n" + words(Message("cli-dealt-by", deal=result["number"], name=seating.name(result["dealer"])))
        )
        for line in seating.result(result):
            screen.print(line)
        screen.print("  " + words(Message("cli-score")) + "  " + seating.score_line(result["scores"]))
    if deal := verdict["in_progress"]:
        screen.print(
            "\n" + words(Message("cli-unfinished", deal=deal["number"], name=seating.name(deal["dealer"])))
        )
        for line in seating.result(deal) if deal["items"] else ():
            screen.print(line)
        screen.print(
            "  " + words(Message("cli-next-move", move=deal["moves"] + 1, name=seating.name(deal["turn"])))
        )
    end = seating.ending(verdict["winners"], "cli-wins") if verdict["over"] else Message("cli-not-over")
    screen.print("\n" + words(sentences(Message("cli-all-legal"), end)))
    screen.print(seating.score_line(verdict["scores"]), style="bold")
