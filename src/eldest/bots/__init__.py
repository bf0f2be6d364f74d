"""The bots. Each is given a `View` and nothing else."""

import importlib
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from eldest.bots.players import CasualBot, InstinctBot, RandomBot
from eldest.bots.strong import Estimate, StrongBot
from eldest.engine.errors import BadOption, listing, quote, suggest
from eldest.engine.moves import Move
from eldest.engine.view import View

__all__ = ["NAMES", "Bot", "Estimate", "StrongBot", "from_spec", "make"]

NAMES = ("random", "casual", "instinct", "strong")
_SETTINGS = ("iterations", "seconds")


class Bot(Protocol):
    def choose(self, view: View) -> Move: ...


_WITHOUT_SEARCH: dict[str, Callable[[int | None], Bot]] = {
    "random": RandomBot,
    "casual": CasualBot,
    "instinct": InstinctBot,
}


def make(name: str, seed: int | None, iterations: object = None, seconds: object = None) -> Bot:
    known = name.strip().lower() if isinstance(name, str) else ""
    if known not in NAMES:
        hint = suggest(name, NAMES)
        raise BadOption(f"There is no bot called {quote(name)}.{hint} The bots are {listing(NAMES)}.")
    # Checked for every bot, so that one call can make any of them.
    strong = StrongBot(seed, iterations, seconds)
    return strong if known == "strong" else _WITHOUT_SEARCH[known](seed)


def from_spec(spec: str, seed: int | None = None) -> Bot:
    """The bot that `casual`, `strong:iterations=500`, `strong:seconds=0.1` or `module:factory` names.

    The last form imports and runs the named code, so a spec must never come from a stranger.
    """
    name, colon, rest = (part.strip() for part in spec.partition(":"))
    if not colon:
        return make(name, seed)
    if name.lower() not in NAMES and "=" not in rest:
        return _from_factory(name, rest, seed)
    make(name, seed)
    if name.lower() != "strong":
        raise BadOption(f"The {name.lower()} bot has no settings, so write {name.lower()!r} alone.")
    settings: dict[str, object] = {}
    for setting in rest.split(","):
        key, _, text = (part.strip() for part in setting.partition("="))
        if key not in _SETTINGS or key in settings:
            raise BadOption(
                f"The strong bot cannot take {quote(setting)}.{'' if key in settings else suggest(key, _SETTINGS)} "
                "Write strong:iterations=500 or strong:seconds=0.1."
            )
        settings[key] = text
        with suppress(ValueError):
            settings[key] = int(text) if key == "iterations" else float(text)
    return make(name, seed, **settings)


def _from_factory(module: str, factory: str, seed: int | None) -> Bot:
    spec = quote(f"{module}:{factory}")
    if not all(part.isidentifier() for part in f"{module}.{factory}".split(".")) or module.endswith(".py"):
        raise BadOption(f"{spec} does not name a bot. For `make` in the file mybot.py, write mybot:make.")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))  # Last, so that no file there can stand in for a library.
    try:
        found = importlib.import_module(module)
    except Exception as error:
        raise BadOption(f"The bot {spec} could not be imported: {type(error).__name__}: {error}") from error
    for part in factory.split("."):
        if not hasattr(found, part):
            raise BadOption(f"There is no {quote(part)} in {module}.{suggest(part, dir(found))}")
        found = getattr(found, part)
    try:
        bot: Bot = found(seed=seed)  # type: ignore[operator]
    except Exception as error:
        raise BadOption(f"{spec} failed when called with seed=: {type(error).__name__}: {error}") from error
    if not callable(getattr(bot, "choose", None)):
        raise BadOption(f"{spec} returned {quote(bot)}, which has no choose(view) method.")
    return bot
