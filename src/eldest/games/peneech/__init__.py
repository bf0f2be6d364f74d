"""Peneech, which has no living relatives."""

from eldest.engine.family import Family
from eldest.games.peneech import rules

FAMILY = Family(
    __name__,
    rules.GAMES,
    offers=("model", "sheet"),
)
