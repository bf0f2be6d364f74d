"""The trained model in Ottocento, where a card is worth what it makes or breaks."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.model import inputs
from eldest.bots.model.network import Network
from eldest.bots.policy import NO_MOVE
from eldest.engine.bits import ZERO, count, first, has
from eldest.engine.moves import DISCARD, PLAY, Moves, number_of, verb_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.discard import DISCARDING
from eldest.engine.ranking import TAROTS, Ranking
from eldest.engine.rng import Rng
from eldest.games.tarot.combinations import ACES, ANGEL, BEGATO, MOOR, STAR, WORLD
from eldest.games.tarot.declaring import BUSSO, DECLARING, SHOW, DeclareAndPlay
from eldest.games.tarot.stakes import IDLE, Stakes, declaration, signal_likelihood, signalled, unsignalled
from eldest.games.tarot.tarot_model import TarotModel

_BANDS: Final = vec[i64]([sum([n > top for top in (0, 5, 10, 20, 35, 60, 100)]) for n in range(128)])


def _band(points: i64) -> i64:
    return _BANDS[min(points, 127)]


@final
class OttocentoModel(TarotModel):
    def __init__(self, deal: PhasedDeal, network: Network) -> None:
        super().__init__(deal, network, BEGATO)
        self.declaring: Final = deal.the(DeclareAndPlay)
        self.combinations: Final = Stakes(deal)
        self.stake = 200.0
        self.reach = 500
        self.slip = 0.24

    def card_points(self, ranking: Ranking, card: i64) -> float:
        """Roughly what a card brings in combinations, before anything is known of the deal."""
        if has(IDLE, card):
            return 0.0
        if card in (ANGEL, BEGATO):
            return 55.0
        if card == MOOR or has(ACES, card):
            return 8.0
        if card > STAR:
            return 36.0 if card == WORLD else 18.0
        if card > BEGATO:
            return 18.0 / float(1 << (STAR + 1 - card))
        return 30.0 if ranking.value[card] == 4 else 12.0 + float(ranking.value[card])

    def counted(self, side: i64) -> i64:
        return 0

    def banked(self, side: i64) -> float:
        game, stakes = self.game, self.combinations
        stakes.look()
        ahead = stakes.prospects(side) - stakes.prospects(1 - side)
        return self.margin(side) + 0.5 * float(ahead) + float(game.captured(side) - game.captured(1 - side))

    # Declarations and signals are by rule.

    def rule(self) -> i64:
        return declaration(self.game, self.declaring) if self.game.decision is DECLARING else ZERO + NO_MOVE

    def options(self, out: Moves) -> None:
        if self.game.decision is DISCARDING:
            self.game.legal(out)
        else:
            self.list_cards(self.game.playable() & ~self._gifts(), out)

    def _gifts(self) -> i64:
        """The cards that the last to play would throw to the opponents, though he has a pip of the suit led."""
        tricks, ranking, cards = self.tricks, self.tricks.ranking, self.game.playable()
        if tricks.size < 3 or tricks.led >= TAROTS or tricks.friend_is_winning(self.game.turn):
            return 0
        losers = cards & ranking.members[tricks.led] & ~ranking.above[tricks.best_card()]
        return losers & ~IDLE if losers & IDLE else ZERO

    def apply(self, move: i64) -> None:
        verb, card = verb_of(move), number_of(move)
        if verb == SHOW and card != MOOR:
            self.memory.show(self.game.turn, card)
        elif verb == PLAY or verb >= BUSSO:
            self.memory.note_card(card)
        elif verb == DISCARD:
            self.memory.bury(self.game.turn, card)
        self.game.apply(move)

    def candidates(self, out: Moves, rng: Rng) -> None:
        plain = Moves()
        super().candidates(plain, rng)
        for index in range(plain.size):
            out.add(signalled(self.game, self.declaring, plain.at(index)))

    def casual_moves(self, rng: Rng) -> list[int]:
        moves = super().casual_moves(rng)
        return [signalled(self.game, self.declaring, move) for move in moves]

    def stand_in(self, move: i64) -> i64:
        return self.rule() if verb_of(move) == SHOW else super().stand_in(unsignalled(move))

    def likelihood(self, move: i64, rng: Rng) -> float:
        return super().likelihood(move, rng) * signal_likelihood(self.game, self.declaring, move)

    # Inputs.

    def describe_card(self, card: i64) -> None:
        super().describe_card(card)
        stakes, out = self.combinations, self.description
        stakes.look()
        promise, gain, wins = stakes.table_promise, stakes.table_gain, (self.plays.wins + 60) // 79
        if not has(IDLE, card):
            stakes.weigh(card)
            promise += stakes.promise[card]
            gain += stakes.gain[card]
            out.add(inputs.OWN + 8 * _band(stakes.promise[card]) + _band(stakes.gain[card]))
        out.add(inputs.OWN + 64 + 8 * wins + _band(promise))
        out.add(inputs.OWN + 128 + 8 * wins + _band(gain))

    def describe_standing(self, leader: i64) -> None:
        """Each card that matters: whose it is, how safe, and what it would make or break."""
        stakes = self.combinations
        stakes.look()
        for seat in range(4):
            cards, place = self.tricks.hands[seat] & ~IDLE, (seat - leader) & 3
            while cards:
                card = stakes.weigh(first(cards))
                cards &= cards - 1
                stake = _band((stakes.promise[card] + stakes.gain[card]) >> 1)
                self.description.add(inputs.STANDING_OWN + (8 * place + self._danger(seat, card)) * 8 + stake)

    def _danger(self, seat: i64, card: i64) -> i64:
        """The opponents' higher cards, up to 2; 3 or 4 for a master that they can soon trump; 5 more for a trump."""
        ranking, hands = self.tricks.ranking, self.tricks.hands
        suit = ranking.members[ranking.suit[card]]
        one, other = hands[(seat + 1) & 3] & suit, hands[(seat + 3) & 3] & suit
        higher, shortest = min(count((one | other) & ranking.above[card]), 2), min(count(one), count(other))
        if suit == ranking.trumps:
            return 5 + higher
        return 4 - shortest if shortest < 2 and not higher else higher
