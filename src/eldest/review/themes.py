"""What kind of decision a position asks for. Puzzles are sorted by it, and so are a player's mistakes."""

from typing import Literal

from eldest.engine.rng import Rng
from eldest.engine.trick_deal import TrickDeal
from eldest.engine.view import View

Theme = Literal["bid", "discard", "lead", "counter", "follow", "ending", "meld"]

_ENDING = 3
"""Cards in hand."""


def theme_of(view: View) -> Theme:
    verbs = {move.verb for move in view.legal}
    if "play" not in verbs:
        return "meld" if verbs & {"meld", "take", "show"} else "discard" if "discard" in verbs else "bid"
    if len(view.hand) <= _ENDING:
        return "ending"
    if not view.facts.get("trick"):
        return "lead"
    rules = view.setup.new_deal()
    view.sampler().sample(rules, Rng(0))
    at_stake = isinstance(rules, TrickDeal) and any(
        move.card and rules.value(move.card.code) for move in view.legal
    )
    return "counter" if at_stake else "follow"
