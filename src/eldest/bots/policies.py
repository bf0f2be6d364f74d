"""Which policy a game has.

A family's part "model" has `WEIGHTS`, a `Weights` for each of its models, and `model_for(deal, network_of)`.
"""

from functools import partial

from eldest.bots.heuristics.trick import TrickPolicy
from eldest.bots.model.weights import load
from eldest.bots.policy import Policy
from eldest.engine.deal import Deal
from eldest.engine.trick_deal import TrickDeal


def heuristic_for(deal: Deal) -> Policy:
    """The general one for tricks, or else moves at random."""
    return TrickPolicy(deal) if isinstance(deal, TrickDeal) else Policy(deal)


def best_for(deal: Deal) -> Policy:
    """The trained model or, in a game from another package, the heuristic."""
    family = deal.setup.game.home
    if family and (own := family.part("model")):
        trained: Policy = own.model_for(deal, partial(load, family))
        return trained
    return heuristic_for(deal)
