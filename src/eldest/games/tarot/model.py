"""Which trained model each tarot has."""

from typing import Final

from eldest.bots.model.policy import ModelPolicy
from eldest.bots.model.weights import NetworkOf, Weights
from eldest.engine.phased_deal import PhasedDeal
from eldest.games.tarot.declaring import DeclareAndPlay
from eldest.games.tarot.ottocento_model import OttocentoModel
from eldest.games.tarot.scarto_model import ScartoModel

OTTOCENTO: Final = Weights("ottocento", 20.0, (("ottocento", {}),), calls=0.1)
SCARTO: Final = Weights("scarto", 1.5, (("scarto", {}),), parent="ottocento", calls=0.1)
WEIGHTS: Final = (OTTOCENTO, SCARTO)


def model_for(deal: PhasedDeal, network_of: NetworkOf) -> ModelPolicy:
    if deal.find(DeclareAndPlay):
        return OttocentoModel(deal, network_of(OTTOCENTO))
    return ScartoModel(deal, network_of(SCARTO))
