"""The heuristic for the Auction Manilles: what a hand can take alone, and whether the widow is worth its price."""

from typing import Final, final

from mypy_extensions import i64

from eldest.bots.heuristics.appraisal import GOAL, LONG_SHOT, MEAN, Appraisal, plausibility
from eldest.bots.heuristics.outlook import real
from eldest.bots.policy import NO_MOVE
from eldest.engine.bits import first
from eldest.engine.moves import BID, PASS, TRUMP, Moves, number_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.auction import ALL, BIDDING, Auction
from eldest.engine.phases.discard import DISCARDING
from eldest.engine.phases.trumps import NAMING, NameTrumps
from eldest.engine.ranking import NO_TRUMP
from eldest.engine.rng import Rng
from eldest.engine.trick_deal import PLAYING
from eldest.games.manille.alone import DECLARE, DRAW, EXCHANGE, KEEP, ExchangeOrKeep, FirstToDeclare
from eldest.games.manille.head_policy import HeadPolicy

# An appraisal's stance is how many cards the hand will draw, or this for the whole of the third version's widow.
WHOLE_WIDOW: Final = 5

_SAFE: Final = 0.22
"""The most risk that a casual player takes with a bid."""
_BLUR: Final = 3.0


class AuctionManillePolicy(HeadPolicy):
    def __init__(self, deal: PhasedDeal, version: int) -> None:
        super().__init__(deal, ("bidder", "defender"))
        self.auction: Final = deal
        self.bids: Final = deal.the(Auction)
        self.nameable: Final = deal.the(NameTrumps).choices(deal)
        self.widow: Final[i64] = len(deal.pack.deck) - deal.players * deal.hand_size
        self.appraisal: Final = Appraisal(deal, f"manille-{deal.players}", [version], True)

    def call(self) -> i64:
        """A move in the auction, or what to do about the widow."""
        raise NotImplementedError

    def list_calls(self, out: Moves) -> None:
        raise NotImplementedError

    def bid_likelihood(self, move: i64) -> float:
        raise NotImplementedError

    def hold(self, stance: i64) -> None:
        self.appraisal.hold(self.tricks.hands[self.auction.turn], self.auction.turn, stance)

    def aim(self) -> i64:
        return MEAN

    @final
    def appraise(self, stance: i64) -> i64:
        self.hold(stance)
        return self.appraisal.best(self.nameable, self.aim())

    def rule(self, rng: Rng) -> i64:
        phase = self.auction.decision
        if phase is PLAYING or phase is DISCARDING:
            return NO_MOVE
        return TRUMP + self.appraise(0) if phase is NAMING else self.call()

    def options(self, out: Moves) -> None:
        deal = self.auction
        if deal.decision is PLAYING or deal.decision is DISCARDING:
            super().options(out)
        elif deal.decision is NAMING:
            self.hold(0)
            self.appraisal.list_trumps(self.nameable, 2.0 * _BLUR, out)
        else:
            self.list_calls(out)

    def likelihood(self, move: i64, rng: Rng) -> float:
        deal = self.auction
        if deal.decision is BIDDING:
            return self.bid_likelihood(move)
        if deal.decision is not NAMING:
            return super().likelihood(move, rng)
        self.hold(0)
        return self.appraisal.naming_likelihood(self.nameable, number_of(move), _BLUR)

    def role(self) -> i64:
        return 0 if self.auction.turn == self.auction.bidder else 1

    def look(self) -> None:
        super().look()
        if self.auction.decision is DISCARDING:
            self.suppose_trumps(self.appraise(0))

    def dead(self) -> i64:
        """The bidder knows what he has discarded."""
        deal = self.auction
        seen: i64 = 0
        if deal.turn == deal.bidder and deal.stock_size() < self.widow:
            for slot in range(deal.turn * deal.hand_size, (deal.turn + 1) * deal.hand_size):
                seen |= 1 << deal.deck[slot]
            for slot in range(deal.players * deal.hand_size, deal.drawn):
                seen |= 1 << deal.deck[slot]
        return seen


@final
class DeclaringPolicy(AuctionManillePolicy):
    def __init__(self, deal: PhasedDeal) -> None:
        super().__init__(deal, 0)
        self.declaring: Final = deal
        self.tariff: Final = deal.the(FirstToDeclare).scoring
        # The odds in favour, from -1 to 1, that make a hand worth declaring.
        self.odds = max(self.constant("odds", 0.1, 0.08), 0.04)
        self._odds = 0.0

    def bid_safely(self) -> None:
        self.odds = 1.0 - 3.0 * _SAFE

    def aim(self) -> i64:
        return GOAL

    def _best_draw(self) -> i64:
        """The draw with the most to gain. `_odds` is left at the best odds that any draw gives."""
        top = -1e18
        best: i64 = 0
        self._odds = -1.0
        for cards in range(self.widow + 1):
            self.appraise(cards)
            odds = 2.0 * self.appraisal.goal_chance() - 1.0
            gain = odds * float(self.tariff.stake(cards))
            self._odds = max(self._odds, odds)
            if gain > top:
                best, top = cards, gain
        return best

    def call(self) -> i64:
        cards = self._best_draw()
        if self.declaring.decision is not BIDDING:
            return DRAW + cards
        return DECLARE if self._odds > self.odds else PASS

    def list_calls(self, out: Moves) -> None:
        self._best_draw()
        if self.declaring.decision is not BIDDING or -0.25 < self._odds < 0.75:
            self.declaring.legal(out)

    def bid_likelihood(self, move: i64) -> float:
        self._best_draw()
        case = (self._odds - self.odds) / 0.15
        return plausibility(-case if move == PASS else case)


@final
class BiddingPolicy(AuctionManillePolicy):
    def __init__(self, deal: PhasedDeal) -> None:
        widow = deal.find(ExchangeOrKeep)
        super().__init__(deal, 2 if widow else 1)
        self.face_up: Final[i64] = widow.face_up if widow else 0
        self.doubles: Final = deal.setup.flag("doubles")
        # The risks of failing at which it stops bidding, and at which it opens. The bid is the prize, so it jumps.
        self.nerve = min(self.constant("nerve", 0.45, 0.05), 0.55)
        self.opening = min(self.constant("opening", 0.15, 0.04), self.nerve)
        self.stake = float(self.bids.top) / 2.0

    def _shown(self) -> i64:
        deck = self.auction.deck
        cards: i64 = 0
        for slot in range(len(deck) - self.face_up, len(deck)):
            cards |= 1 << deck[slot]
        return cards

    def hold(self, stance: i64) -> None:
        super().hold(stance)
        if stance == WHOLE_WIDOW:
            self.appraisal.cards |= self._shown()
        if self.auction.bid == ALL:
            self.appraisal.place = 0

    def aim(self) -> i64:
        return GOAL if self.auction.bid == ALL else MEAN

    def _appraise_for_bid(self) -> None:
        self.appraise(WHOLE_WIDOW if self.face_up else 0)

    def _chance(self) -> float:
        bid = self.auction.bid
        return self.appraisal.goal_chance() if bid == ALL else self.appraisal.chance(bid)

    def _top_cards(self) -> i64:
        """The cards of the hand that nothing unplayed in their own suit can beat."""
        tricks, ranking = self.tricks, self.tricks.ranking
        hand = tricks.hands[self.auction.turn]
        others, masters = ~(hand | tricks.gone), hand
        while hand:
            card = first(hand)
            hand &= hand - 1
            if others & ranking.above[card] & ranking.members[ranking.suit[card]]:
                masters ^= 1 << card
        return masters

    def _cannot_lose(self) -> bool:
        """With the lead, and no trumps."""
        return self._top_cards() == self.tricks.hands[self.auction.turn]

    def _chance_of_all(self) -> float:
        """It leaves the forecast as it would be with the lead."""
        if self._cannot_lose():
            return 1.0
        if self.appraisal.goal_chance() < 0.03:
            return 0.0
        self.appraisal.place = 0
        self.appraisal.judge(self.appraisal.trump)
        return self.appraisal.goal_chance()

    def _deficit(self) -> i64:
        """In the last deal, the least bid that would win the match."""
        deal = self.auction
        gap: i64 = 0
        if deal.number >= deal.length:
            for seat in range(deal.players):
                if seat != deal.turn:
                    gap = max(gap, deal.scores[seat] - deal.scores[deal.turn] + 1)
        return gap

    def rule(self, rng: Rng) -> i64:
        deal, ranking = self.auction, self.tricks.ranking
        if deal.bid != ALL or deal.turn != deal.bidder or deal.decision is DISCARDING or self.tricks.size:
            return super().rule(rng)
        if deal.decision is not PLAYING:
            if not self._cannot_lose():
                return super().rule(rng)
            return TRUMP + NO_TRUMP if deal.decision is NAMING else KEEP
        # Every trick is needed: draw trumps from the top, then cash the masters.
        hand, masters = self.tricks.hands[deal.turn], self._top_cards()
        if hand & ranking.trumps:
            return ranking.highest(hand & ranking.trumps)
        return ranking.highest(masters if masters else hand)

    def bid_safely(self) -> None:
        self.nerve, self.opening = _SAFE, min(self.opening, _SAFE / 2.0)

    def call(self) -> i64:
        deal, appraisal = self.auction, self.appraisal
        if deal.decision is not BIDDING:
            self.appraise(0)
            kept = (2.0 * self._chance() - 1.0) * (2.0 if self.doubles else 1.0)
            self.appraise(WHOLE_WIDOW)
            return KEEP if kept > 2.0 * self._chance() - 1.0 else EXCHANGE
        self._appraise_for_bid()
        top, limit = self.bids.top, appraisal.bid_at(self.nerve)
        bid = max(self.bids.least_bid(deal), min(appraisal.bid_at(self.opening), top))
        if bid == self.bids.least_bid(deal) and bid < min(limit, top):
            bid += (min(limit, top) - bid + 1) // 3  # Creeping up by ones would be tedious.
        if bid < self._deficit() <= min(appraisal.bid_at(LONG_SHOT), top):
            return BID + self._deficit()
        gain = 0.0 if bid > min(limit, top) else real(bid) * max(2.0 * appraisal.chance(bid) - 1.0, 0.0)
        if (2.0 * self._chance_of_all() - 1.0) * real(top) * (2.0 if self.doubles else 1.0) > gain:
            return BID + ALL
        return PASS if bid > min(limit, top) else BID + bid

    def list_calls(self, out: Moves) -> None:
        deal, appraisal = self.auction, self.appraisal
        if deal.decision is not BIDDING:
            deal.legal(out)
            return
        out.add(PASS)
        self._appraise_for_bid()
        most = min(appraisal.bid_at(LONG_SHOT), self.bids.top)
        for risk in (0.0, 0.1, 0.2, 0.35):
            bid = max(appraisal.bid_at(risk), self.bids.least_bid(deal))
            if bid <= most and not out.has(BID + bid):
                out.add(BID + bid)
        if self._chance_of_all() > 0.35:
            out.add(BID + ALL)

    def bid_likelihood(self, move: i64) -> float:
        self._appraise_for_bid()
        if move == BID + ALL:
            return plausibility((self._chance_of_all() - 0.5) / 0.12)
        return self.appraisal.bid_likelihood(self.auction, self.bids, move, self.opening, self.nerve, _BLUR)

    def dead(self) -> i64:
        """Or the face-up cards, if the widow was left."""
        left = self.face_up > 0 and self.auction.stock_size() > 0
        return self._shown() if left else super().dead()

    def listen(self) -> None:
        """No defender can hold a card that lay face up."""
        deal = self.auction
        if self.face_up:
            for seat in range(deal.players):
                if seat != deal.bidder:
                    self.outlook.denied[seat] |= self._shown()
