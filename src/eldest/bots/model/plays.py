"""`PlayFeatures`: a choice of cards as the model's inputs, from the mover's own hand and the `Memory`."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.model import inputs as i
from eldest.bots.model.memory import BURIED, DISCARDS, DOUBLED, ROW, SIGNS, TRUMPS_PLAYED, Memory
from eldest.bots.model.suit_words import SUITS, band, highest, size
from eldest.engine.bits import ZERO, first
from eldest.engine.deal import NOBODY
from eldest.engine.ranking import NO_SUIT

# Chances are in 256ths, and a hand's share of some unseen cards in 32nds.
SURE: Final = 256
# By share × 32 + n: the chance that hands with that share hold none of n given cards.
_NONE_OF: Final = vec[i64]([SURE * (32 - share) ** n // 32**n for share in range(33) for n in range(32)])
_SEVEN_BANDS: Final = vec[i64]([sum([n > top for top in (0, 40, 90, 150, 210, 255)]) for n in range(257)])
_FOUR_BANDS: Final = vec[i64]([sum([n > top for top in (8, 100, 230)]) for n in range(257)])
_NEEDS: Final = vec[i64]([sum([n > top for top in (0, 1, 2, 4, 5, 7, 10, 15, 22)]) for n in range(32)])


def _none_of(share: i64, cards: i64) -> i64:
    return _NONE_OF[min(share, 32) * 32 + size(cards)]


def top_cards(held: i64, live: i64, many: i64) -> i64:
    """Which of the best live cards of a suit are held, as bits with the best card's highest."""
    pattern: i64 = 0
    for _ in range(many):
        top = highest(live)
        live ^= top
        pattern = 2 * pattern + i64(held & top != 0)
    return pattern


def place_of(ahead: i64, players: i64) -> i64:
    """0 for the next seat, 2 for the one before, and 1 for any between."""
    return i64(ahead > 1) + i64(ahead > 1 and ahead == players - 1)


@final
class Threat:
    """What some of the players who are still to come can do to a trick."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        # The cards of the suit led, and the trumps, that any of them may hold.
        self.cards: i64 = 0
        self.trumps: i64 = 0
        self.share: i64 = 0
        self.no_ruff: i64 = SURE

    def spares(self, higher: i64, ruffs: bool, trump_share: i64) -> i64:
        """The chance that they do not beat a card, given the unseen ones above it in its suit."""
        if ruffs:
            return SURE - ((SURE - self.no_ruff) * (SURE - _none_of(trump_share, higher & self.trumps)) >> 8)
        return _none_of(self.share, higher & self.cards) * self.no_ruff >> 8


@final
class PlayFeatures:
    def __init__(self, memory: Memory, out: i.Description) -> None:
        self.memory: Final = memory
        self.tricks: Final = memory.tricks
        self.out: Final = out
        # What a family may say of its rules: whether every trump is in some hand, whether a player may trump
        # while he can follow, and how many trumps a hand is taken to have if it has discarded nothing.
        self.trumps_all_held = False
        self.trumps_freely = False
        self.dealt_trumps: i64 = 0
        # By suit.
        self.hand: Final = vec[i64]([0] * SUITS)
        self.unseen: Final = vec[i64]([0] * SUITS)
        self.seat: i64 = 0
        self.held: i64 = 0
        # How many cards the seat has not seen.
        self.hidden: i64 = 0
        # The chance that our side's best card holds, after the card last described.
        self.wins: i64 = 0
        # The players who are still to play to the trick.
        self.later: i64 = 0
        self._trump_share: i64 = 0
        self._our_need: i64 = 0
        self._their_need: i64 = 0
        self._standing: i64 = 0
        self._rescue: i64 = 0
        self._foes: Final = Threat()
        self._friends: Final = Threat()

    def look(self, seat: i64) -> None:
        """Sort a seat's hand, and the cards that it has not seen."""
        memory, tricks, hand = self.memory, self.tricks, self.hand
        order = memory.order
        order.sort_hand(tricks, seat, memory.gone, hand, 0)
        self.seat, self.held, self.hidden = seat, 0, 0
        for suit in range(SUITS):
            self.unseen[suit] = order.suits[suit] & ~(hand[suit] | memory.gone[suit])
            self.held += size(hand[suit])
            self.hidden += size(self.unseen[suit])
        buried = memory.seats[seat * ROW + BURIED]
        while buried:
            card = first(buried)
            buried &= buried - 1
            self.unseen[order.suit[card]] &= ~order.bit[card]
            self.hidden -= 1

    def may_hold(self, seat: i64, suit: i64) -> i64:
        return self.unseen[suit] & ~self.memory.seats[seat * ROW + suit]

    def _after(self, seat: i64) -> i64:
        return seat + 1 if seat + 1 < self.tricks.players else ZERO

    def _share(self, suit: i64) -> i64:
        """How much of a suit's unseen cards is in one hand that is not known to lack it."""
        holders: i64 = 0
        for seat in range(self.tricks.players):
            holders += i64(seat != self.seat and self.may_hold(seat, suit) != 0)
        room = holders * self.held
        if not (self.trumps_all_held and suit == self.memory.order.trump):
            room += max(self.hidden - (self.tricks.players - 1) * self.held, 0)
        return (32 * self.held + (room >> 1)) // max(room, self.held)

    def _read_threats(self, led: i64) -> None:
        tricks, trump, seat = self.tricks, self.memory.order.trump, self.seat
        self._foes.clear()
        self._friends.clear()
        if not self.later:
            return
        share = self._trump_share if led == trump else self._share(led)
        for _ in range(self.later):
            seat = self._after(seat)
            threat = self._friends if tricks.camp[seat] == tricks.camp[self.seat] else self._foes
            cards, trumps = self.may_hold(seat, led), self.may_hold(seat, trump)
            threat.cards |= cards
            threat.trumps |= trumps
            threat.share += share if cards else ZERO
            if trumps and led != trump:
                void = _none_of(share, cards)
                void = (SURE + void) >> 1 if self.trumps_freely else void
                ruff = void * (SURE - _none_of(self._trump_share, trumps)) >> 8
                threat.no_ruff = threat.no_ruff * (SURE - ruff) >> 8

    def describe_position(self, variant: i64, our_need: i64, their_need: i64) -> None:
        """Start a description. The needs are the points that each side lacks to reach its goal."""
        memory, tricks, out, seat = self.memory, self.tricks, self.out, self.seat
        order, players, following = memory.order, tricks.players, tricks.led != NO_SUIT
        trump, friend = order.trump, following and tricks.friend_is_winning(seat)
        leader = tricks.plays[tricks.played - tricks.size] >> 8 if tricks.size else seat
        self.later = leader - seat - 1 + (players if leader <= seat else ZERO)
        self._trump_share, self._our_need, self._their_need = self._share(trump), our_need, their_need
        self._standing = self._rescue = 0
        declarer = memory.deal.dealer if memory.declarer == NOBODY else memory.declarer
        role = ZERO if declarer == seat else 1 + self._place(declarer)
        out.start(i.FOLLOWING if following else i.LEADING)
        out.add(i.VARIANT + variant)
        out.add(i.HELD + 16 * i64(order.suits[trump] != 0) + min(self.held, 16) - 1)
        out.add(i.TURN + (role * 4 + min(self.later, 3)) * 2 + i64(friend))
        out.add(i.NEEDS + 10 * _NEEDS[min(max(our_need, 0), 31)] + _NEEDS[min(max(their_need, 0), 31)])
        self._describe_hand(trump)
        self._describe_rivals(trump, following)
        if following:
            best, led = tricks.best_card(), tricks.led
            suit = order.suit[best]
            higher, ruffed = self.unseen[suit] & -order.bit[best], suit != led
            kind = i64(suit == trump) + i64(ruffed)
            out.add(i.BEST + (kind * 3 + self._place(tricks.best_seat())) * 4 + min(size(higher), 3))
            out.add(i.TABLE + (2 * i64(friend) + i64(self.hand[led] != 0)) * 8 + band(memory.table_points))
            self._read_threats(led)
            self._standing = self._foes.spares(higher, ruffed, self._trump_share) if friend else ZERO
            self._rescue = SURE - self._friends.spares(higher, ruffed, self._trump_share)

    def _place(self, other: i64) -> i64:
        players = self.tricks.players
        return place_of(other - self.seat + (players if other < self.seat else ZERO), players)

    def _describe_hand(self, trump: i64) -> None:
        out, order = self.out, self.memory.order
        held, unseen = self.hand[trump], self.unseen[trump]
        if order.suits[trump]:
            points = band(order.points_in(trump, held))
            out.add(i.TRUMPS + 10 * min(size(held), 6) + min(size(unseen), 9))
            out.add(i.TOP_TRUMPS + 4 * top_cards(held, held | unseen, 4) + min((points + 1) >> 1, 3))
            out.add(i.TRUMP_POINTS + 6 * band(order.points_in(trump, unseen)) + min(points, 5))
        for suit in range(4):
            if suit != trump:
                held, unseen = self.hand[suit], self.unseen[suit]
                shape = 4 * min(size(held), 4) + top_cards(held, held | unseen, 2)
                out.add(i.SIDE_SUIT + 4 * shape + min((size(unseen) + 1) // 3, 3))

    def _describe_rivals(self, trump: i64, following: bool) -> None:
        tricks, seats, out, seat = self.tricks, self.memory.seats, self.out, self.seat
        for ahead in range(1, tricks.players):
            seat = self._after(seat)
            place, row = place_of(ahead, tricks.players), seat * ROW
            who = (place * 2 + i64(tricks.camp[seat] == tricks.camp[self.seat])) * 2 + i64(
                ahead <= self.later
            )
            void = following and not self.may_hold(seat, tricks.led)
            out.add(i.RIVAL + who * 4 + 2 * i64(not self.may_hold(seat, trump)) + i64(void))
            if self.dealt_trumps and seats[row + DISCARDS] <= self.dealt_trumps:
                left = self.dealt_trumps - seats[row + DISCARDS] - seats[row + TRUMPS_PLAYED]
                out.add(i.RIVAL_CALLS + (place * 6 + min(max(left + 2, 1), 5)) * 2)
            elif seats[row + DOUBLED]:
                out.add(i.RIVAL_CALLS + place * 12 + 1)

    def describe_suit(self, suit: i64) -> None:
        memory, tricks, out, seat = self.memory, self.tricks, self.out, self.seat
        if suit == NO_SUIT:
            return
        order, held, unseen = memory.order, self.hand[suit], self.unseen[suit]
        trump, top = i64(suit == order.trump), highest(unseen)
        out.add(i.SUIT + (trump * 6 + min(size(held), 6) - 1) * 9 + min(size(unseen), 8))
        out.add(i.SUIT_TOP + (trump * 16 + top_cards(held, held | unseen, 4)) * 2 + i64(suit == tricks.led))
        points = (trump * 8 + band(order.points_in(suit, unseen))) * 6
        out.add(i.SUIT_POINTS + points + min(band(order.points_in(suit, held)), 5))
        holders: i64 = 0
        for other in range(tricks.players):
            holders += i64(other != seat and self.may_hold(other, suit) & top != 0)
        for ahead in range(1, tricks.players):
            seat = self._after(seat)
            cards = self.may_hold(seat, suit)
            # Void with no trumps, void, without the best unseen card, perhaps with it, or surely with it.
            state = i64(self.may_hold(seat, order.trump) != 0)
            if cards:
                state = 3 + i64(holders == 1) if cards & top else ZERO + 2
            sign = memory.seats[seat * ROW + SIGNS] >> (2 * suit) & 3
            if state != 3 or sign:
                out.add(i.SUIT_RIVAL + ((trump * 3 + place_of(ahead, tricks.players)) * 5 + state) * 3 + sign)
        if tricks.led == NO_SUIT:
            self._read_threats(suit)
        ruffs = 4 * _FOUR_BANDS[SURE - self._foes.no_ruff] + _FOUR_BANDS[SURE - self._friends.no_ruff]
        out.add(i.SUIT_RUFFS + 16 * (memory.seats[self.seat * ROW + SIGNS] >> (2 * suit) & 3) + ruffs)

    def describe_card(self, card: i64) -> None:
        """A card of the suit last described."""
        memory, tricks, out = self.memory, self.tricks, self.out
        order = memory.order
        suit, wins, rescue = order.suit[card], self._standing, self._rescue
        following = tricks.led != NO_SUIT
        stake = memory.table_points if following else ZERO
        count = memory.table_count if following else ZERO
        if suit == NO_SUIT:
            out.add(i.RANK + 21)
        else:
            bit, held, unseen = order.free_bit(card, memory.gone[suit]), self.hand[suit], self.unseen[suit]
            trump, points = i64(suit == order.trump), band(order.points[card])
            higher, lower, over, under = (
                unseen & -bit,
                unseen & (bit - 1),
                held & -(2 * bit),
                held & (bit - 1),
            )
            heads = not following or tricks.would_win(card)
            if heads:
                ruffs = following and suit != tricks.led
                wins = self._foes.spares(higher, ruffs, self._trump_share)
                rescue = SURE - self._friends.spares(higher, ruffs, self._trump_share)
            stake += order.points[card]
            count += order.counts[card]
            below = ZERO + 3 if under > lower else min(size(under), 2)
            out.add(i.RANK + 22 * trump + order.depth[card])
            out.add(i.HEIGHT + (trump * 7 + min(size(higher), 6)) * 6 + points)
            out.add(i.COMPANY + ((trump * 4 + min(size(lower), 3)) * 3 + min(size(over), 2)) * 4 + below)
            out.add(i.WINS + (7 * i64(heads) + _SEVEN_BANDS[wins]) * 6 + points)
            prey = (trump * 6 + min(band(order.points_in(suit, lower)), 5)) * 6
            out.add(i.PREY + prey + min(band(order.points_in(suit, higher)), 5))
            guarded = (trump * 4 + min((band(order.points_in(suit, under)) + 1) >> 1, 3)) * 4
            guarded += min((band(order.points_in(suit, over)) + 1) >> 1, 3)
            out.add(i.GUARDS + 3 * guarded + min(size(held) - 1, 2))
        self.wins = wins
        out.add(i.AT_STAKE + (4 * _FOUR_BANDS[wins] + _FOUR_BANDS[rescue]) * 8 + band(stake))
        decides = 2 * i64(0 < self._our_need <= count) + i64(0 < self._their_need <= count)
        if decides:
            out.add(i.DECIDES + 4 * decides + _FOUR_BANDS[wins])
