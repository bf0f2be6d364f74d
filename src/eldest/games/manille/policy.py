"""Which card sense each game of the Manille family has, by the phases that it has."""

from eldest.bots.senses.base import Sense
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.auction import RoundAndRound
from eldest.engine.phases.doubling import Doubling
from eldest.games.manille.alone import FirstToDeclare
from eldest.games.manille.alone_policy import BiddingSense, DeclaringSense
from eldest.games.manille.doubling_policy import ButifarraSense
from eldest.games.manille.head_policy import ManilleSense
from eldest.games.manille.talk import TalkAndPlay
from eldest.games.manille.talk_policy import ParleeSense

INHERITS = {"manillen": "butifarra", "malilla": "manille"}


def policy_for(deal: PhasedDeal) -> Sense:
    if deal.find(Doubling):
        return ButifarraSense(deal)
    if deal.find(FirstToDeclare):
        return DeclaringSense(deal)
    if deal.find(RoundAndRound):
        return BiddingSense(deal)
    return ParleeSense(deal) if deal.find(TalkAndPlay) else ManilleSense(deal)
