"""Which card sense each tarot has."""

from eldest.bots.senses.base import Sense
from eldest.engine.phased_deal import PhasedDeal
from eldest.games.tarot.declaring import DeclareAndPlay
from eldest.games.tarot.ottocento_policy import OttocentoSense
from eldest.games.tarot.scarto_policy import ScartoSense


def policy_for(deal: PhasedDeal) -> Sense:
    return OttocentoSense(deal) if deal.find(DeclareAndPlay) else ScartoSense(deal)
