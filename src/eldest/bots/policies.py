"""Which policy a game has.

A family has one of two parts. "model" has `WEIGHTS`, a `Weights` for each of its files, and
`model_for(deal, network_of)`. "policy" has `policy_for(deal)`, a hand-written heuristic.
"""

from functools import partial

from eldest.bots.heuristics.trick import TrickPolicy
from eldest.bots.model.weights import load
from eldest.bots.policy import Policy
from eldest.engine.deal import Deal
from eldest.engine.trick_deal import TrickDeal


def heuristic_for(deal: Deal) -> Policy:
    """A game from another package gets the general one for tricks, or else moves at random."""
    if own := deal.setup.game.part("policy"):
        policy: Policy = own.policy_for(deal)
        return policy
    return TrickPolicy(deal) if isinstance(deal, TrickDeal) else Policy(deal)


def best_for(deal: Deal) -> Policy:
    """The trained model, or the heuristic where there is none."""
    game = deal.setup.game
    if own := game.part("model"):
        trained: Policy = own.model_for(deal, partial(load, game))
        return trained
    return heuristic_for(deal)
