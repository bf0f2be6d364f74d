"""Manille and its relatives: a player must beat an opponent's card if he can."""

from eldest.engine.family import Family
from eldest.games.manille import auction, butifarra, malilla, manillen, muette

FAMILY = Family(
    __name__,
    (*muette.GAMES, *auction.GAMES, *butifarra.GAMES, *manillen.GAMES, *malilla.GAMES),
    offers=("actions", "counter", "facts", "hints", "model", "penalties", "sheet"),
)
