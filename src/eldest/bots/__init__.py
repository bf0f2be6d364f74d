"""The bots. Each is given a `View` and nothing else."""

from typing import Protocol

from eldest.bots.players import CasualBot, RandomBot
from eldest.engine.errors import BadOption, quote, suggest
from eldest.engine.moves import Move
from eldest.engine.view import View

NAMES = ("random", "casual", "strong")


class Bot(Protocol):
    def choose(self, view: View) -> Move: ...


def make(name: str, seed: int | None, iterations: int | None = None, seconds: float | None = None) -> Bot:
    if name not in NAMES:
        raise BadOption(f"There is no bot called {quote(name)}.{suggest(name, NAMES)} The bots are: {NAMES}.")
    return RandomBot(seed) if name == "random" else CasualBot(seed)
