"""`Picture`: an Oh Hell position as the seat to move sees it, in the numbers that the `Expert` reads.

No suit or rank is named. A card is told by the unseen cards above and below it, and a seat by where it sits.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.heuristics.outlook import none_of, real
from eldest.engine.bits import ZERO, count, first
from eldest.engine.moves import BID, Moves, number_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.auction import BIDDING
from eldest.games.oh_hell.expert import MOVE, POSITION, SUIT, Pictures
from eldest.games.oh_hell.rules import NO_BID, EveryoneBids

# The inputs, in blocks. The first of each kind of row is always 1. Of a suit:
_IS_TRUMP: Final = 1
_IS_LED: Final = 2
_UNSEEN: Final = 3  # How many, how many of those are in hands, and the chance that a hand has none.
_FEW_UNSEEN: Final = 6
_LENGTH: Final = 9
_HELD_UNDER: Final = 15  # The hand's cards, by the unseen cards above each.
_HELD_OVER: Final = 26  # The same, by those below.
_LEADS: Final = 32
_SHOWN: Final = 33  # For each other seat, what it has shown in the suit:
_VOID: Final = 0
_VOID_AND_WANTING: Final = 1
_THROWN: Final = 2
_NO_HIGHER: Final = 3
_NO_LOWER: Final = 4
_LED: Final = 5
_SIGNS: Final = 6
_TO_PLAY: Final = 57  # The players still to come, by whether they lack the suit and want tricks.
_SETTING: Final = 61  # What matters most of the position.
# Of the position:
_PLAYERS: Final = 1
_HELD: Final = 4
_SHARE: Final = 14
_TURN: Final = 15  # The players still to come, in the bidding or in this trick.
_BIDDING: Final = 20
_LEADING: Final = 21
_NEED: Final = 22
_GLUT: Final = 31  # The tricks left over if everyone makes his bid.
_BEST: Final = 39  # The card that is winning the trick.
_SEATS: Final = 44  # For each other seat:
_WANTS: Final = 0
_SILENT: Final = 5
_BID: Final = 6
_NEEDS: Final = 7
_TO_COME: Final = 8
_WINNING: Final = 9
_TRAITS: Final = 10
# Of a move. Bids and cards share these.
_ABOVE: Final = 1
_BELOW: Final = 10
_HELD_ABOVE: Final = 16
_HELD_BELOW: Final = 18
_HEADS: Final = 20
_DISCARDS: Final = 24
_CALL: Final = 25

BUST: Final = -1


@final
class Picture:
    def __init__(self, deal: PhasedDeal) -> None:
        self.bids: Final = deal.the(EveryoneBids).bids
        self.deal: Final = deal
        self.tricks: Final = deal.tricks
        self.moves: Final = Moves()
        self.hand: i64 = 0
        self.unseen: i64 = 0
        # The 32nds of the unseen cards that one other hand holds, and the players still to come.
        self.share: i64 = 0
        self.later: i64 = 0
        self._taken: Final = vec[i64]([0] * deal.players)

    def list_moves(self) -> Moves:
        """The legal moves, with only the lowest of a run of cards that come to the same."""
        deal, tricks, moves = self.deal, self.tricks, self.moves
        self.hand = tricks.hands[deal.turn]
        self.unseen = ((1 << 52) - 1) & ~(self.hand | tricks.gone | tricks.table | 1 << deal.upcard)
        moves.clear()
        if deal.decision is BIDDING:
            deal.legal(moves)
            return moves
        cards, live = deal.playable(), self.unseen | (1 << tricks.best_card() if tricks.size else ZERO)
        while cards:
            card = first(cards)
            moves.add(card)
            higher = tricks.ranking.members[tricks.ranking.suit[card]] & -(1 << card)
            stops = live & higher
            cards &= ~(higher & ((stops & -stops) - 1))
        return moves

    def draw(self, out: Pictures) -> None:
        """Add the position, and the moves that `list_moves` has just given."""
        deal, tricks, held = self.deal, self.tricks, count(self.hand)
        self.share = (held * 64 // count(self.unseen) + 1) >> 1
        self.later = deal.players - 1 - tricks.size
        if deal.decision is BIDDING:
            self.later = (deal.dealer - deal.turn) % deal.players
        row = out.add_position()
        self._position(out.positions, row * POSITION, held)
        for suit in range(4):
            self._suit(out.suits, (4 * row + self._slot(suit)) * SUIT, suit)
            self._setting(out.suits, (4 * row + self._slot(suit)) * SUIT, suit, held)
        self._history(out.suits, 4 * row * SUIT)
        for index in range(self.moves.size):
            move = self.moves.at(index)
            if move >= BID:
                self._bid(out.moves, out.add_move(0) * MOVE, number_of(move))
            else:
                self._card(out.moves, out.add_move(self._slot(tricks.ranking.suit[move])) * MOVE, move)

    def _slot(self, suit: i64) -> i64:
        """Trumps come first."""
        return (suit - self.deal.trump) & 3

    def _place(self, seat: i64) -> i64:
        """0 for the next player, and 3 for the one before, however many there are."""
        players, ahead = self.deal.players, seat - self.deal.turn
        ahead += players if ahead < 0 else ZERO
        return ahead - 1 + (5 - players if ahead == players - 1 else ZERO)

    def need(self, seat: i64) -> i64:
        """The tricks that a seat still needs. One who cannot make his bid plays for every trick."""
        need = self.bids[seat] - self.tricks.taken[seat]
        return max(need, BUST) if need <= self.deal.hand_size - self.tricks.finished else BUST

    def _position(self, out: vec[float], at: i64, held: i64) -> None:
        deal, tricks, seat, glut = self.deal, self.tricks, self.deal.turn, held
        out[at + _PLAYERS + deal.players - 3] = out[at + _HELD + held - 1] = 1.0
        out[at + _SHARE] = 0.1 * real(self.share)
        out[at + _TURN + self.later] = 1.0
        if deal.decision is BIDDING:
            out[at + _BIDDING] = 1.0
        else:
            need = self.need(seat)
            glut -= max(need, 0)
            out[at + _LEADING] = real(i64(tricks.size == 0))
            out[at + _NEED + 1 + min(need, 5)] = 1.0
            out[at + _NEED + 7] = 0.3 * real(max(need, 0))
            out[at + _NEED + 8] = real(max(need, 0)) / real(held)
        for ahead in range(1, deal.players):
            seat = deal.after(seat)
            own = at + _SEATS + _TRAITS * self._place(seat)
            if self.bids[seat] == NO_BID:
                out[own + _SILENT] = 1.0
                continue
            need = self.need(seat)
            glut -= max(need, 0)
            out[own + _WANTS + 1 + min(need, 3)] = 1.0
            out[own + _BID] = 0.3 * real(self.bids[seat])
            out[own + _NEEDS] = 0.3 * real(max(need, 0))
            out[own + _TO_COME] = real(i64(ahead <= self.later))
            out[own + _WINNING] = real(i64(tricks.size > 0 and seat == tricks.best_seat()))
        out[at + _GLUT + min(max(glut + 3, 0), 6)] = 1.0
        out[at + _GLUT + 7] = 0.2 * real(max(glut + 5, 0)) - 1.0
        if tricks.size:
            best = tricks.best_card()
            suit = tricks.ranking.suit[best]
            higher = count((self.unseen & tricks.ranking.members[suit]) >> best)
            out[at + _BEST] = 0.2 * real(higher)
            out[at + _BEST + 1] = none_of(self.share * self.later, higher)
            out[at + _BEST + 2] = real(i64(suit != tricks.led))
            out[at + _BEST + 3] = real(i64(tricks.led == deal.trump))
            out[at + _BEST + 4] = real(i64(self.hand & tricks.ranking.members[tricks.led] == 0))

    def _suit(self, out: vec[float], at: i64, suit: i64) -> None:
        deal, tricks = self.deal, self.tricks
        cards, unseen = self.hand & tricks.ranking.members[suit], self.unseen & tricks.ranking.members[suit]
        hidden = count(unseen)
        out[at + _IS_TRUMP] = real(i64(suit == deal.trump))
        out[at + _IS_LED] = real(i64(suit == tricks.led))
        out[at + _UNSEEN] = 0.15 * real(hidden)
        out[at + _UNSEEN + 1] = 0.02 * real(hidden) * real(self.share)
        out[at + _UNSEEN + 2] = none_of(self.share, hidden)
        if hidden < 3:
            out[at + _FEW_UNSEEN + hidden] = 1.0
        out[at + _LENGTH + min(count(cards), 5)] = 1.0
        while cards:
            higher = count(unseen >> first(cards))
            cards &= cards - 1
            out[at + _HELD_UNDER + min(higher, 10)] += 1.0
            out[at + _HELD_OVER + min(hidden - higher, 5)] += 1.0

    def _setting(self, out: vec[float], at: i64, suit: i64, held: i64) -> None:
        deal, tricks, seat = self.deal, self.tricks, self.deal.turn
        trumps_out = count(self.unseen & tricks.ranking.trumps)
        out[at + _SETTING] = 0.15 * real(held)
        out[at + _SETTING + 1] = 0.02 * real(trumps_out) * real(self.share)
        out[at + _SETTING + 2] = 0.4 * real(count(self.hand & tricks.ranking.trumps))
        out[at + _SETTING + 3] = 0.3 * real(self.later)
        if deal.decision is BIDDING:
            out[at + _SETTING + 4] = 1.0
            return
        need = self.need(seat)
        out[at + _SETTING + 5] = real(i64(need == 0))
        out[at + _SETTING + 6] = 0.4 * real(max(need, 0))
        for _ in range(self.later):
            seat = deal.after(seat)
            void = tricks.answers[seat] >> (8 * suit) & 0xF & ~(1 << suit) != 0
            out[at + _TO_PLAY + 2 * i64(void) + i64(self.need(seat) != 0)] += 0.7

    def _history(self, out: vec[float], start: i64) -> None:
        """What each other player's cards have shown, given whether he wanted the trick at the time."""
        deal, tricks, ranking, taken = self.deal, self.tricks, self.tricks.ranking, self._taken
        for seat in range(deal.players):
            taken[seat] = 0
        size, trick, led, best = ZERO, ZERO, ZERO, ZERO
        for index in range(tricks.played):
            seat, card = tricks.plays[index] >> 8, tricks.plays[index] & 0xFF
            suit = ranking.suit[card]
            if not size:
                led, best = suit, card
                out[start + self._slot(led) * SUIT + _LEADS] += 0.5
            heads = not size or ranking.above[best] >> card & 1 != 0
            if seat != deal.turn:
                shown, wanting = start + _SHOWN + _SIGNS * self._place(seat), taken[seat] != self.bids[seat]
                own, unseen = shown + self._slot(suit) * SUIT, self.unseen & ranking.members[suit]
                if suit != led:
                    out[shown + self._slot(led) * SUIT + _VOID] = 1.0
                    out[shown + self._slot(led) * SUIT + _VOID_AND_WANTING] = real(i64(self.need(seat) != 0))
                    out[own + _THROWN] += 0.5
                    if wanting and not heads:
                        out[shown + _NO_HIGHER] = 0.2 * real(
                            count(self.unseen & ranking.trumps & ranking.above[best])
                        )
                elif not size:
                    out[own + _LED] += 0.5
                elif wanting and not heads:
                    out[own + _NO_HIGHER] = 0.2 * real(count(unseen & ranking.above[best]))
                elif heads and not wanting:
                    out[own + _NO_LOWER] = 0.2 * real(count(unseen & ~ranking.above[best]))
            best = card if heads else best
            size += 1
            if size == deal.players:
                taken[tricks.takers[trick]] += 1
                size, trick = 0, trick + 1

    def _bid(self, out: vec[float], at: i64, bid: i64) -> None:
        out[at + _CALL + min(bid, 8)] = 1.0
        out[at + _CALL + 9] = 0.4 * real(bid)

    def _card(self, out: vec[float], at: i64, card: i64) -> None:
        tricks = self.tricks
        suit = tricks.ranking.suit[card]
        cards, unseen = self.hand & tricks.ranking.members[suit], self.unseen & tricks.ranking.members[suit]
        higher, held_higher = count(unseen >> card), count(cards >> card) - 1
        lower, held_lower = count(unseen) - higher, count(cards) - 1 - held_higher
        out[at + _ABOVE + min(higher, 7)] = out[at + _BELOW + min(lower, 4)] = 1.0
        out[at + _ABOVE + 8] = 0.2 * real(higher)
        out[at + _BELOW + 5] = 0.2 * real(lower)
        out[at + _HELD_ABOVE] = real(min(held_higher, 1))
        out[at + _HELD_ABOVE + 1] = 0.5 * real(held_higher)
        out[at + _HELD_BELOW] = real(min(held_lower, 1))
        out[at + _HELD_BELOW + 1] = 0.5 * real(held_lower)
        if tricks.would_win(card):
            out[at + _HEADS] = 1.0
            out[at + _HEADS + 1] = none_of(self.share * self.later, higher)
            out[at + _HEADS + 2] = none_of(self.share, lower) - none_of(self.share, lower + higher)
            out[at + _HEADS + 3] = real(i64(tricks.size > 0 and suit != tricks.led))
        elif suit != tricks.led:
            out[at + _DISCARDS] = 1.0
