"""The trained model in the Pedro family: bid on one suit, bring the big counters home, and hunt the others'."""

from math import pow
from typing import Final, final

from mypy_extensions import i64

from eldest.bots.model import inputs
from eldest.bots.model.network import Network
from eldest.bots.model.policy import ModelPolicy
from eldest.bots.model.suit_words import band
from eldest.bots.policy import NO_MOVE
from eldest.engine.bits import ZERO, count, has
from eldest.engine.moves import BID, PASS, Moves
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.auction import BIDDING, Auction
from eldest.engine.phases.discard import DISCARDING, Discard, DiscardAndDraw
from eldest.engine.phases.trumps import NameTrumps
from eldest.engine.ranking import Ranking
from eldest.engine.rng import Rng
from eldest.engine.trick_deal import PLAYING, UNDECIDED
from eldest.games.pedro.cinch import COUNTERS
from eldest.games.pedro.discards import HAND
from eldest.games.pedro.play import FOLD, TRUMPING, LowToHolder
from eldest.games.pedro.sensible import JOKER, discard, discard_likelihood, sensible_cards

# The French pack's codes run from the Two up, suit by suit.
_FOUR: Final = 2
_ACE: Final = 12


@final
class PitchModel(ModelPolicy):
    def __init__(self, deal: PhasedDeal, network: Network, variant: int) -> None:
        self.game: Final = deal
        self.low_to_holder: Final = isinstance(deal.play, LowToHolder)
        # Then High and Low are whichever trumps were dealt.
        self.pitched: Final = deal.find(NameTrumps) is None
        super().__init__(deal, network, variant)
        self.auction: Final = deal.the(Auction)
        self.draws: Final = deal.find(DiscardAndDraw) is not None
        self.plays.trumps_all_held = deal.find(Discard) is not None
        self.plays.trumps_freely = deal.setup.word("following") != "follow"
        self.plays.dealt_trumps = deal.hand_size if self.draws else ZERO
        self.in_play = self.reach = self.calls.top_bid = self.auction.top
        if deal.counters is not COUNTERS:
            self.calls.crowd = deal.players - 2 if deal.hand_size == HAND else 6 + i64(deal.hand_size > 10)

    def card_points(self, ranking: Ranking, card: i64) -> float:
        """With Low, as likely as it is that every trump below the card was left undealt."""
        deal, points, rank = self.game, float(self.card_count(ranking, card)), card % 13
        if not self.pitched or card == JOKER or not has(ranking.trumps, card) or _FOUR < rank < _ACE:
            return points
        undealt = 1.0 - float(deal.players * deal.hand_size) / float(len(deal.pack.deck))
        return points + pow(undealt, float(rank % _ACE))

    def card_count(self, ranking: Ranking, card: i64) -> i64:
        """A Two that goes back to its holder is never at stake."""
        return ZERO if self.low_to_holder and not ranking.below[card] else ranking.value[card]

    def stakes(self) -> float:
        """The Snoozer doubles what there is to win."""
        return 2.0 if self.in_play > 30 else 1.0

    # Moves.

    def rule(self) -> i64:
        deal = self.game
        if deal.decision is DISCARDING:
            return discard(deal, self.draws)
        return FOLD if deal.decision is TRUMPING and not deal.playable() else ZERO + NO_MOVE

    def options(self, out: Moves) -> None:
        deal = self.game
        if deal.decision is PLAYING or deal.decision is TRUMPING:
            cards = sensible_cards(deal)
            self.list_cards(cards & ~(1 << JOKER) if deal.trump == UNDECIDED else cards, out)
        elif deal.decision is BIDDING and self._leaves_it_to_partner():
            out.add(PASS)
        elif deal.decision is BIDDING and deal.turn == deal.dealer:
            # The last to speak gains nothing by bidding more than he must.
            if self.auction.may_pass(deal):
                out.add(PASS)
            if self.auction.least_bid(deal) <= self.auction.top:
                out.add(BID + self.auction.least_bid(deal))
        else:
            deal.legal(out)

    def _leaves_it_to_partner(self) -> bool:
        """A partner's bid of more than half is taken from him only on five trumps, or on the Ace and King."""
        deal = self.game
        if deal.bidder != deal.partner(deal.turn) or 2 * deal.bid <= self.auction.top:
            return False
        ranking = deal.rankings[self.calls.favourite_suit()]
        trumps = deal.own_cards() & ranking.trumps
        ace = ranking.highest(ranking.trumps)
        return count(trumps) < 5 and not (
            has(trumps, ace) and has(trumps, ranking.highest(ranking.below[ace]))
        )

    def apply(self, move: i64) -> None:
        deal, memory = self.game, self.memory
        if move == FOLD:
            memory.lacks(deal.turn, deal.trump)
            deal.apply(move)
            return
        for_the_joker = deal.trump == UNDECIDED and self.tricks.size > 0
        super().apply(move)
        if for_the_joker:
            memory.strike(JOKER)
            memory.table_points, memory.table_count = memory.order.points[JOKER], memory.order.counts[JOKER]

    def likelihood(self, move: i64, rng: Rng) -> float:
        if self.game.decision is DISCARDING:
            return discard_likelihood(self.game, self.draws, move)
        return super().likelihood(move, rng)

    # Inputs. Where there are more than two sides, it matters which of the others takes a trick.

    def _role(self, bidders_win: bool) -> i64:
        deal = self.game
        bidder_waits = (deal.bidder - deal.turn) % deal.players <= self.plays.later
        return (
            i64(deal.side(deal.turn) == deal.side(deal.bidder)) + 2 * i64(bidder_waits) + 4 * i64(bidders_win)
        )

    def _bidders_win(self) -> bool:
        deal = self.game
        return self.tricks.size > 0 and deal.side(self.tricks.best_seat()) == deal.side(deal.bidder)

    def describe_position(self) -> None:
        deal, out = self.game, self.description
        if deal.sides > 2:
            role = self._role(self._bidders_win())
            out.add(inputs.OWN + 8 * role + self.plays.later)
            out.add(inputs.OWN + 64 + 8 * role + 7 * deal.bid // self.in_play)

    def describe_card(self, card: i64) -> None:
        """What it adds to the trick and who then has that, and the counters that it lets the later players win with."""
        if self.game.sides == 2:
            return
        order, tricks, out = self.memory.order, self.tricks, self.description
        heads = not tricks.size or tricks.would_win(card)
        role = self._role(not heads and self._bidders_win())
        out.add(inputs.OWN + 128 + 8 * role + band(order.points[card]))
        best = card if heads else tricks.best_card()
        loose = self.plays.unseen[order.trump] & (
            -order.bit[best] if order.suit[best] == order.trump else ZERO - 1
        )
        out.add(inputs.OWN + 192 + 8 * self.plays.later + band(order.points_in(order.trump, loose)))
