"""The card sense that all games share. A family's own is its "policy" part, which has `policy_for(deal)`."""

from eldest.bots.senses.base import Sense
from eldest.bots.senses.trick import TrickSense
from eldest.engine.deal import Deal
from eldest.engine.trick_deal import TrickDeal


def sense_for(deal: Deal) -> Sense:
    if own := deal.setup.game.part("policy"):
        sense: Sense = own.policy_for(deal)
        return sense
    return TrickSense(deal) if isinstance(deal, TrickDeal) else Sense(deal)
