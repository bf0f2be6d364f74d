"""The heuristic for Ottocento, where a card is worth what it makes or breaks."""

from typing import Final, final

from mypy_extensions import i64

from eldest.bots.policy import NO_MOVE
from eldest.engine.bits import ZERO, has
from eldest.engine.moves import DONE, PLAY, Moves, verb_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.discard import DISCARDING
from eldest.engine.ranking import NO_SUIT, Ranking
from eldest.engine.rng import Rng
from eldest.games.tarot.combinations import ACES, ANGEL, BEGATO, MATTO, MOOR, STAR, WORLD
from eldest.games.tarot.declaring import DECLARING, SHOW, DeclareAndPlay
from eldest.games.tarot.scarto_policy import TAROT_FEATURE, TarotPolicy
from eldest.games.tarot.stakes import IDLE, Stakes, declaration, signal_likelihood, signalled, unsignalled

# A card's promise and gain are those of `Stakes`, in hundreds of points.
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


@final
class OttocentoPolicy(TarotPolicy):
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
        self.combinations: Final = Stakes(deal)
        # Of the position.
        self._declared: i64 = 0
        self._foes_declared: i64 = 0
        self._friend_declared: i64 = 0

    def card_points(self, ranking: Ranking, card: i64) -> float:
        """Roughly what a card brings in combinations, before anything is known of the deal."""
        value = float(ranking.value[card])
        if has(IDLE, card):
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
        return declaration(self.game, self.declaring) if self.game.decision is DECLARING else NO_MOVE

    def options(self, out: Moves) -> None:
        game = self.game
        if game.decision is DECLARING:
            out.add(declaration(self.game, self.declaring))
        elif game.decision is DISCARDING:
            game.legal(out)
        else:
            self.tricks.list_moves(game.turn, game.playable(), PLAY, out)

    def choose(self, rng: Rng) -> i64:
        return signalled(self.game, self.declaring, super().choose(rng))

    def candidates(self, out: Moves, rng: Rng) -> None:
        plain = Moves()
        super().candidates(plain, rng)
        for index in range(plain.size):
            out.add(signalled(self.game, self.declaring, plain.at(index)))

    def stand_in(self, move: i64) -> i64:
        return (
            declaration(self.game, self.declaring)
            if verb_of(move) == SHOW
            else super().stand_in(unsignalled(move))
        )

    def likelihood(self, move: i64, rng: Rng) -> float:
        """Cards may be shown in any order, but few players keep a combination back, or knock with nothing."""
        if self.game.decision is DECLARING:
            return 0.1 if move == DONE and self.declaring.unshown(self.game) else 1.0
        return super().likelihood(unsignalled(move), rng) * signal_likelihood(self.game, self.declaring, move)

    # The play.

    def look(self) -> None:
        super().look()
        game, tricks = self.game, self.tricks
        self.combinations.look()
        seat = game.turn
        self._declared = self._foes_declared = self._friend_declared = 0
        for step in range(1, 4):
            cards = self.declaring.shown[(seat + step) & 3] & self.outlook.unseen
            self._declared |= cards
            if tricks.size + step < 4:
                self._foes_declared |= ZERO if step == 2 else cards
                self._friend_declared |= cards if step == 2 else ZERO

    def rate(self, move: i64) -> None:
        super().rate(unsignalled(move))

    def rate_discard(self, card: i64) -> None:
        super().rate_discard(card)
        if not has(IDLE, card):
            self.rating.add(
                _PROMISE + 1, 0.01 * float(self.combinations.promise[self.combinations.weigh(card)])
            )

    def rate_card(self, card: i64) -> None:
        super().rate_card(card)
        rating, stakes = self.rating, self.combinations
        rating.add(_PROMISE + 2, self.wins * 0.01 * float(stakes.table_promise))
        rating.add(_GAIN + 2, self.wins * 0.01 * float(stakes.table_gain))
        if not has(IDLE, card):
            promise, gain = 0.01 * float(stakes.promise[stakes.weigh(card)]), 0.01 * float(stakes.gain[card])
            rating.add(_PROMISE, promise)
            rating.add(_PROMISE + 1, self.wins * promise)
            rating.add(_GAIN, gain)
            rating.add(_GAIN + 1, self.wins * gain)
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
