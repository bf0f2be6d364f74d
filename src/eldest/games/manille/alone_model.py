"""The trained model in the Auction Manilles, where one player takes on the rest."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from eldest.bots.model import inputs
from eldest.bots.model.network import Network
from eldest.bots.model.policy import ModelPolicy
from eldest.bots.policy import NO_MOVE, Policy
from eldest.engine.bits import ZERO, count, first, rest
from eldest.engine.deal import NOBODY
from eldest.engine.moves import BID, DISCARD, PASS, TRUMP, Moves, number_of, verb_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.auction import ALL, BIDDING, Auction
from eldest.engine.phases.trumps import NAMING
from eldest.engine.ranking import NO_TRUMP
from eldest.engine.trick_deal import PLAYING, UNDECIDED
from eldest.games.manille.alone import DECLARE, EXCHANGE, EXCHANGING, KEEP, ByTariff, ExchangeOrKeep
from eldest.games.manille.sensible import sensible_cards

_OPENING: Final = 15
_STRIDE: Final = 3
_USUAL_BID: Final = 35
_MAKING: Final = 7.0
"""What making a bid is worth, in points before `stakes`."""
_NEAR: Final = 3.0
"""In training, a bid that is made or lost by about so many points counts as partly luck."""


@final
class AloneModel(ModelPolicy):
    def __init__(self, deal: PhasedDeal, network: Network) -> None:
        scoring, widow = deal.scoring, deal.find(ExchangeOrKeep)
        self.tariff: Final = scoring if isinstance(scoring, ByTariff) else None
        self.doubles: Final = deal.setup.flag("doubles")
        version = 0 if self.tariff else 2 + int(self.doubles) if widow else 1
        super().__init__(deal, network, 5 * version + deal.players - 3)
        self.game: Final = deal
        self.auction: Final = deal.the(Auction)
        self.face_up: Final[i64] = widow.face_up if widow else 0
        self.in_play = self.reach = self.calls.top_bid = self.auction.top
        self.calls.crowd, self.calls.declining = deal.players - 3, KEEP
        self.stake = float(self.auction.top) / 2.0

    # The widow.

    def _shown(self) -> i64:
        deck = self.game.deck
        cards: i64 = 0
        for slot in range(len(deck) - self.face_up, len(deck)):
            cards |= 1 << deck[slot]
        return cards

    def _exchanged(self) -> i64:
        return self.game.drawn - self.game.players * self.game.hand_size

    def begin(self) -> None:
        super().begin()
        self.calls.offered = self._shown()

    def copy_from(self, other: Policy) -> None:
        super().copy_from(other)
        decision = self.game.decision
        self.calls.offered = self._shown() if decision is BIDDING or decision is EXCHANGING else ZERO

    def apply(self, move: i64) -> None:
        deal, memory = self.game, self.memory
        if verb_of(move) == DISCARD:
            memory.bury(deal.turn, number_of(move))
        while deal.decision is EXCHANGING and self.calls.offered:
            if move == EXCHANGE:
                memory.show(deal.turn, first(self.calls.offered))
            else:
                memory.strike(first(self.calls.offered))
            self.calls.offered = rest(self.calls.offered)
        super().apply(move)
        memory.bid = deal.bid

    # What is at stake.

    def stakes(self) -> float:
        deal, known = self.game, self.game.trump != UNDECIDED
        if self.tariff is not None:
            prize = self.tariff.stake(self._exchanged() if known else ZERO) * deal.players
        else:
            prize = min(deal.bid, self.auction.top) if known else ZERO + _USUAL_BID
            if self.doubles and known:
                prize <<= i64(deal.bid == ALL) + i64(not self._exchanged())
        shared_by = deal.players - 1 if known and deal.turn != deal.bidder else ZERO + 1
        return float(prize) / (_MAKING * float(shared_by))

    def lesson(self, side: i64) -> float:
        deal = self.game
        if deal.bidder == NOBODY or deal.bid == ALL:
            return self.margin(side)
        gap = float(deal.captured(deal.bidder) - deal.bid) + 0.5
        return self.margin(side) * abs(gap) / sqrt(gap * gap + _NEAR * _NEAR)

    # Moves.

    def _losers(self) -> i64:
        """The cards of the hand that something unplayed in their own suit can beat."""
        ranking, hand = self.tricks.ranking, self.game.own_cards()
        others, losers = ~(hand | self.tricks.gone), ZERO
        while hand:
            card, hand = first(hand), rest(hand)
            if others & ranking.above[card] & ranking.members[ranking.suit[card]]:
                losers |= 1 << card
        return losers

    def _sure_tricks(self) -> i64:
        """The masters, and the cards of the longest suit beyond three."""
        hand, longest = self.game.own_cards(), ZERO
        for suit in range(4):
            longest = max(longest, count(hand & self.tricks.ranking.members[suit]))
        return min(count(hand & ~self._losers()) + max(longest - 3, 0), self.game.hand_size)

    def rule(self) -> i64:
        """A hand of masters bids every trick. Whoever needs them all draws trumps from the top, and then cashes."""
        deal, ranking = self.game, self.tricks.ranking
        if deal.decision is BIDDING:
            return BID + ALL if self.tariff is None and not self._losers() else ZERO + NO_MOVE
        if deal.bid != ALL or deal.turn != deal.bidder or self.tricks.size:
            return NO_MOVE
        hand, losers = deal.own_cards(), self._losers()
        if deal.decision is PLAYING:
            return ranking.highest(hand & ranking.trumps or hand & ~losers or hand)
        if losers:
            return NO_MOVE
        return (
            TRUMP + NO_TRUMP
            if deal.decision is NAMING
            else KEEP
            if deal.decision is EXCHANGING
            else ZERO + NO_MOVE
        )

    def options(self, out: Moves) -> None:
        deal = self.game
        if deal.decision is PLAYING:
            self.list_cards(sensible_cards(deal), out)
        elif deal.decision is not BIDDING:
            deal.legal(out)
        elif self.tariff is not None:
            out.add(PASS)
            out.add(DECLARE)
        else:
            out.add(PASS)
            self._list_bids(out)

    def _list_bids(self, out: Moves) -> None:
        """The bid is the prize, and the others may all pass, so it starts at over half of what looks sure."""
        deal, top, sure = self.game, self.auction.top, self._sure_tricks()
        is_rubbish = not sure and 2 * self.tricks.ranking.total(deal.own_cards()) < deal.hand_size
        if is_rubbish and deal.bidder != NOBODY and not self.calls.offered:
            return
        bid = max(max(self.auction.least_bid(deal), _OPENING), 11 * top * sure // (20 * deal.hand_size))
        while bid <= top:
            out.add(BID + bid)
            bid += _STRIDE
        if 3 * count(self._losers()) <= deal.hand_size + 1:
            out.add(BID + ALL)

    # Inputs.

    def describe_position(self) -> None:
        """How the bid stands, beside the points that are still to be won."""
        deal, tricks, out = self.game, self.tricks, self.description
        bidder_waits = (deal.bidder - deal.turn) % deal.players <= self.plays.later
        role = i64(deal.turn == deal.bidder) + 2 * i64(bidder_waits)
        out.add(inputs.OWN + 8 * (role + 4 * i64(deal.bid == ALL)) + self.plays.later)
        left = self.in_play - tricks.ranking.total(tricks.gone) - tricks.finished
        share = 7 * (deal.bid - self.counted(deal.bidder)) // max(left, 1) + 1
        out.add(inputs.OWN + 64 + 8 * role + min(max(share, 0), 7))

    def describe_call(self, move: i64) -> None:
        deal = self.game
        if deal.decision is BIDDING:
            still_in = deal.players - count(self.auction.passed)
            kind = ZERO if move == PASS else 1 + min((number_of(move) - deal.bid) // 4, 6)
            self.description.add(inputs.CALL_OWN + 8 * still_in + kind)
