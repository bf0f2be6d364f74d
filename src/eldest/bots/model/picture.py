"""`Picture`: a position as the expert's inputs, from the mover's own hand and all the play so far."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.model import expert_inputs as e
from eldest.bots.model.calls import CallFeatures
from eldest.bots.model.history import History
from eldest.bots.model.inputs import ONE, UNITS
from eldest.bots.model.memory import DISCARDS, DOUBLED, OWN_BID, RAISED, ROW, SPOKE
from eldest.bots.model.plays import PlayFeatures, place_of
from eldest.bots.model.rows import IS_LED, IS_TRUMP, NO_ROW, UNIT, Pictures, Rows
from eldest.bots.model.suit_words import SUITS, highest, size
from eldest.engine.bits import ZERO
from eldest.engine.moves import BID, DISCARD, PLAY, number_of, verb_of
from eldest.engine.ranking import NO_SUIT
from eldest.engine.trick_deal import PLAYING, UNDECIDED

_NEEDS: Final = vec[i64]([sum([n > top for top in (0, 1, 2, 3, 5, 8, 14)]) for n in range(16)])


def _count(out: Rows, start: i64, bands: i64, number: i64) -> None:
    """A number in a block of so many bands, the last for any more, followed by the number itself."""
    out.mark(start + min(number, bands - 1))
    out.add(start + bands, 4 * number)


def _need(out: Rows, start: i64, need: i64) -> None:
    out.mark(start + _NEEDS[min(max(need, 0), 15)])
    out.add(start + 8, min(max(need, 0), 64))


@final
class Picture:
    """`plays` must have looked at the mover's hand."""

    def __init__(self, plays: PlayFeatures, calls: CallFeatures) -> None:
        self.plays: Final = plays
        self.calls: Final = calls
        self.memory: Final = plays.memory
        self.deal: Final = plays.memory.deal
        self.history: Final = History(plays)
        # By suit: its row in the latest picture.
        self.rows: Final = vec[i64]([NO_ROW] * SUITS)

    def draw(self, out: Pictures, variant: i64, needs: vec[i64]) -> None:
        """`needs` has what each side lacks to reach its goal, and then what the mover's opponents do."""
        out.positions.new()
        self._position(out.positions, variant, needs)
        self.history.read()
        order, tricks = self.memory.order, self.deal.tricks
        for suit in range(SUITS):
            self.rows[suit] = out.suits.size if order.suits[suit] else ZERO + NO_ROW
            if order.suits[suit]:
                led = suit == tricks.led and suit != NO_SUIT
                row = out.new_suit(IS_TRUMP * i64(suit == order.trump) + IS_LED * i64(led))
                row.mark(e.LED, led)
                self._suit(row, suit)
                self._rivals(row, suit)
                self.history.tell(row, suit)

    def _level(self, bid: i64) -> i64:
        """A bid in 32nds of the highest."""
        return min(32 * bid // self.calls.top_bid, 40)

    def _position(self, out: Rows, variant: i64, needs: vec[i64]) -> None:
        deal, memory, tricks, held = self.deal, self.memory, self.deal.tricks, self.plays.held
        out.mark(e.VARIANT + variant)
        out.mark(e.PLAYERS + deal.players - 2)
        _count(out, e.HELD, 10, max(held - 1, 0))
        out.add(e.HELD + 11, 32 * held // max(self.plays.hidden, held + 1))
        playing = deal.decision is PLAYING and deal.trump != UNDECIDED
        out.mark(e.TASK + (1 + i64(tricks.led != NO_SUIT) if playing else ZERO))
        out.mark(e.STANDING_BID + self._level(memory.bid) * 3 // 10)
        out.add(e.STANDING_BID + 13, self._level(memory.bid))
        out.add(e.DOUBLES, UNIT * memory.doubles)
        _need(out, e.OTHERS_NEED, needs[deal.sides])
        if tricks.led != NO_SUIT:
            out.add(e.TABLE, memory.table_points)
            out.add(e.TABLE + 1, 2 * min(memory.table_count, 32))
            out.mark(e.TABLE + 2, tricks.friend_is_winning(deal.turn))
            out.mark(e.TABLE + 3, memory.order.suit[tricks.best_card()] != tricks.led)
        seat = deal.turn
        leader = tricks.plays[tricks.played - tricks.size] >> 8 if tricks.size else seat
        to_come = playing
        for ahead in range(deal.players):
            at = e.SEATS + e.SEAT_SIZE * (1 + place_of(ahead, deal.players) if ahead else ZERO)
            to_come = to_come and not (ahead > 0 and seat == leader)
            out.mark(at + e.TO_COME, to_come)
            self._seat(out, at, seat)
            _need(out, at + e.NEED, needs[deal.side(seat)])
            seat = deal.after(seat)

    def _seat(self, out: Rows, at: i64, seat: i64) -> None:
        deal, tricks, seats, row = self.deal, self.deal.tricks, self.memory.seats, seat * ROW
        out.mark(at + e.FRIEND, tricks.camp[seat] == tricks.camp[deal.turn])
        out.mark(at + e.WINNING, tricks.led != NO_SUIT and seat == tricks.best_seat())
        out.mark(at + e.DEALER, seat == deal.dealer)
        out.mark(at + e.DECLARER, seat == self.memory.declarer)
        out.mark(at + e.SPOKEN + seats[row + SPOKE])
        out.mark(at + e.DOUBLER, seats[row + DOUBLED] != 0)
        out.add(at + e.OWN_BID, self._level(seats[row + OWN_BID]))
        out.add(at + e.OWN_BID + 1, self._level(seats[row + RAISED]))
        if seats[row + DISCARDS]:
            out.mark(at + e.DISCARDED + min(max(seats[row + DISCARDS] - 2, 0), 7))
        out.add(at + e.TAKEN, 4 * tricks.taken[seat])

    def _suit(self, out: Rows, suit: i64) -> None:
        order, tricks = self.memory.order, self.deal.tricks
        held, unseen = self.plays.hand[suit], self.plays.unseen[suit]
        kind = i64(suit == order.trump) if order.suits[order.trump] else ZERO + 2
        out.mark(e.KIND + (ZERO + 3 if suit == NO_SUIT else kind))
        _count(out, e.LENGTH, 6, size(held))
        _count(out, e.OUTSTANDING, 6, size(unseen))
        cards = held | unseen
        while cards:
            bit = cards & -cards
            cards ^= bit
            card, higher = order.card_at(suit, bit), size(unseen & -(2 * bit))
            points = order.points[card]
            if held & bit:
                out.mark(e.IN_HAND + order.depth[card])
                out.mark(e.HELD_UNDER + min(higher, 6))
                out.mark(e.HELD_OVER + min(size(unseen) - higher, 3))
                out.add(e.HELD_POINTS + min(higher, 3), points)
                out.add(e.HELD_POINTS + 4 + min(size(held & (bit - 1)), 3), points)
            else:
                out.mark(e.UNSEEN + order.depth[card])
                out.add(e.UNSEEN_POINTS + min(higher, 3), points)
                out.add(e.UNSEEN_POINTS + 4 + min(size(held & -bit), 3), points)
        if tricks.led != NO_SUIT and order.suit[tricks.best_card()] == suit:
            above = -order.bit[tricks.best_card()]
            out.mark(e.BEST + min(size(unseen & above), 3))
            out.add(e.BEST + 4, 8 * size(held & above))

    def _rivals(self, out: Rows, suit: i64) -> None:
        deal, plays, top = self.deal, self.plays, highest(self.plays.unseen[suit])
        holders: i64 = 0
        for other in range(deal.players):
            holders += i64(other != deal.turn and plays.may_hold(other, suit) & top != 0)
        seat = deal.turn
        for ahead in range(1, deal.players):
            seat = deal.after(seat)
            at, cards = e.MAY_HOLD + 5 * place_of(ahead, deal.players), plays.may_hold(seat, suit)
            out.add(at, 4 * size(cards))
            out.mark(at + 1, cards == 0)
            out.mark(at + 2, cards == 0 and plays.may_hold(seat, self.memory.order.trump) != 0)
            out.mark(at + 3, cards & top != 0)
            out.mark(at + 4, cards & top != 0 and holders == 1)

    def draw_move(self, out: Pictures, move: i64, value: i64, units: vec[i64], start: i64) -> None:
        """Add a move to the latest picture, with the quick network's value and, from `start` on, its units."""
        order, verb, number = self.memory.order, verb_of(move), number_of(move)
        is_card = verb in (PLAY, DISCARD)
        suit = order.suit[number] if is_card else self.calls.trumps_for(move)
        row = out.new_move(self.rows[suit], value)
        row.mark(e.VERB + min(verb >> 8, 7))
        for unit in range(UNITS):
            row.add(e.QUICK + unit, units[start + unit] * (2 * UNIT) // ONE)
        if verb == BID:
            row.add(e.NUMBER, self._level(number))
            row.add(e.NUMBER + 1, self._level(max(number - self.memory.bid, 0)))
        elif is_card:
            bit, held, unseen = order.bit[number], self.plays.hand[suit], self.plays.unseen[suit]
            row.mark(e.DEPTH + min(order.depth[number], 13))
            _count(row, e.ABOVE, 4, size(unseen & -bit))
            _count(row, e.BELOW, 4, size(unseen & (bit - 1)))
            row.add(e.COMPANY, 8 * size(held & -(2 * bit)))
            row.add(e.COMPANY + 1, 8 * size(held & (bit - 1)))
            row.add(e.POINTS, order.points[number])
            row.mark(e.HEADS, verb == PLAY and self.deal.tricks.would_win(number))
