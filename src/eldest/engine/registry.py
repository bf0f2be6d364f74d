"""The catalogue: the built-in games, and those that other packages add by an entry point."""

import warnings
from functools import cache

from eldest.engine.cards import fold
from eldest.engine.errors import BadOption, quote, suggest
from eldest.engine.game import Game

ENTRY_POINTS = "eldest.games"

_games: dict[str, Game] = {}
_spellings: dict[str, Game] = {}


def _key(name: str) -> str:
    return "".join(letter for letter in fold(name[:80]) if letter.isalnum())


def register(game: Game) -> None:
    if _games.setdefault(game.name, game) is not game:
        raise BadOption(f"There is already a game called {game.name!r}.")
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
        raise BadOption(
            f"There is no game called {quote(name)}.{suggest(name, _games)} The games are: {', '.join(_games)}."
        )
    return _spellings[key]
