"""Games as numbers for learners: a fixed action space with masks, and an observation of a fixed shape."""

from eldest.engine import registry
from eldest.extras import needs_extra

with needs_extra("data"):
    from eldest.learning.batches import Batch, Seen
    from eldest.learning.numbers import Encoding, encoding_of
    from eldest.learning.policy import PolicyBot

__all__ = ["Batch", "Encoding", "PolicyBot", "Seen", "batch", "encoding"]


def encoding(game: str, players: int | None = None, **options: bool | int | str) -> Encoding:
    """The actions and the observation for a game with these players and options."""
    return encoding_of(registry.find(game).setup(players, options))


def batch(
    game: str,
    size: int = 256,
    seed: int | None = None,
    players: int | None = None,
    **options: bool | int | str,
) -> Batch:
    """`size` deals of a game, stepped together in compiled code."""
    return Batch(registry.find(game).setup(players, options), size, seed)
