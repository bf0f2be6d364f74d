"""Don and Phat: counters are pegged trick by trick."""

from eldest.engine.family import Family
from eldest.games.don import rules

FAMILY = Family(
    __name__,
    rules.GAMES,
    offers=("counter", "facts", "hints", "model", "penalties", "sheet"),
)
