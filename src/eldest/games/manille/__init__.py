"""Manille and its relatives: a player must beat an opponent's card if he can."""

from eldest.engine.family import Family
from eldest.games.manille import auction, butifarra, muette, parlee

FAMILY = Family(
    __name__,
    (*muette.GAMES, *parlee.GAMES, *auction.GAMES, *butifarra.GAMES),
    offers=("actions",),
)
