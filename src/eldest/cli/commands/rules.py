"""`eldest rules`."""

from eldest.cli import parameters as shared
from eldest.cli.language import spoken
from eldest.cli.output import print_markdown


def command(game: shared.GameName, players: shared.Players = None, option: shared.HouseRules = None) -> None:
    """Print a game's rules."""
    from eldest.rulebook import markdown

    print_markdown(markdown(game, players, shared.options_of(game, option), spoken()))
