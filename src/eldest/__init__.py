"""Eldest: traditional card games to play, learn, score and study.

The names here, and those that the manual gives, are the public API. Every other module may change.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from eldest import games as _games
from eldest.engine import bits as _bits
from eldest.engine import registry as _registry
from eldest.engine.cards import Card
from eldest.engine.errors import BadOption, BadRecord, EldestError, IllegalMove
from eldest.engine.game import Game
from eldest.engine.match import Match
from eldest.engine.match import new_match as _new_match
from eldest.engine.moves import Move
from eldest.engine.options import Option
from eldest.engine.results import Item, Result
from eldest.engine.view import View

if TYPE_CHECKING:
    from eldest.bots import Bot

__all__ = [
    "COMPILED",
    "BadOption",
    "BadRecord",
    "Card",
    "EldestError",
    "Game",
    "IllegalMove",
    "Item",
    "Match",
    "Move",
    "Option",
    "Result",
    "View",
    "bot",
    "catalog",
    "load",
    "new",
]
__version__ = "0.1.0"

COMPILED = not _bits.__file__.endswith(".py")
"""Whether the engine is compiled. As plain Python it plays the same games, far more slowly."""

for _game in _games.GAMES:
    _registry.register(_game)


def catalog() -> tuple[Game, ...]:
    """One entry for each game."""
    return _registry.games()


def new(
    game: str,
    players: int | None = None,
    *,
    seed: int | None = None,
    scores: Iterable[int] | None = None,
    **options: bool | int | str,
) -> Match:
    """Start a match, from `scores` if given. Without a seed, the deals come from the system's entropy."""
    return _new_match(_registry.find(game).setup(players, options), seed, scores)


def load(text: str | bytes, seed: int | None = None) -> Match:
    """The match in a record, ready to go on. `seed` is for the deals to come."""
    from eldest.records import read_record

    return read_record(text, seed)


def bot(
    name: str, *, seed: int | None = None, iterations: int | None = None, seconds: float | None = None
) -> "Bot":
    """A bot: `random`, `casual` or `strong`, which thinks for so many `iterations` or `seconds` a move."""
    from eldest.bots import make

    return make(name, seed, iterations, seconds)
