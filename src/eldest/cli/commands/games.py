"""`eldest games`."""

import eldest
from eldest.cli.output import console, print_json
from eldest.cli.parameters import Json


def command(json: Json = False) -> None:
    """List the games."""
    if json:
        print_json([game.to_dict() for game in eldest.catalog()])
        return
    from rich.table import Table

    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column("Game", style="bold", no_wrap=True)
    table.add_column("Players", no_wrap=True)
    table.add_column("About")
    for game in eldest.catalog():
        table.add_row(game.name, game.players_text, game.summary)
    screen = console()
    screen.print(table)
    screen.print("\nLearn one with `eldest rules GAME`, and play it with `eldest play GAME`.", style="dim")
