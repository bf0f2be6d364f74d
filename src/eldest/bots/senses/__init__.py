"""Each family's card sense."""

from collections.abc import Callable
from typing import Any

from eldest.bots.senses.auction_manille import BiddingSense, DeclaringSense
from eldest.bots.senses.base import Sense
from eldest.bots.senses.butifarra import ButifarraSense
from eldest.bots.senses.don import DonSense
from eldest.bots.senses.manille import ManilleSense
from eldest.bots.senses.oh_hell import OhHellSense
from eldest.bots.senses.ottocento import OttocentoSense
from eldest.bots.senses.pan import PanSense
from eldest.bots.senses.parlee import ParleeSense
from eldest.bots.senses.peneech import PeneechSense
from eldest.bots.senses.pitch import CinchSense, PedroSense
from eldest.bots.senses.tarot import ScartoSense
from eldest.bots.senses.trick import TrickSense
from eldest.engine.deal import Deal
from eldest.engine.trick_deal import TrickDeal
from eldest.games.don.rules import Don
from eldest.games.manille.auction import Bidding, Declaring
from eldest.games.manille.butifarra import Butifarra
from eldest.games.manille.muette import Manille
from eldest.games.manille.parlee import Parlee
from eldest.games.oh_hell.rules import OhHell
from eldest.games.panguingue.deal import Panguingue
from eldest.games.pedro.cinch import CinchFamily
from eldest.games.pedro.sancho import SanchoPedro
from eldest.games.peneech.rules import Peneech
from eldest.games.tarot.ottocento import Ottocento
from eldest.games.tarot.scarto import Scarto

# By the class of the rules. A game with no entry gets its nearest ancestor's.
SENSES: dict[type[Deal], Callable[[Any], Sense]] = {
    Deal: Sense,
    TrickDeal: TrickSense,
    Panguingue: PanSense,
    SanchoPedro: PedroSense,
    CinchFamily: CinchSense,
    Manille: ManilleSense,
    Parlee: ParleeSense,
    Declaring: DeclaringSense,
    Bidding: BiddingSense,
    Butifarra: ButifarraSense,
    Don: DonSense,
    OhHell: OhHellSense,
    Peneech: PeneechSense,
    Scarto: ScartoSense,
    Ottocento: OttocentoSense,
}


def sense_for(deal: Deal) -> Sense:
    return next(SENSES[rules] for rules in type(deal).__mro__ if rules in SENSES)(deal)
