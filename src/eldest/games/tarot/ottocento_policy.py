"""Card sense for Ottocento, where a card is worth what it makes or breaks."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.senses.base import NO_MOVE
from eldest.engine.bits import ZERO, first, has
from eldest.engine.moves import DONE, PLAY, Moves, number_of, verb_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.discard import DISCARDING
from eldest.engine.ranking import NO_SUIT, TAROTS, Ranking
from eldest.engine.rng import Rng
from eldest.games.tarot.combinations import ACES, ANGEL, BEGATO, MATTO, MOOR, STAR, WORLD, combinations
from eldest.games.tarot.declaring import BUSSO, DECLARING, SHOW, SIGNALLING, VOLO, DeclareAndPlay
from eldest.games.tarot.scarto_policy import TAROT_FEATURE, TarotSense

# A card's *promise* is what it adds to all that each side could still win, and its *gain* what it adds to
# the two piles as they are. Both are in hundreds of points.
_FEATURES: Final = {
    "promise": -2.0,
    "promise_wins": 3.0,
    "promise_table": 3.0,  # That of the cards on the table, times the chance of winning them.
    "gain": -6.0,
    "gain_wins": 10.0,
    "gain_table": 10.0,
    "outranked": -1.0,  # It heads the trick, but an opponent who is still to play has declared a higher card.
    "outranked_points": -8.0,
    "covered": 1.0,  # A partner who is still to play has declared the master of the suit.
    "covered_points": 6.0,
    "cleared": 1.0,  # Each higher card is declared, and not by an opponent who is still to play.
    "cleared_points": 6.0,
}
_PROMISE: Final = TAROT_FEATURE
_GAIN: Final = TAROT_FEATURE + 3
_OUTRANKED: Final = TAROT_FEATURE + 6
_COVERED: Final = TAROT_FEATURE + 8
_CLEARED: Final = TAROT_FEATURE + 10

_PACK: Final = (1 << MOOR) - 1
# Pips are in no combination, and a grande hardly ever gets below the 11.
_IDLE: Final = ACES * 0b111110 | 0b111111 << (BEGATO + 1) | 1 << MATTO


@final
class OttocentoSense(TarotSense):
    def __init__(self, deal: PhasedDeal) -> None:
        super().__init__(deal, BEGATO, (), _FEATURES)
        self.game: Final = deal
        self.declaring: Final = deal.the(DeclareAndPlay)
        self.stake = 200.0
        self.angel: Final = self.constant("angel", 50.0)
        self.begato: Final = self.constant("begato", 60.0, 15.0)
        self.top_trump: Final = self.constant("top_trump", 18.0, 6.0)
        self.king: Final = self.constant("king", 30.0, 8.0)
        self.court: Final = self.constant("court", 12.0, 4.0)
        self.small: Final = self.constant("small", 8.0, 3.0)
        # Worked out from the piles, and kept until they change. For each side: its pile, then all that it
        # could still win, each with its Moors and its worth. By card: its promise and its gain.
        self._sets: Final = vec[i64]([-1] * 4)
        self._moors: Final = vec[i64]([0] * 4)
        self._worths: Final = vec[i64]([0] * 4)
        self._weighed: i64 = 0
        self._promise: Final = vec[float]([0.0] * (MOOR + 1))
        self._gain: Final = vec[float]([0.0] * (MOOR + 1))
        # Of the position.
        self._table_promise = 0.0
        self._table_gain = 0.0
        self._declared: i64 = 0
        self._foes_declared: i64 = 0
        self._friend_declared: i64 = 0

    def card_points(self, ranking: Ranking, card: i64) -> float:
        """Roughly what a card brings in combinations, before anything is known of the deal."""
        value = float(ranking.value[card])
        if has(_IDLE, card):
            return 0.0
        if card == ANGEL:
            return self.angel
        if card == BEGATO:
            return self.begato
        if card == MOOR or has(ACES, card):
            return self.small
        if card > STAR:
            return self.top_trump * (2.0 if card == WORLD else 1.0)
        if card > BEGATO:
            return self.top_trump / float(1 << (STAR + 1 - card))
        return self.king if value == 4.0 else self.court + value

    # Declarations and signals.

    def rule(self, rng: Rng) -> i64:
        return self._declaration() if self.game.decision is DECLARING else NO_MOVE

    def _declaration(self) -> i64:
        cards = self.declaring.unshown(self.game)
        return SHOW + first(cards) if cards else DONE

    def options(self, out: Moves) -> None:
        game = self.game
        if game.decision is DECLARING:
            out.add(self._declaration())
        elif game.decision is DISCARDING:
            game.legal(out)
        else:
            self.tricks.list_moves(game.turn, game.playable(), PLAY, out)

    def _signalled(self, move: i64) -> i64:
        """A lead says busso when the suit's master stays in the hand, and volo when it is the last trump."""
        game = self.game
        if game.decision is not SIGNALLING or not has(self.declaring.signal_cards(game), move):
            return move
        outlook = self.outlook
        outlook.look(game.turn, self.tricks.ranking, self.dead())
        suit = outlook.ranking.suit[move]
        if outlook.length(suit) == 1:
            return VOLO + move if suit == TAROTS and outlook.held > 1 else move
        best = outlook.best(suit)
        return BUSSO + move if best != move and not outlook.higher(best) and outlook.out(suit) else move

    def choose(self, rng: Rng) -> i64:
        return self._signalled(super().choose(rng))

    def candidates(self, out: Moves, rng: Rng) -> None:
        plain = Moves()
        super().candidates(plain, rng)
        for index in range(plain.size):
            out.add(self._signalled(plain.at(index)))

    def stand_in(self, move: i64) -> i64:
        return self._declaration() if verb_of(move) == SHOW else super().stand_in(_unsignalled(move))

    def likelihood(self, move: i64, rng: Rng) -> float:
        """Cards may be shown in any order, but few players keep a combination back, or knock with nothing."""
        if self.game.decision is DECLARING:
            return 0.1 if move == DONE and self.declaring.unshown(self.game) else 1.0
        card = _unsignalled(move)
        idle = verb_of(move) == BUSSO and self._signalled(card) != move
        return super().likelihood(card, rng) * (0.3 if idle else 1.0)

    # The play.

    def look(self) -> None:
        super().look()
        game, tricks = self.game, self.tricks
        if game.pile(0) != self._sets[0] or game.pile(1) != self._sets[2] or self._moors_moved():
            self._read_piles()
        self._table_promise = self._table_gain = 0.0
        cards = tricks.table & ~_IDLE
        while cards:
            card = self._weigh(first(cards))
            cards &= cards - 1
            self._table_promise += self._promise[card]
            self._table_gain += self._gain[card]
        seat = game.turn
        self._declared = self._foes_declared = self._friend_declared = 0
        for step in range(1, 4):
            cards = self.declaring.shown[(seat + step) & 3] & self.outlook.unseen
            self._declared |= cards
            if tricks.size + step < 4:
                self._foes_declared |= ZERO if step == 2 else cards
                self._friend_declared |= cards if step == 2 else ZERO

    def _moors_moved(self) -> bool:
        return self.game.pile_spill(0) != self._moors[0] or self.game.pile_spill(1) != self._moors[2]

    def _read_piles(self) -> None:
        game, self._weighed = self.game, 0
        for side in range(game.sides):
            self._sets[2 * side], self._moors[2 * side] = game.pile(side), game.pile_spill(side)
            self._sets[2 * side + 1] = _PACK & ~game.pile(1 - side)
            self._moors[2 * side + 1] = 4 - game.pile_spill(1 - side)
        for index in range(len(self._sets)):
            self._worths[index] = combinations(self._sets[index], self._moors[index])

    def _weigh(self, card: i64) -> i64:
        """Make sure of the promise and the gain of a card that is in neither pile, and return the card."""
        if has(self._weighed, card):
            return card
        self._weighed |= 1 << card
        moor = i64(card == MOOR)
        gain: i64 = 0
        promise: i64 = 0
        for side in range(self.game.sides):
            pile, hope = 2 * side, 2 * side + 1
            gain += combinations(self._sets[pile] | 1 << card, self._moors[pile] + moor) - self._worths[pile]
            promise += self._worths[hope]
            promise -= combinations(self._sets[hope] & ~(1 << card), self._moors[hope] - moor)
        self._gain[card], self._promise[card] = 0.01 * float(gain), 0.01 * float(promise)
        return card

    def rate(self, move: i64) -> None:
        super().rate(_unsignalled(move))

    def rate_discard(self, card: i64) -> None:
        super().rate_discard(card)
        if not has(_IDLE, card):
            self.rating.add(_PROMISE + 1, self._promise[self._weigh(card)])

    def rate_card(self, card: i64) -> None:
        super().rate_card(card)
        rating = self.rating
        rating.add(_PROMISE + 2, self.wins * self._table_promise)
        rating.add(_GAIN + 2, self.wins * self._table_gain)
        if not has(_IDLE, card):
            self._weigh(card)
            rating.add(_PROMISE, self._promise[card])
            rating.add(_PROMISE + 1, self.wins * self._promise[card])
            rating.add(_GAIN, self._gain[card])
            rating.add(_GAIN + 1, self.wins * self._gain[card])
        if self._declared and card != MATTO:
            self._rate_against_declared(card)

    def _rate_against_declared(self, card: i64) -> None:
        outlook, tricks = self.outlook, self.tricks
        ranking = outlook.ranking
        suit = ranking.suit[card]
        if tricks.led != NO_SUIT and suit != tricks.led:
            return
        above = outlook.unseen & ranking.members[suit] & ranking.above[card]
        if not above & self._declared:
            return
        if has(self._friend_declared, ranking.highest(above)):
            feature: i64 = _COVERED
        elif not tricks.would_win(card):
            return
        elif above & self._foes_declared:
            feature = _OUTRANKED
        elif not above & ~self._declared:
            feature = _CLEARED
        else:
            return
        self.rating.add(feature, 1.0)
        self.rating.add(feature + 1, self.points(card))


def _unsignalled(move: i64) -> i64:
    return number_of(move) if move >= BUSSO else move
