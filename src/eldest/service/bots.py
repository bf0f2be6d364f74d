"""The bots on offer, and how to get a move from one."""

from collections.abc import Mapping
from functools import cache
from secrets import randbits
from typing import Any

import eldest
from eldest import View, bots
from eldest.messages import Message
from eldest.review.daily import steady_move
from eldest.service.refusals import Invalid

BUILT_IN = {
    "strong": Message("service-bot-strong"),
    "casual": Message("service-bot-casual"),
    "random": Message("service-bot-random"),
}


def on_offer(hosts_bots: Mapping[str, str]) -> dict[str, Message]:
    return BUILT_IN | dict.fromkeys(hosts_bots, Message("service-bot-of-host"))


def require_on_offer(name: str, hosts_bots: Mapping[str, str]) -> None:
    if name not in BUILT_IN and name not in hosts_bots:
        raise Invalid(Message("service-no-such-bot", name=name, bots=", ".join(on_offer(hosts_bots))))


@cache
def _hosts_bot(spec: str) -> Any:
    """Kept, since making one may mean loading a model."""
    return bots.from_spec(spec, randbits(63))


def warm_up() -> None:
    """Start a worker and load the bots into it, so that the first move is as quick as the rest."""
    eldest.bot("strong")


def choose_steadily(view: View, name: str, seconds: float) -> str:
    """However long it takes, so that every device gets the same reply."""
    return steady_move(view, name)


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
