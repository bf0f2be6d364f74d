"""Games as numbers for learners: a fixed action space with masks, and an observation of a fixed shape."""

from eldest.engine import registry
from eldest.extras import needs_extra

with needs_extra("data"):
    from eldest.learning.numbers import Encoding, encoding_of
    from eldest.learning.policy import PolicyBot

__all__ = ["Encoding", "PolicyBot", "encoding"]


def encoding(game: str, players: int | None = None, **options: bool | int | str) -> Encoding:
    """The actions and the observation for a game with these players and options."""
    return encoding_of(registry.find(game).setup(players, options))
