"""How the Pedro family scores: every counter is a trump, and a bidder who falls short is set back."""

from typing import Final, final

from mypy_extensions import i64

from eldest.engine.bits import only
from eldest.engine.counters import TrumpCounters
from eldest.engine.outcome import Outcome, Scoring
from eldest.engine.scorecard import NOBODY, Scorecard
from eldest.messages import Message

_MADE: Final = Message("pedro-made", bid=0)
_SET_BACK: Final = Message("pedro-set-back", bid=0, took=0)
_OUT_FIRST: Final = Message("pedro-out-first")
_POINTS_TAKEN: Final = Message("pedro-points-taken")
_FAILED: Final = Message("pedro-bid-failed", bid=0, took=0)
_DIFFERENCE: Final = Message("pedro-difference", more=0, fewer=0)
_SLAM: Final = Message("pedro-slam")
_BIDDER_GOES_OUT: Final = Message("pedro-bidder-goes-out")
_BOTH_PAST: Final = Message("pedro-both-past-the-target")


class PedroScoring(Scoring):
    def __init__(self, counters: TrumpCounters, least: int, most: int) -> None:
        super().__init__(least, most)
        self.counters: Final = counters

    @final
    def set_back(self, outcome: Outcome, card: Scorecard, loss: i64) -> i64:
        """If the bid has failed, take `loss` from the bidder's side and return that side."""
        side = card.side(outcome.bidder)
        if outcome.points[side] >= outcome.bid:
            card.note(side, outcome.points[side], _MADE, 0, outcome.bid)
            return NOBODY
        card.score(side, -loss, _SET_BACK, 0, outcome.bid, outcome.points[side])
        return side

    @final
    def count(self, outcome: Outcome, card: Scorecard, capture: i64, scores: bool) -> None:
        """Score a counter, or only list it."""
        side, counter = outcome.takers[capture], outcome.counters[capture]
        points = self.counters.points[counter]
        if card.log is None:
            card.scores[side] += points * i64(scores)
            return
        name = self.counters.messages[counter]
        if scores:
            card.score(side, points, name, only(outcome.cards[capture]))
        else:
            card.note(side, points, name, only(outcome.cards[capture]))


@final
class SetBack(PedroScoring):
    """Each side scores its counters, one by one, and the first to reach the target wins.

    A failed bidder loses his bid, or with `loses_take` the points that he took.
    """

    def __init__(self, counters: TrumpCounters, loses_take: bool = False, bidder_first: bool = False) -> None:
        super().__init__(counters, -counters.total, counters.total)
        self.loses_take: Final = loses_take
        self.bidder_first: Final = bidder_first

    def score(self, outcome: Outcome, card: Scorecard) -> None:
        bidders = card.side(outcome.bidder)
        failed = self.set_back(outcome, card, outcome.points[bidders] if self.loses_take else outcome.bid)
        first = bidders if self.bidder_first else NOBODY
        for capture in range(outcome.captures):
            if outcome.takers[capture] == first:
                self._count_towards_going_out(outcome, card, capture, failed)
        for capture in range(outcome.captures):
            if outcome.takers[capture] != first:
                self._count_towards_going_out(outcome, card, capture, failed)

    def _count_towards_going_out(self, outcome: Outcome, card: Scorecard, capture: i64, failed: i64) -> None:
        side = outcome.takers[capture]
        self.count(outcome, card, capture, side != failed)
        if side != failed and not card.winners and card.goes_out(side):
            card.note(side, 0, _OUT_FIRST, only(outcome.cards[capture]))


@final
class ByDifference(PedroScoring):
    """For two sides. If the bid is made, the side that took more scores the difference."""

    def __init__(self, counters: TrumpCounters) -> None:
        super().__init__(counters, 0, 2 * counters.total)

    def score(self, outcome: Outcome, card: Scorecard) -> None:
        if card.log is not None:
            for capture in range(outcome.captures):
                self.count(outcome, card, capture, False)
        bidders = card.side(outcome.bidder)
        ours, theirs = outcome.points[bidders], outcome.points[1 - bidders]
        if ours < outcome.bid:
            card.score(1 - bidders, theirs, _POINTS_TAKEN)
            card.score(1 - bidders, outcome.bid, _FAILED, 0, outcome.bid, ours)
        else:
            more, fewer = max(ours, theirs), min(ours, theirs)
            card.note(bidders, ours, _MADE, 0, outcome.bid)
            card.score(bidders if ours >= theirs else 1 - bidders, more - fewer, _DIFFERENCE, 0, more, fewer)


class WholeDeal(PedroScoring):
    """For two sides. Each scores what it took, a failed bidder loses his bid, and only then can anyone go out."""

    def __init__(self, counters: TrumpCounters, slam: bool = False) -> None:
        super().__init__(counters, -counters.total, counters.total * (2 if slam else 1))
        self.slam: Final = slam

    def score(self, outcome: Outcome, card: Scorecard) -> None:
        failed = self.set_back(outcome, card, outcome.bid)
        for capture in range(outcome.captures):
            self.count(outcome, card, capture, outcome.takers[capture] != failed)
        bidders = card.side(outcome.bidder)
        if self.slam and outcome.bid == self.counters.total and failed == NOBODY:
            card.double(bidders, _SLAM)
        self.go_out(card, bidders, failed == NOBODY)

    def go_out(self, card: Scorecard, bidders: i64, made: bool) -> None:
        raise NotImplementedError


@final
class BidderGoesOut(WholeDeal):
    """A bid that is made wins if both sides began within the least bid of the target. Otherwise two past it play on."""

    def __init__(self, counters: TrumpCounters, least_bid: int, slam: bool) -> None:
        super().__init__(counters, slam)
        self.least_bid: Final[i64] = least_bid

    def go_out(self, card: Scorecard, bidders: i64, made: bool) -> None:
        if made and min(card.scores_before[0], card.scores_before[1]) >= card.target - self.least_bid:
            card.note(bidders, 0, _BIDDER_GOES_OUT)
            card.award(bidders)
        elif min(card.scores[0], card.scores[1]) >= card.target:
            card.note(bidders, 0, _BOTH_PAST)
            card.play_on()


@final
class BidderWinsARace(WholeDeal):
    """If both sides reach the target in one deal, the bidder's wins."""

    def go_out(self, card: Scorecard, bidders: i64, made: bool) -> None:
        if min(card.scores[0], card.scores[1]) >= card.target:
            card.note(bidders, 0, _BIDDER_GOES_OUT)
            card.award(bidders)
