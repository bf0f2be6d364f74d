"""Which heuristic each game of the Manille family has, by the phases that it has."""

from eldest.bots.policy import Policy
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.auction import RoundAndRound
from eldest.engine.phases.doubling import Doubling
from eldest.games.manille.alone import FirstToDeclare
from eldest.games.manille.alone_policy import BiddingPolicy, DeclaringPolicy
from eldest.games.manille.doubling_policy import ButifarraPolicy
from eldest.games.manille.head_policy import ManillePolicy
from eldest.games.manille.talk import TalkAndPlay
from eldest.games.manille.talk_policy import ParleePolicy

INHERITS = {"manillen": "butifarra", "malilla": "manille"}


def policy_for(deal: PhasedDeal) -> Policy:
    if deal.find(Doubling):
        return ButifarraPolicy(deal)
    if deal.find(FirstToDeclare):
        return DeclaringPolicy(deal)
    if deal.find(RoundAndRound):
        return BiddingPolicy(deal)
    return ParleePolicy(deal) if deal.find(TalkAndPlay) else ManillePolicy(deal)
