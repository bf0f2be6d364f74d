"""The heuristic for Pedro and Cinch: bid on one suit, bring the big counters home, and hunt the others'."""

from typing import Final, final

from mypy_extensions import i64

from eldest.bots.heuristics.appraisal import LONG_SHOT, Appraisal
from eldest.bots.heuristics.outlook import real
from eldest.bots.heuristics.trick import OWN_FEATURE, TrickPolicy
from eldest.bots.policy import NO_MOVE
from eldest.engine.bits import first, has
from eldest.engine.deal import NOBODY
from eldest.engine.moves import BID, PASS, PLAY, TRUMP, Moves, number_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.auction import BIDDING, Auction
from eldest.engine.phases.discard import DISCARDING, DiscardAndDraw
from eldest.engine.phases.trumps import ANY_SUIT, NAMING, NameTrumps, suits_held
from eldest.engine.ranking import NO_SUIT, Ranking
from eldest.engine.rng import Rng
from eldest.engine.trick_deal import PLAYING, UNDECIDED
from eldest.games.pedro.cinch import COUNTERS
from eldest.games.pedro.discards import HAND, BidderTakesPacket
from eldest.games.pedro.play import FOLD, TRUMPING, LowToHolder
from eldest.games.pedro.sensible import JOKER, discard, discard_likelihood, sensible_cards

INHERITS: Final = {"louisiana-pedro": "cinch", "pidro": "cinch"}

# The French pack's codes run from the Two up, suit by suit.
TWO: Final = 0
ACE: Final = 12

FEATURES: Final = {
    "lets_home": -3.0,  # Unseen counters that would win the trick, for an opponent who has yet to play.
    "invites": 3.0,  # The chance of winning, times the counters that a partner might then give.
    "lets_give": -2.0,  # Unseen counters that an opponent might give to his partner's trick.
    "hunts": 2.0,  # The chance of winning a trump lead, times the unseen counters below it.
    "catcher": -1.0,  # The unseen counters that this trump could catch later.
    "feeds_bidder": -2.0,  # The card's points, if it leaves the bidder's side winning.
    "protects": 0.0,  # It is a trump that ranks above a better counter in the hand.
    "bares": -2.0,  # The points of a last trump that it leaves alone in the hand.
}
LETS_HOME: Final = OWN_FEATURE
INVITES: Final = OWN_FEATURE + 1
LETS_GIVE: Final = OWN_FEATURE + 2
HUNTS: Final = OWN_FEATURE + 3
CATCHER: Final = OWN_FEATURE + 4
FEEDS_BIDDER: Final = OWN_FEATURE + 5
PROTECTS: Final = OWN_FEATURE + 6
BARES: Final = OWN_FEATURE + 7

# The most risk that a casual player takes. Where bids start high, less would leave most deals to the dealer.
_SAFE: Final = 0.18
_SAFE_OVER_A_LEAST_BID: Final = 0.3
_DESPERATE: Final = 0.7
"""The risk worth taking to stop a bidder who is about to go out."""


class PitchPolicy(TrickPolicy):
    def __init__(self, deal: PhasedDeal, appraisal: Appraisal, all_dealt: bool) -> None:
        super().__init__(deal, ("bidder", "defender"), FEATURES)
        self.pitch: Final = deal
        self.auction: Final = deal.the(Auction)
        self.appraisal: Final = appraisal
        # Whether every trump is in somebody's hand.
        self.all_dealt: Final = all_dealt
        self.draws: Final = deal.find(DiscardAndDraw) is not None
        # The risks of failing at which it stops bidding, and at which it bids to shut the later players out.
        self.nerve = min(self.constant("nerve", 0.45, 0.05), 0.55)
        self.opening = min(self.constant("opening", 0.3, 0.05), self.nerve, 0.45)
        self.blur: Final = float(self.auction.top) / 12.0
        # Among the players still to play who may have trumps.
        self._foe_waits = False
        self._friend_waits = False
        self._winners_partner_waits = False

    # The auction.

    def bid_safely(self) -> None:
        self.nerve = _SAFE if self.auction.least == 1 else _SAFE_OVER_A_LEAST_BID
        self.opening = min(self.opening, _SAFE / 2.0)

    @final
    def appraise(self) -> i64:
        """The best trumps for the seat to move."""
        deal = self.pitch
        self.appraisal.hold(self.tricks.hands[deal.turn], deal.turn)
        return self.appraisal.best(self.choices())

    def choices(self) -> i64:
        return ANY_SUIT

    @final
    def _partner_has_the_bid(self) -> bool:
        deal = self.pitch
        return deal.bidder != NOBODY and deal.side(deal.bidder) == deal.side(deal.turn)

    @final
    def _bid(self) -> i64:
        deal, appraisal = self.pitch, self.appraisal
        least, top = self.auction.least_bid(deal), self.auction.top
        if not self.auction.may_pass(deal):
            return BID + least
        self.appraise()
        if self._partner_has_the_bid():
            # Only a hand that is safe well above his bid has cause to take it from him.
            limit = appraisal.bid_at(min(self.nerve, 0.25)) - top // 7
        elif deal.bidder != NOBODY and deal.scores[deal.side(deal.bidder)] + deal.bid >= deal.target:
            limit = appraisal.bid_at(_DESPERATE)
        else:
            limit = appraisal.bid_at(self.nerve)
        if least > min(limit, top):
            return PASS
        return BID + (
            least if deal.turn == deal.dealer else max(least, min(appraisal.bid_at(self.opening), top))
        )

    @final
    def _list_bids(self, out: Moves) -> None:
        deal, ruled = self.pitch, self._bid()
        out.add(ruled)
        if not self.auction.may_pass(deal) or (ruled == PASS and self._partner_has_the_bid()):
            return
        if ruled != PASS:
            out.add(PASS)
        least = self.auction.least_bid(deal)
        most = min(self.appraisal.bid_at(LONG_SHOT), least if deal.turn == deal.dealer else self.auction.top)
        for risk in (0.0, 0.2, 0.35, 0.5):
            bid = max(self.appraisal.bid_at(risk), least)
            if bid <= min(most, self.auction.top) and not out.has(BID + bid):
                out.add(BID + bid)

    @final
    def discard(self) -> i64:
        return discard(self.pitch, self.draws)

    def rule(self, rng: Rng) -> i64:
        phase = self.pitch.decision
        if phase is PLAYING:
            return NO_MOVE
        if phase is TRUMPING:
            return NO_MOVE if self.pitch.playable() else FOLD
        if phase is BIDDING:
            return self._bid()
        return TRUMP + self.appraise() if phase is NAMING else self.discard()

    def options(self, out: Moves) -> None:
        deal = self.pitch
        if deal.decision is BIDDING:
            self._list_bids(out)
        elif deal.decision is DISCARDING:
            out.add(self.discard())
        elif deal.decision is NAMING:
            self.appraise()
            self.appraisal.list_trumps(self.choices(), self.blur, out)
        elif deal.decision is TRUMPING:
            deal.legal(out)
        elif deal.trump == UNDECIDED:
            suit = self.tricks.ranking.members[self.appraise()]
            self.tricks.list_moves(deal.turn, self.tricks.hands[deal.turn] & suit, PLAY, out)
        else:
            self.tricks.list_moves(deal.turn, sensible_cards(deal), PLAY, out)

    def likelihood(self, move: i64, rng: Rng) -> float:
        deal, ranking = self.pitch, self.tricks.ranking
        if deal.decision is DISCARDING:
            return discard_likelihood(deal, self.draws, move)
        if deal.decision is TRUMPING and move == FOLD:
            return 1.0
        if deal.trump != UNDECIDED:
            return super().likelihood(move, rng)
        self.appraisal.hold(self.tricks.hands[deal.turn], deal.turn)
        if deal.decision is not BIDDING:
            suit = number_of(move) if deal.decision is NAMING else ranking.suit[move]
            return (
                1.0 if suit == NO_SUIT else self.appraisal.naming_likelihood(self.choices(), suit, self.blur)
            )
        if not self.auction.may_pass(deal) or (move == PASS and self._partner_has_the_bid()):
            return 1.0
        self.appraise()
        return self.appraisal.bid_likelihood(deal, self.auction, move, self.opening, self.nerve, self.blur)

    # The play.

    def role(self) -> i64:
        return 0 if self.pitch.side(self.pitch.turn) == self.pitch.side(self.pitch.bidder) else 1

    def deduce(self) -> None:
        deal, tricks, outlook = self.pitch, self.tricks, self.outlook
        self._foe_waits = self._friend_waits = self._winners_partner_waits = False
        if deal.trump == UNDECIDED:
            return
        holders: i64 = 0
        seat = deal.turn
        for step in range(1, deal.players):
            seat = deal.after(seat)
            if outlook.lacks(seat, deal.trump):
                continue
            holders += 1
            if step + tricks.size >= deal.players:
                continue
            if tricks.camp[seat] == tricks.camp[deal.turn]:
                self._friend_waits = True
                continue
            self._foe_waits = True
            if tricks.size and tricks.friend_is_winning(seat):
                self._winners_partner_waits = True
        if self.all_dealt and holders:
            outlook.trump_share = (32 + (holders >> 1)) // holders

    def rate_card(self, card: i64) -> None:
        deal, tricks, outlook, rating = self.pitch, self.tricks, self.outlook, self.rating
        ranking = outlook.ranking
        loose, heads = outlook.unseen & ranking.trumps, not tricks.size or tricks.would_win(card)
        above = ranking.above[card if heads else tricks.best_card()]
        # The chance that one player holds a given trump, where a third counts as 1.
        odds = real(outlook.trump_share) / 11.0
        if self._foe_waits:
            rating.add(LETS_HOME, odds * self.points_in(loose & above, 0))
        if self._friend_waits:
            rating.add(INVITES, odds * self.wins * self.points_in(loose & ~above, 0))
        if not heads:
            if self._winners_partner_waits:
                rating.add(LETS_GIVE, odds * self.points_in(loose & ~above, 0))
            if deal.side(tricks.best_seat()) == deal.side(deal.bidder):
                rating.add(FEEDS_BIDDER, self.points(card))
        if not has(ranking.trumps, card):
            return
        prey = odds * self.points_in(loose & ranking.below[card], 0)
        rating.add(CATCHER, prey / real(self.higher + 1))
        if heads and (not tricks.size or tricks.led == ranking.trump):
            rating.add(HUNTS, self.wins * prey)
        rest = outlook.hand & ranking.trumps & ~(1 << card)
        rating.add(PROTECTS, self.points_in(rest & ranking.below[card], 0))
        if rest and not rest & (rest - 1):
            rating.add(BARES, self.points(first(rest)))


@final
class PedroPolicy(PitchPolicy):
    def __init__(self, deal: PhasedDeal) -> None:
        named, dealt = deal.find(NameTrumps) is not None, deal.players * deal.hand_size
        top = deal.the(Auction).top
        self.named: Final = named
        size = sum([1 for bound in (6, 8, 10, 13, 18) if deal.hand_size > bound])
        setting: list[int] = [deal.players - 2, 6 + size, 12 + (dealt - 12) // 6]
        setting += [19] if deal.sides < deal.players else []
        setting += [20 + min(size, 1)] if named else []
        setting += [22] if top == 33 else []
        name = "snoozer" if JOKER in deal.pack.distinct else "dom" if top == 21 else "pedro"
        super().__init__(deal, Appraisal(deal, name, setting, False), named and deal.hand_size > HAND)

    def choices(self) -> i64:
        """The suits that the seat to move could lead."""
        return ANY_SUIT if self.pitch.decision is NAMING and not self.named else suits_held(self.pitch)

    def card_points(self, ranking: Ranking, card: i64) -> float:
        """With Low, as likely as it is that every trump below the card was left undealt."""
        deal, points = self.pitch, float(ranking.value[card])
        if self.named or card == JOKER or not has(ranking.trumps, card):
            return points
        rank = card % 13
        if rank in (TWO, ACE):
            return points + 1.0
        undealt = 1.0 - float(deal.players * deal.hand_size) / float(len(deal.pack.deck))
        return points if rank > 2 else points + undealt ** float(rank)

    def candidates(self, out: Moves, rng: Rng) -> None:
        """For the pitch, also the top card of any suit that is nearly as good."""
        super().candidates(out, rng)
        deal, ranking = self.pitch, self.tricks.ranking
        if deal.decision is PLAYING and deal.trump == UNDECIDED:
            rivals = self.appraisal.rivals(self.choices(), self.blur)
            for suit in range(4):
                if has(rivals, suit):
                    card = ranking.highest(self.tricks.hands[deal.turn] & ranking.members[suit])
                    if not out.has(card):
                        out.add(card)


@final
class CinchPolicy(PitchPolicy):
    def __init__(self, deal: PhasedDeal) -> None:
        self.low_to_holder: Final = isinstance(deal.play, LowToHolder)
        game = 0 if deal.find(DiscardAndDraw) else 2 if deal.find(BidderTakesPacket) else 4
        setting = [game + (1 if deal.sides < deal.players else 0), 7 if self.low_to_holder else 6]
        super().__init__(deal, Appraisal(deal, "cinch", setting, False), True)

    def card_points(self, ranking: Ranking, card: i64) -> float:
        return 0.0 if self.low_to_holder and card % 13 == TWO else float(ranking.value[card])


def policy_for(deal: PhasedDeal) -> PitchPolicy:
    return CinchPolicy(deal) if deal.counters is COUNTERS else PedroPolicy(deal)
