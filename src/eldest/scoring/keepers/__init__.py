"""A keeper for each family of games: what it asks about a deal, and how it puts that to the game."""

from typing import Any

from eldest.engine.deal import Deal
from eldest.engine.history import Start
from eldest.games.don.rules import Don
from eldest.games.manille.auction import AuctionManille
from eldest.games.manille.butifarra import Butifarra
from eldest.games.manille.muette import Manille
from eldest.games.oh_hell.rules import OhHell
from eldest.games.panguingue.deal import Panguingue
from eldest.games.pedro.cinch import CinchFamily
from eldest.games.pedro.sancho import PedroSancho, SanchoPedro
from eldest.games.peneech.rules import Peneech
from eldest.games.tarot.ottocento import Ottocento
from eldest.games.tarot.scarto import Scarto
from eldest.scoring.heading import Heading
from eldest.scoring.keepers import ottocento, pan, pegging, pitch, totals
from eldest.scoring.keepers.base import Keeper, Plain

_KEEPERS: dict[type[Deal], type[Keeper[Any]]] = {
    Don: pegging.DonKeeper,
    Peneech: pegging.PeneechKeeper,
    SanchoPedro: pitch.SanchoKeeper,
    PedroSancho: pitch.PitchKeeper,
    CinchFamily: pitch.CinchKeeper,
    Manille: totals.ManilleKeeper,
    AuctionManille: totals.AuctionKeeper,
    Butifarra: totals.ButifarraKeeper,
    Scarto: totals.ScartoKeeper,
    OhHell: totals.OhHellKeeper,
    Ottocento: ottocento.OttocentoKeeper,
    Panguingue: pan.PanKeeper,
    Deal: Plain,
}


def keeper_for(heading: Heading, start: Start) -> Keeper[Any]:
    family = next(kind for kind in type(heading.setup.blank).__mro__ if kind in _KEEPERS)
    return _KEEPERS[family](heading, start)
