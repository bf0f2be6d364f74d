import pytest

import eldest

QUICK = ("manille", "cinch", "peneech")


def every_game(name=str):
    """A case for each game, named by `name`. All but a few are slow."""
    games = [game.name for game in eldest.catalog()]
    return [pytest.param(name(game), marks=[] if game in QUICK else [pytest.mark.slow]) for game in games]
