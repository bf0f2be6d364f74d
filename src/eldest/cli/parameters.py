"""The arguments and options that several commands share."""

from typing import Annotated

import typer

from eldest.engine import registry
from eldest.engine.errors import BadOption, quoted
from eldest.engine.options import Value
from eldest.messages import Message

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A game, as `eldest games` lists them.")]
Players = Annotated[int | None, typer.Option("--players", metavar="N", help="How many play.")]
Seed = Annotated[int | None, typer.Option("--seed", metavar="S", help="The same seed gives the same deals.")]
HouseRules = Annotated[
    list[str] | None,
    typer.Option("--option", "-o", metavar="KEY=VALUE", help="A house rule. May be given several times."),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Jobs = Annotated[
    int | None, typer.Option("--jobs", metavar="J", help="How many processes. One for each core by default.")
]
Scheduler = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Use the Dask cluster at this address.")
]


def options_of(game: str, pairs: list[str] | None) -> dict[str, Value]:
    """The options that `-o KEY=VALUE` gave."""
    entry = registry.find(game)
    options: dict[str, Value] = {}
    for pair in pairs or ():
        key, equals, text = pair.partition("=")
        option = entry.option(key.strip().lower().replace("-", "_"))
        if not equals:
            example = f"{option.name}={str(option.default).lower()}"
            raise BadOption(Message("cli-option-form", example=example, typed=quoted(pair)))
        options[option.name] = option.from_text(text)
    return options
