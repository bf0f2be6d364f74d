"""`History`: what each player's cards have shown, as the seat to move can read them."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.model import expert_inputs as e
from eldest.bots.model.plays import PlayFeatures, place_of
from eldest.bots.model.rows import UNIT, Rows
from eldest.bots.model.suit_words import SUITS, size
from eldest.engine.bits import ZERO, has
from eldest.engine.ranking import NO_SUIT

# How a card was played. Each but the first two has another after it, for a trick that the player did not want.
_LEAD: Final = 0
_RUFF: Final = 1
_OVER: Final = 2
_UNDER: Final = 4
_THROWN: Final = 6
_FOR_A_SUIT: Final[i64] = 4 * e.SHOWN_SIZE


@final
class History:
    def __init__(self, plays: PlayFeatures) -> None:
        self.plays: Final = plays
        self.memory: Final = plays.memory
        self.tricks: Final = plays.tricks
        # By seat, where a family says so: the tricks after which it wants no more.
        self.enough: Final = vec[i64]([-1] * plays.tricks.players)
        self._shown: Final = vec[i64]([0] * (SUITS * _FOR_A_SUIT))
        self._taken: Final = vec[i64]([0] * plays.tricks.players)
        # By seat, as bits: the suits that it has played, and above those whether it has led and thrown.
        self._opened: Final = vec[i64]([0] * plays.tricks.players)

    def tell(self, out: Rows, suit: i64) -> None:
        for index in range(_FOR_A_SUIT):
            out.add(e.SHOWN + index, self._shown[suit * _FOR_A_SUIT + index])

    def read(self) -> None:
        tricks, order = self.tricks, self.memory.order
        for index in range(len(self._shown)):
            self._shown[index] = 0
        for seat in range(tricks.players):
            self._taken[seat] = self._opened[seat] = 0
        for trick in range(tricks.finished + 1):
            start = tricks.start_of(trick)
            end = tricks.ends[trick] if trick < tricks.finished else tricks.played
            led, best, points = ZERO + NO_SUIT, ZERO, ZERO
            for index in range(start, end):
                play = tricks.plays[index]
                card, force = play & 0xFF, order.ranking.force
                heads = (
                    led == NO_SUIT or force[led * 128 + card] >> 16 >= force[led * 128 + (best & 0xFF)] >> 16
                )
                self._card(play, led, best, heads, index + 1 - start == tricks.players, points)
                led = order.suit[card] if led == NO_SUIT else led
                best = play if heads else best
                points += order.points[card]
            if trick < tricks.finished:
                self._taken[tricks.takers[trick]] += 1

    def _note(self, suit: i64, seat: i64, index: i64, amount: i64) -> None:
        players, ahead = self.tricks.players, seat - self.plays.seat
        who = 1 + place_of(ahead + (players if ahead < 0 else ZERO), players) if ahead else ZERO
        self._shown[suit * _FOR_A_SUIT + who * e.SHOWN_SIZE + index] += amount

    def _card(self, play: i64, led: i64, best: i64, heads: bool, last: bool, points: i64) -> None:
        """`play` and `best`, the card that was winning, are as in `Tricks.plays`. `points` were on the table."""
        order, camp, seat, card = self.memory.order, self.tricks.camp, play >> 8, play & 0xFF
        suit, bit, own = order.suit[card], order.bit[card], order.points[card]
        unseen, follows = self.plays.unseen[suit], led != NO_SUIT
        content = follows and (camp[best >> 8] == camp[seat] or self._taken[seat] == self.enough[seat])
        how = (ZERO + _OVER if heads else ZERO + _UNDER if suit == led else ZERO + _THROWN) + i64(content)
        how = ZERO + _LEAD if not follows else ZERO + _RUFF if heads and suit != led else how
        self._note(suit, seat, e.HOW + how, UNIT)
        self._note(suit, seat, e.PAID + (ZERO if heads else 2 - i64(content)), own)
        self._open(suit, seat, i64(follows) + i64(follows and suit != led), unseen & -bit, unseen & (bit - 1))
        if not follows:
            return
        winning = best & 0xFF
        beating = -order.bit[winning] if order.suit[winning] == suit else ZERO - 1
        cheaper = unseen & (bit - 1) & (beating if heads else ZERO - 1)
        self._note(suit, seat, e.UNDERCUT + i64(heads), (4 + (own >> 1)) * min(size(cheaper), 4))
        if content and not own:
            self._note(suit, seat, e.WITHHELD, order.points_in(suit, unseen) >> 1)
        elif not content and not heads:
            self._ducked(seat, led if suit == led else order.trump, winning, last, points)

    def _open(self, suit: i64, seat: i64, way: i64, higher: i64, lower: i64) -> None:
        """`way` is 0 for a lead, 1 for following suit and 2 for any other card."""
        if not has(self._opened[seat], suit):
            self._note(suit, seat, e.OPENED + 3 * way, UNIT)
            self._note(suit, seat, e.OPENED + 3 * way + 1, 4 * min(size(higher), 6))
            self._note(suit, seat, e.OPENED + 3 * way + 2, 4 * min(size(lower), 6))
        if way != 1 and not has(self._opened[seat], SUITS + way):
            self._note(suit, seat, e.FIRST_THROWN if way else e.FIRST_LEAD, UNIT)
        self._opened[seat] |= 1 << suit | 1 << (SUITS + way)

    def _ducked(self, seat: i64, suit: i64, winning: i64, last: bool, points: i64) -> None:
        """A seat left a trick to a foe, which it might have won with a card of this suit."""
        order = self.memory.order
        better = self.plays.unseen[suit]
        if order.suit[winning] == suit:
            better &= -order.bit[winning]
        elif suit != order.trump:
            return
        amount = 6 * min(size(better), 3)
        self._note(suit, seat, e.DUCKED, amount)
        self._note(suit, seat, e.DUCKED + 1, amount * i64(last))
        self._note(suit, seat, e.DUCKED + 2, amount * min(points, 32) >> 4)
