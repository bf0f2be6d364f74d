"""Manille and its relatives: a player must beat an opponent's card if he can."""

from eldest.engine.family import Family
from eldest.games.manille import auction, butifarra, malilla, manillen, muette

FAMILY = Family(
    __name__,
<<<<<<< HEAD
    (*muette.GAMES, *auction.GAMES, *butifarra.GAMES, *manillen.GAMES, *malilla.GAMES),
    offers=("facts", "policy", "actions", "sheet", "counter"),
=======
    (*muette.GAMES, *parlee.GAMES, *auction.GAMES, *butifarra.GAMES),
    offers=("actions", "sheet", "counter"),
>>>>>>> 633f868 (Give each family its score sheet and counter, and mend the sheet's faults)
)
