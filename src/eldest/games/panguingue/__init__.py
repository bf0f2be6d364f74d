"""Panguingue: a rummy for many players and many packs, in which some melds collect chips at once.

`melds` says what a meld is and what it is worth, `finder` lists the tables that a hand can make,
`wording` reads and explains them, `chips` makes the payments, and `deal` runs the turns. The bots play by `model`,
which sees what `holdings` describes, and search by `playouts`.
"""

from eldest.engine.family import Family
from eldest.games.panguingue import rules

FAMILY = Family(
    __name__,
    rules.GAMES,
    offers=("actions", "counter", "facts", "figures", "hints", "model", "routes", "sheet", "terminal"),
)
