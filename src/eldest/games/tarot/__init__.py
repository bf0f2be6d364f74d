"""The Italian tarots."""

from eldest.engine.family import Family
from eldest.games.tarot import ottocento, scarto

FAMILY = Family(
    __name__,
    (*scarto.GAMES, *ottocento.GAMES),
    offers=("counter", "facts", "figures", "hints", "model", "prospects", "routes", "sheet", "terminal"),
)
