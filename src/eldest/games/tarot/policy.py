"""Which heuristic each tarot has."""

from eldest.bots.policy import Policy
from eldest.engine.phased_deal import PhasedDeal
from eldest.games.tarot.declaring import DeclareAndPlay
from eldest.games.tarot.ottocento_policy import OttocentoPolicy
from eldest.games.tarot.scarto_policy import ScartoPolicy


def policy_for(deal: PhasedDeal) -> Policy:
    return OttocentoPolicy(deal) if deal.find(DeclareAndPlay) else ScartoPolicy(deal)
