"""The catalogue: the built-in games, and those that other packages add by an entry point."""

import warnings
from functools import cache

from eldest.engine.cards import fold
from eldest.engine.errors import BadOption, quoted, suggestion
from eldest.engine.game import Game
from eldest.messages import Listing, Message, sentences

ENTRY_POINTS = "eldest.games"

_games: dict[str, Game] = {}
_spellings: dict[str, Game] = {}


def _key(name: str) -> str:
    return "".join(letter for letter in fold(name[:80]) if letter.isalnum())


def register(game: Game) -> None:
    if _games.setdefault(game.name, game) is not game:
        raise BadOption(Message("game-name-taken", name=repr(game.name)))
    for name in (game.name, game.title, *game.aliases):
        _spellings.setdefault(_key(name), game)


@cache
def _load_plugins() -> None:
    from importlib.metadata import entry_points  # Slow to import, and built-in games do not need it.

    for entry in entry_points(group=ENTRY_POINTS):
        try:
            register(entry.load())
        except Exception as error:  # One broken package must not take the other games with it.
            warnings.warn(f"The game {entry.name!r} ({entry.value}) did not load: {error}", stacklevel=2)


def games() -> tuple[Game, ...]:
    _load_plugins()
    return tuple(_games.values())


def find(name: object) -> Game:
    """The game with this name, title or alias, in any case and spacing."""
    key = _key(name) if isinstance(name, str) else ""
    if key not in _spellings:
        _load_plugins()
    if key not in _spellings:
        known = Message("game-games", games=Listing(_games, ", "))
        raise BadOption(
            sentences(Message("game-unknown", name=quoted(name)), suggestion(name, _games), known)
        )
    return _spellings[key]
