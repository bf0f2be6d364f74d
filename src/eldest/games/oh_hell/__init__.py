"""Oh Hell, the yardstick that other engines have too."""

from eldest.engine.family import Family
from eldest.games.oh_hell import rules

FAMILY = Family(
    __name__,
    rules.GAMES,
    offers=("facts", "hints", "model", "sheet"),
)
