"""Pedro and Cinch: bid for trumps, and catch the counters among them."""

from eldest.engine.family import Family
from eldest.games.pedro import cinch, sancho

FAMILY = Family(
    __name__,
    (*sancho.GAMES, *cinch.GAMES),
    offers=("counter", "facts", "model", "sheet"),
)
