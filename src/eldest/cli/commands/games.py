"""`eldest games`."""

import eldest
from eldest.cli.language import words
from eldest.cli.output import console, print_json
from eldest.cli.parameters import Json
from eldest.messages import Message


def command(json: Json = False) -> None:
    """List the games."""
    if json:
        print_json([game.to_dict() for game in eldest.catalog()])
        return
    from rich.table import Table

    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column(words(Message("cli-game")), style="bold", no_wrap=True)
    table.add_column(words(Message("cli-players")), no_wrap=True)
    table.add_column(words(Message("cli-about")))
    for game in eldest.catalog():
        table.add_row(game.name, words(game.players_message), words(game.summary_message))
    screen = console()
    screen.print(table)
    screen.print("\n" + words(Message("cli-learn-one")), style="dim")
