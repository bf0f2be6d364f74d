"""The casual bot bids only what it is fairly sure to make."""

from eldest.bots.policy import Policy
from eldest.engine.deal import NOBODY
from eldest.engine.moves import BID, PASS, number_of, verb_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.auction import ALL, BIDDING, Auction
from eldest.engine.rng import Rng
from eldest.engine.sampler import Sampler

_TRIES = 14
_FAILURES = 1
"""A bid is safe if it fails in no more of the tries."""


def made_safe(move: int, policy: Policy, sampler: Sampler, rng: Rng) -> int:
    """A bid that is too bold is lowered, or becomes a pass. Any other move stays. The policy's position is lost."""
    deal = policy.deal
    if verb_of(move) != BID or number_of(move) == ALL or not isinstance(deal, PhasedDeal):
        return move
    auction = deal.find(Auction)
    if auction is None or not auction.may_pass(deal) or _must_stop_the_bidder(deal):
        return move
    least, takes = auction.least_bid(deal), list[int]()
    for _ in range(_TRIES):
        takes.append(_take(move, policy, deal, sampler, rng))
        if sum(take < least for take in takes) > _FAILURES:
            return PASS
    return min(move, BID + sorted(takes)[_FAILURES])


def _must_stop_the_bidder(deal: PhasedDeal) -> bool:
    if deal.bidder == NOBODY or deal.side(deal.bidder) == deal.side(deal.turn):
        return False
    return 0 < deal.target <= deal.scores[deal.side(deal.bidder)] + deal.bid


def _take(bid: int, policy: Policy, deal: PhasedDeal, sampler: Sampler, rng: Rng) -> int:
    """The points that the bidder's side takes in one deal that fits the view, if the others pass."""
    policy.sample(sampler, rng)
    side = deal.side(deal.turn)
    policy.apply(bid)
    while deal.decision is BIDDING:
        policy.apply(PASS)
    policy.play_out(rng)
    return deal.captured(side)
