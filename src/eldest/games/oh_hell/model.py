"""The trained model in Oh Hell, where a trick is wanted or feared according to the bid."""

from typing import Final, final

from mypy_extensions import i64

from eldest.bots.model import inputs
from eldest.bots.model.network import Network
from eldest.bots.model.policy import ModelPolicy
from eldest.bots.model.suit_words import highest, size
from eldest.bots.model.weights import NetworkOf, Weights
from eldest.bots.policy import NO_MOVE
from eldest.engine.bits import ZERO
from eldest.engine.moves import number_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.trick_deal import PLAYING
from eldest.games.oh_hell.rules import NO_BID, EveryoneBids

OH_HELL: Final = Weights(
    "oh-hell",
    2.0,
    (
        *[("oh-hell", {})] * 8,
        ("oh-hell", {"players": 3}),
        ("oh-hell", {"players": 5}),
        ("oh-hell", {"tricks": 5}),
        ("oh-hell", {"tricks": 2}),
    ),
    depth=0,
    calls=0.3,
)
WEIGHTS: Final = (OH_HELL,)


@final
class OhHellModel(ModelPolicy):
    def __init__(self, deal: PhasedDeal, network: Network) -> None:
        super().__init__(deal, network, 4 * (deal.players - 3) + (deal.hand_size - 1) // 3)
        self.bidding: Final = deal.the(EveryoneBids)
        self.calls.top_bid, self.calls.crowd = 10, (deal.hand_size - 1) * 7 // 9
        # The tricks that the seat to move needs, and those beyond its hand's promise, in halves.
        self._wish: i64 = 0
        self._short: i64 = 0

    def begin(self) -> None:
        super().begin()
        self.memory.strike(self.play.upcard)

    def _wanted(self, seat: i64) -> i64:
        """The tricks that a seat needs, plus 1; or 0 if it cannot make its bid."""
        need = self.bidding.bids[seat] - self.tricks.taken[seat]
        return need + 1 if 0 <= need <= self.deal.hand_size - self.tricks.finished else ZERO

    def need(self, side: i64, own: bool) -> i64:
        return self._wanted(side) if own else ZERO

    def rule(self) -> i64:
        """Needing one of the last two tricks, lose this one if the best trump is then sure of the other."""
        deal, tricks, plays = self.play, self.tricks, self.plays
        if deal.decision is not PLAYING or not tricks.size or deal.hand_size - tricks.finished != 2:
            return NO_MOVE
        plays.look(deal.turn)
        if (
            self._wanted(deal.turn) != 2
            or plays.hand[deal.trump] <= plays.unseen[deal.trump]
            or self.match_may_end()
        ):
            return NO_MOVE
        best = self.memory.order.card_at(deal.trump, highest(plays.hand[deal.trump]))
        other = deal.playable() & ~(1 << best) & ~tricks.ranking.above[tricks.best_card()]
        return tricks.ranking.lowest(other) if other else ZERO + NO_MOVE

    def _promise(self, suit: i64, bit: i64) -> i64:
        """A card's chance of a trick, in eighths."""
        higher = size(self.plays.unseen[suit] & -bit)
        return (
            max(8 - 2 * higher + (higher >> 1), 3)
            if suit == self.play.trump
            else (ZERO + 6) >> min(higher, 3)
        )

    def describe_position(self) -> None:
        deal, plays, out, seat = self.play, self.plays, self.description, self.play.turn
        self._wish, promise = min(self._wanted(seat), 7), ZERO
        for suit in range(4):
            cards, trump = plays.hand[suit], i64(suit == deal.trump)
            if cards:
                below = size(plays.unseen[suit] & ((cards & -cards) - 1))
                out.add(inputs.OWN + 32 * trump + 8 * min(size(cards) - 1, 3) + min(below, 7))
            while cards:
                promise += self._promise(suit, cards & -cards)
                cards &= cards - 1
        self._short = 8 * (self._wish - 1) - promise
        glut = plays.held - max(self._wish - 1, 0)
        for ahead in range(1, deal.players):
            seat = deal.after(seat)
            wanted, to_come = self._wanted(seat), ahead <= plays.later
            glut -= max(wanted - 1, 0)
            state = i64(to_come) + 2 * i64(not to_come and seat == self.tricks.best_seat())
            out.add(inputs.OWN + 64 + (3 * min(ahead - 1, 2) + state) * 5 + min(wanted, 4))
        out.add(inputs.OWN + 128 + 8 * self._wish + min(plays.held, 8) - 1)
        out.add(inputs.OWN + 192 + 8 * self._wish + min(max(glut + 4, 0), 7))

    def describe_card(self, card: i64) -> None:
        order, plays, out = self.memory.order, self.plays, self.description
        suit, bit, wins = order.suit[card], order.bit[card], (plays.wins + 36) // 37
        short = 1 + min(max((self._short + self._promise(suit, bit) + 12) >> 2, 0), 6) if self._wish else ZERO
        kind = 4 * i64(suit == order.trump)
        out.add(inputs.OWN + 256 + 8 * self._wish + wins)
        out.add(inputs.OWN + 320 + 8 * short + wins)
        out.add(inputs.OWN + 384 + 8 * short + kind + min(size(plays.unseen[suit] & -bit), 3))
        out.add(
            inputs.OWN + 448 + 8 * self._wish + kind + min((size(plays.unseen[suit] & (bit - 1)) + 1) >> 1, 3)
        )

    def describe_call(self, move: i64) -> None:
        """The bid, beside how far the others' are above their share."""
        deal, excess = self.play, ZERO
        for seat in range(deal.players):
            if self.bidding.bids[seat] != NO_BID:
                excess += deal.players * self.bidding.bids[seat] - deal.hand_size
        self.description.add(
            inputs.CALL_OWN + 8 * min(number_of(move), 7) + min(max(excess // deal.players + 4, 0), 7)
        )


def model_for(deal: PhasedDeal, network_of: NetworkOf) -> OhHellModel:
    return OhHellModel(deal, network_of(OH_HELL))
