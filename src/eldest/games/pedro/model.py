"""Which trained model each game of the Pedro family has, and the customs of its partners."""

from typing import Final

from eldest.bots import customs
from eldest.bots.model.weights import NetworkOf, Weights
from eldest.engine.bits import places
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.auction import Auction
from eldest.engine.phases.discard import DiscardAndDraw
from eldest.engine.phases.trumps import NameTrumps
from eldest.games.pedro.cinch import COUNTERS
from eldest.games.pedro.discards import HAND, BidderTakesPacket
from eldest.games.pedro.pitch_model import PitchModel
from eldest.games.pedro.play import LowToHolder, OnlyTrumps
from eldest.games.pedro.score import ByDifference, WholeDeal

CINCH: Final = Weights("cinch", 1.5, (("cinch", {}),), depth=0)
RELATIVES: Final = Weights(
    "pidro",
    1.5,
    (
        *[("louisiana-pedro", {}), ("pidro", {})] * 3,
        ("louisiana-pedro", {"following": "follow"}),
        ("louisiana-pedro", {"following": "free"}),
    ),
    depth=0,
    parent="cinch",
)
OTHER_CINCHES: Final = Weights(
    "blind",
    1.5,
    (
        *[("blind-cinch", {}), ("widow-cinch", {})] * 4,
        ("cinch", {"teams": False}),
        ("cinch", {"teams": False, "low": "holder"}),
        ("cinch", {"low": "holder"}),
        ("cinch", {"scoring": "set_back"}),
        ("blind-cinch", {"teams": True}),
        ("blind-cinch", {"teams": True, "scoring": "set_back"}),
        ("widow-cinch", {"teams": True}),
    ),
    depth=0,
    parent="cinch",
    calls=0.4,
)
_SANCHOS: Final = ("sancho-pedro", "dom-pedro", "snoozer", "pedro-sancho")
SANCHO: Final = Weights(
    "sancho",
    1.5,
    (
        *[(game, {}) for game in _SANCHOS * 4],
        *[(game, {"players": n}) for game in _SANCHOS[:3] for n in (2, 3, 5, 7)],
        *[(game, {"teams": True}) for game in _SANCHOS],
        ("sancho-pedro", {"players": 6, "hand_size": 8}),
        ("sancho-pedro", {"players": 2, "hand_size": 18}),
        ("dom-pedro", {"hand_size": 9}),
        ("snoozer", {"dom": False, "hand_size": 12}),
        ("snoozer", {"dom": False, "players": 6}),
        ("pedro-sancho", {"set_back": "bid"}),
        ("pedro-sancho", {"players": 6}),
        ("pedro-sancho", {"players": 5, "set_back": "bid", "full_deal": True}),
        ("pedro-sancho", {"full_deal": True}),
    ),
    depth=0,
    parent="blind",
    calls=0.6,
)
WEIGHTS: Final = (CINCH, RELATIVES, OTHER_CINCHES, SANCHO)

_FOLLOWING: Final = ("follow_or_trump", "follow", "free")
_PEDRO: Final = 5


def cinch_the_trick(deal: PhasedDeal) -> int:
    """Third to play, put on a trump above the Fives, so that the last player cannot win the trick with one."""
    tricks, ranking = deal.tricks, deal.tricks.ranking
    pedros = [card for card in places(customs.unseen(deal, deal.trump)) if ranking.value[card] == _PEDRO]
    if tricks.size != 2 or not any(tricks.would_win(card) for card in pedros):
        return 0
    return ranking.above[ranking.highest(ranking.trumps & sum([1 << card for card in pedros]))]


CUSTOMS: Final = (customs.load_partners_trick, customs.draw_trumps, cinch_the_trick)


def _sancho_variant(deal: PhasedDeal) -> int:
    """The game, and then whether it has pairs or more cards than usual."""
    setup, top = deal.setup, deal.the(Auction).top
    game = 3 + int(setup.word("set_back") == "bid") if deal.find(NameTrumps) else (top > 18) + (top > 21)
    return game + 5 * int(deal.sides < deal.players) + 10 * int(deal.hand_size > HAND)


def model_for(deal: PhasedDeal, network_of: NetworkOf) -> PitchModel:
    if deal.counters is not COUNTERS:
        return PitchModel(deal, network_of(SANCHO), _sancho_variant(deal))
    if isinstance(deal.scoring, WholeDeal):
        only_trumps = isinstance(deal.play, OnlyTrumps)
        variant = 4 if only_trumps else 1 + _FOLLOWING.index(deal.setup.word("following"))
        return PitchModel(deal, network_of(RELATIVES), variant)
    game = 0 if deal.find(DiscardAndDraw) else 1 if deal.find(BidderTakesPacket) else 2
    scoring = 0 if isinstance(deal.scoring, ByDifference) else 1 + int(deal.sides == deal.players)
    usual = not (game or scoring or isinstance(deal.play, LowToHolder))
    return PitchModel(deal, network_of(CINCH if usual else OTHER_CINCHES), 3 * game + scoring)
