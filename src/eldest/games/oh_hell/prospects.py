"""`Prospects`: rough chances of a trick in Oh Hell, for the model's inputs. They read only the mover's hand."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.heuristics.outlook import none_of, real
from eldest.bots.model.plays import PlayFeatures
from eldest.bots.model.suit_words import size
from eldest.engine.bits import ZERO
from eldest.games.oh_hell.rules import NO_BID

BUST: Final = -1
# By the unseen cards above a card: what is left of its chance of a trick.
_PLAIN_FADE: Final = vec[float]([0.9 * 0.5**higher for higher in range(13)])
_TRUMP_FADE: Final = vec[float]([0.75**higher for higher in range(13)])


@final
class Prospects:
    """`plays` must have looked at the mover's hand, and `count_tricks` comes first."""

    def __init__(self, plays: PlayFeatures, bids: vec[i64]) -> None:
        self.plays: Final = plays
        self.deal: Final = plays.memory.deal
        self.bids: Final = bids
        # By card in hand: its chance of a trick, some time.
        self.promise: Final = vec[float]([0.0] * 52)
        self.total = 0.0
        # Whether a later player who wants no trick is void in the suit last read.
        self.void_ducks = False
        # The 32nds of the unseen cards that one other hand holds, and its chance of having a trump.
        self._share: i64 = 0
        self._has_trump = 0.0
        # Of the later players, for a lead in the suit `_led`: those who may hold it, and the chance of no ruff.
        self._led: i64 = -1
        self._wanting: i64 = 0
        self._ducking: i64 = 0
        self._no_ruff = 1.0

    def need(self, seat: i64) -> i64:
        """The tricks that a seat still needs, or `BUST` if it cannot make its bid."""
        tricks = self.deal.tricks
        need = ZERO if self.bids[seat] == NO_BID else self.bids[seat] - tricks.taken[seat]
        return max(need, BUST) if need <= self.deal.hand_size - tricks.finished else BUST

    def live(self, unseen: i64, most: i64) -> i64:
        """A measure of how many of some unseen cards are in other hands: 0 only if there are none."""
        return min((size(unseen) * self._share * (self.deal.players - 1) * 3 + 63) >> 6, most)

    def count_tricks(self) -> None:
        plays, order = self.plays, self.plays.memory.order
        self._share, self._led, self.total = (plays.held * 64 // plays.hidden + 1) >> 1, -1, 0.0
        self._has_trump = 1.0 - none_of(self._share, size(plays.unseen[order.trump]))
        for suit in range(4):
            cards, unseen = plays.hand[suit], plays.unseen[suit]
            while cards:
                bit = cards & -cards
                cards ^= bit
                # The hand's higher cards must be played first, and by then the others may be trumping.
                higher, before = size(unseen & -bit), size(cards)
                if suit == order.trump:
                    low = min(1.0, 0.25 + 0.15 * real(before) + 0.5 * (1.0 - self._has_trump))
                    promise = low + (1.0 - low) * _TRUMP_FADE[higher]
                else:
                    ruff = self._has_trump * none_of(self._share, max(size(unseen) - 3 * before, 0))
                    promise = _PLAIN_FADE[higher] / (1.0 + 0.8 * real(self.deal.players - 1) * ruff)
                self.promise[order.card_at(suit, bit)] = promise
                self.total += promise

    def read_later_players(self, led: i64) -> None:
        if led == self._led:
            return
        plays, trump, seat = self.plays, self.deal.trump, self.plays.seat
        self._led, self._wanting, self._ducking, self._no_ruff, self.void_ducks = led, 0, 0, 1.0, False
        for _ in range(plays.later):
            seat = self.deal.after(seat)
            cards = plays.may_hold(seat, led)
            if self.need(seat) == 0:
                self._ducking += i64(cards != 0)
                self.void_ducks = self.void_ducks or cards == 0
                continue
            self._wanting += i64(cards != 0)
            if led != trump and plays.may_hold(seat, trump):
                self._no_ruff *= 1.0 - self._has_trump * none_of(self._share, size(cards))

    def takes(self, suit: i64, bit: i64) -> float:
        """The chance of this trick for a card that heads it, after `read_later_players`."""
        share, out, higher = self._share, size(self.plays.unseen[suit]), size(self.plays.unseen[suit] & -bit)
        if suit != self._led:
            return 1.0 - (1.0 - self._no_ruff) * (1.0 - none_of(share, higher))
        takes = none_of(share * self._wanting, higher) * self._no_ruff
        for _ in range(self._ducking):
            # One who is ducking beats the card only if all that he has of its suit is higher.
            takes *= 1.0 - none_of(share, out - higher) + none_of(share, out)
        return takes
