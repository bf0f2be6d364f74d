"""The bots on offer, and what a worker process runs to get a move from one."""

from collections.abc import Mapping
from functools import cache
from secrets import randbits
from typing import Any

import eldest
from eldest import EldestError, View, bots
from eldest.server.refusals import Invalid
from eldest.server.settings import NAME_LENGTH, CannotServe

BUILT_IN = {
    "strong": "Thinks ahead, as a league player would.",
    "casual": "Plays at once, with ordinary card sense.",
    "random": "Plays any legal move.",
}


def on_offer(hosts_bots: Mapping[str, str]) -> dict[str, str]:
    return BUILT_IN | dict.fromkeys(hosts_bots, "Offered by this server's host.")


def require_on_offer(name: str, hosts_bots: Mapping[str, str]) -> None:
    if name not in BUILT_IN and name not in hosts_bots:
        raise Invalid(f"There is no bot called {name!r} here. Choose from {', '.join(on_offer(hosts_bots))}.")


def check_hosts_bots(hosts_bots: Mapping[str, str]) -> None:
    """Make each once, so that a mistake shows at the start and not in mid-match."""
    for name, spec in hosts_bots.items():
        if name == "human" or not name.isprintable() or not 0 < len(name) <= NAME_LENGTH:
            raise CannotServe(f"A bot needs a name of up to {NAME_LENGTH} letters, not {name!r}.")
        try:
            bots.from_spec(spec, 0)
        except EldestError as error:
            raise CannotServe(f"Cannot offer the bot {name!r}: {error}") from None


@cache
def _hosts_bot(spec: str) -> Any:
    """Kept, since making one may mean loading a model."""
    return bots.from_spec(spec, randbits(63))


def warm_up() -> None:
    """Start a worker and load the bots into it, so that the first move is as quick as the rest."""
    eldest.bot("strong")


def choose(view: View, name: str, spec: str | None, seed: int | None, seconds: float) -> str:
    if spec is not None:
        bot = _hosts_bot(spec)
    elif name == "strong":
        bot = eldest.bot(name, seed=seed, seconds=seconds)
    else:
        bot = eldest.bot(name, seed=seed)
    move = str(bot.choose(view))
    # Checked on a sample, since the forms of a move are the engine's to know and a view cannot play.
    return move if move in map(str, view.legal_moves()) else str(view.sample(seed=0).check(move))
