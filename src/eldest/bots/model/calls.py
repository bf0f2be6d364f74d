"""`CallFeatures`: a bid, a choice of trumps, a double, a discard or a pitch as the model's inputs."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.model import inputs as i
from eldest.bots.model.memory import ROW, SPOKE, Memory
from eldest.bots.model.plays import place_of, top_cards
from eldest.bots.model.suit_words import SUITS, band, highest, size
from eldest.engine.bits import ZERO, first
from eldest.engine.deal import NOBODY
from eldest.engine.moves import BID, DISCARD, OWN, PLAY, TRUMP, number_of, verb_of
from eldest.engine.ranking import NO_SUIT
from eldest.engine.trick_deal import UNDECIDED

NO_CROWD: Final = -1
_LEVELS: Final = 36
_WITH_OFFER: Final = 8


@final
class CallFeatures:
    def __init__(self, memory: Memory, out: i.Description) -> None:
        self.memory: Final = memory
        self.deal: Final = memory.deal
        self.out: Final = out
        # What a family may say of its rules: the highest bid; a number under 8 for the size of the table, if that
        # varies; the cards that lie face up for the bidder to take, and the move that leaves them there.
        self.top_bid: i64 = _LEVELS - 2
        self.crowd: i64 = NO_CROWD
        self.offered: i64 = 0
        self.declining: i64 = -1
        self._hand: Final = vec[i64]([0] * SUITS)
        self._order = memory.order
        self._holder: i64 = 0
        self._favourite: i64 = UNDECIDED

    def favourite_suit(self) -> i64:
        """The suit that a bid is taken to be made on: the longest, with credit for top cards and counters."""
        hand, top = self.deal.own_cards() | self.offered, ZERO - 1
        best: i64 = 0
        for suit in range(4):
            order, merit = self.memory.order_for(suit), ZERO
            cards = hand & order.ranking.trumps
            while cards:
                card = first(cards)
                cards &= cards - 1
                merit += 32 + (48 >> order.depth[card]) + (order.points[card] >> 1)
            if merit > top:
                best, top = suit, merit
        return best

    def way_for(self, move: i64) -> i64:
        """A number for the way in which the hand is told, for a move."""
        return self.trumps_for(move) + (
            ZERO + _WITH_OFFER if self.offered and move != self.declining else ZERO
        )

    def trumps_for(self, move: i64) -> i64:
        """The suit that a move is made with as trumps."""
        verb = verb_of(move)
        if verb == TRUMP:
            return number_of(move)
        if self.deal.trump != UNDECIDED:
            return self.deal.trump
        if verb == PLAY and self.memory.order.suit[move] != NO_SUIT:
            return self.memory.order.suit[move]
        if self._favourite == UNDECIDED:
            self._favourite = self.favourite_suit()
        return self._favourite

    def _level(self, bid: i64) -> i64:
        """A long scale goes in twos, and the last level is for a bid beyond any number of points."""
        if bid > self.top_bid:
            return _LEVELS - 1
        return min((bid + 1) >> 1 if self.top_bid > _LEVELS else bid, _LEVELS - 2)

    def describe_position(self, variant: i64) -> None:
        deal, memory, out = self.deal, self.memory, self.out
        seat, declarer = deal.turn, ZERO + 4
        self._favourite = UNDECIDED
        out.start(i.CALLING)
        out.add(i.CALL_VARIANT + variant)
        since = (seat + deal.players - deal.eldest()) % deal.players
        out.add(i.CALL_SEAT + 4 * (deal.players - 2) + (ZERO + 3 if seat == deal.dealer else min(since, 2)))
        for ahead in range(1, deal.players):
            seat = deal.after(seat)
            place, friend = place_of(ahead, deal.players), deal.side(seat) == deal.side(deal.turn)
            out.add(i.CALL_RIVAL + (2 * place + i64(friend)) * 4 + memory.seats[seat * ROW + SPOKE])
            declarer = 1 + place if seat == memory.declarer else declarer
        declarer = ZERO if deal.turn == memory.declarer else declarer
        self._holder = 0
        if memory.declarer != NOBODY:
            self._holder = 1 + i64(deal.side(memory.declarer) != deal.side(deal.turn))
        out.add(i.CALL_STANDING + _LEVELS * self._holder + self._level(memory.bid))
        suited = memory.order.suits[memory.order.trump] != 0
        out.add(i.CALL_DECLARER + (4 * declarer + min(memory.doubles, 3)) * 2 + i64(suited))

    def describe_hand(self, way: i64) -> None:
        order, out = self.memory.order_for(way & (_WITH_OFFER - 1)), self.out
        self._order = order
        order.sort_hand(self.deal.tricks, self.deal.turn, self.memory.gone, self._hand, 0)
        offered = self.offered if way & _WITH_OFFER else ZERO
        while offered:
            self._hand[order.suit[first(offered)]] |= order.bit[first(offered)]
            offered &= offered - 1
        for suit in range(NO_SUIT):
            whole, held = order.suits[suit], self._hand[suit]
            if not whole:
                continue
            kind = i64(suit == order.trump) if order.suits[order.trump] else ZERO + 2
            out.add(i.HAND_SUIT + (9 * kind + min(size(held), 8)) * 8 + top_cards(held, whole, 3))
            if self.crowd != NO_CROWD:
                out.add(i.CROWD_SUIT + (2 * self.crowd + i64(kind == 1)) * 7 + min(size(held), 6))
            if kind == 1:
                out.add(i.HAND_TRUMPS + 8 * min(size(held), 8) + band(order.points_in(suit, held) * 2 // 3))
            while held:
                card = highest(held)
                held ^= card
                depth = size(whole & -card) - 1
                if kind == 1 or depth < 5:
                    out.add(i.HAND_CARD + 22 * kind + depth)
                if self.crowd != NO_CROWD and (kind == 1 or depth < 3):
                    out.add(i.CROWD_CARD + (3 * self.crowd + kind) * 8 + min(depth, 7))

    def describe_move(self, move: i64) -> None:
        """A move that goes with the hand last described."""
        deal, memory, out, verb = self.deal, self.memory, self.out, verb_of(move)
        dealing = i64(deal.turn == deal.dealer)
        out.add(i.CALL_KIND + (4 * min(verb >> 8, 9) + min(memory.doubles, 3)) * 2 + dealing)
        if verb == BID:
            out.add(i.CALL_BID + _LEVELS * self._holder + self._level(number_of(move)))
            out.add(i.CALL_JUMP + 6 * dealing + min(max(number_of(move) - memory.bid, 0), 5))
            if self.crowd != NO_CROWD:
                out.add(i.CROWD_BID + _LEVELS * self.crowd + self._level(number_of(move)))
        elif verb >= OWN:
            out.add(i.CALL_NUMBER + 8 * i64(verb > OWN) + min(number_of(move), 7))
        elif verb in (PLAY, DISCARD):
            order, card, kind = self._order, number_of(move), i64(verb == PLAY)
            suit = order.suit[card]
            held = self._hand[suit]
            length, over = size(held), size(held & -(2 * order.bit[card]))
            depth = ZERO + 21 if suit == NO_SUIT else order.depth[card]
            out.add(i.CALL_RANK + (2 * kind + i64(suit == order.trump)) * 22 + depth)
            company = ((7 * kind + min(length, 7) - 1) * 3 + min(over, 2)) * 4
            out.add(i.CALL_COMPANY + company + ((band(order.points[card]) + 1) >> 1))
            out.add(i.CALL_TOP + (8 * kind + top_cards(held, order.suits[suit], 3)) * 5 + min(length, 5) - 1)
