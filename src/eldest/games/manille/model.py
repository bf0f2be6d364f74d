"""Which trained model each game of the Manille family has, by the phases that it has."""

from typing import Final

from eldest.bots import customs
from eldest.bots.model.policy import ModelPolicy
from eldest.bots.model.weights import NetworkOf, Weights
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.auction import Auction
from eldest.engine.phases.doubling import Doubling
from eldest.games.manille.alone_model import AloneModel
from eldest.games.manille.pairs_model import PairsModel
from eldest.games.manille.talk import TalkAndPlay
from eldest.games.manille.talk_model import TalkModel

BUTIFARRA: Final = Weights("butifarra", 2.0, (*[("butifarra", {})] * 4, ("butifarra", {"style": "western"})))
SMALLER_PACKS: Final = Weights(
    "manille",
    2.0,
    (
        *[("manille", {"scoring": "excess"})] * 2,
        ("manille-parlee", {"scoring": "excess"}),
        ("manillen", {}),
        ("manillen", {"delegate": True}),
        ("malilla", {}),
    ),
    parent="butifarra",
)
ALONE: Final = Weights(
    "auction",
    2.0,
    (
        *[(f"auction-manille-{version}", {}) for version in (2, 1, 3) * 3],
        *[(f"auction-manille-{version}", {"players": n}) for version in (1, 2, 3) for n in range(3, 8)],
        ("auction-manille-3", {"doubles": True}),
    ),
    depth=0,
    parent="manille",
    calls=0.8,
)
WEIGHTS: Final = (BUTIFARRA, SMALLER_PACKS, ALONE)

CUSTOMS: Final = (
    customs.return_partners_lead,
    customs.load_partners_trick,
    customs.draw_trumps,
    customs.discard_first_from_weakness,
)


def model_for(deal: PhasedDeal, network_of: NetworkOf) -> ModelPolicy:
    setup = deal.setup
    if deal.find(Auction):
        return AloneModel(deal, network_of(ALONE))
    if style := setup.word("style"):
        return PairsModel(deal, network_of(BUTIFARRA), int(style == "western"))
    variant = 4 + int(setup.flag("delegate")) if deal.find(Doubling) else 2 + int(deal.hand_size == 10)
    return (TalkModel if deal.find(TalkAndPlay) else PairsModel)(deal, network_of(SMALLER_PACKS), variant)
