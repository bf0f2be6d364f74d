"""Manille Parlée: talk only when the answer could change the lead, and remember all of it."""

from typing import Final, final

from mypy_extensions import i64

from eldest.bots.model.network import Network
from eldest.bots.model.suit_words import highest, size
from eldest.bots.policy import NO_MOVE
from eldest.engine.bits import count, first, has, rest
from eldest.engine.moves import PLAY, Moves, number_of, verb_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.rng import Rng
from eldest.engine.trick_deal import PLAYING
from eldest.games.manille.pairs_model import PairsModel
from eldest.games.manille.talk import (
    ASK,
    CARDS,
    INVITE_LEAD,
    ORDER,
    ORDERING,
    TALKING,
    TELL,
    TalkAndPlay,
    cards_of,
)

_QUIET_TRICKS: Final = 3
"""With so few cards left, the play has told nearly everything."""
_ALL_SUITS: Final = 0b1111


def _topic(card: i64) -> i64:
    """The pack has the French codes, without each suit's five lowest."""
    return card // 13 * 8 + card % 13 - 5


@final
class TalkModel(PairsModel):
    def __init__(self, deal: PhasedDeal, network: Network, variant: int) -> None:
        super().__init__(deal, network, variant)
        self.talk: Final = deal.the(TalkAndPlay)

    def apply(self, move: i64) -> None:
        deal, verb = self.game, verb_of(move)
        if verb == PLAY:
            super().apply(move)
            return
        if verb in (TELL, ASK):
            self._hear(deal.turn if verb == TELL else deal.partner(deal.turn), cards_of(number_of(move)))
        deal.apply(move)

    def _hear(self, seat: i64, cards: i64) -> None:
        """Everyone is told how many of some cards a seat holds."""
        cards &= ~self.tricks.gone
        answer, asked = count(self.tricks.hands[seat] & cards), count(cards)
        while cards:
            if not answer:
                self.memory.deny(seat, first(cards))
            elif answer == asked:
                self.memory.show(seat, first(cards))
            cards = rest(cards)

    # What the seat to move knows of a suit.

    def _held(self, suit: i64) -> i64:
        return self.game.own_cards() & self.tricks.ranking.members[suit]

    def _has_master(self, suit: i64) -> bool:
        return self.plays.hand[suit] > self.plays.unseen[suit]

    def _with_foes(self, suit: i64) -> i64:
        left = self.game.after(self.game.turn)
        return self.plays.may_hold(left, suit) | self.plays.may_hold(self.game.partner(left), suit)

    def _with_partner(self, suit: i64) -> i64:
        return self.plays.may_hold(self.game.partner(self.game.turn), suit)

    def _ruffs(self, seat: i64, suit: i64) -> bool:
        return not self.plays.may_hold(seat, suit) and self.plays.may_hold(seat, self.game.trump) != 0

    def _is_safe(self, suit: i64) -> bool:
        """It is a plain suit, which no opponent is known to be able to trump."""
        left = self.game.after(self.game.turn)
        return not (
            suit == self.game.trump or self._ruffs(left, suit) or self._ruffs(self.game.partner(left), suit)
        )

    # Talk.

    def rule(self) -> i64:
        deal = self.game
        if deal.decision is PLAYING or (deal.decision is TALKING and deal.held(deal.turn) <= _QUIET_TRICKS):
            return NO_MOVE
        self.plays.look(deal.turn)
        if deal.decision is TALKING:
            return self._question()
        return ORDER + CARDS + self._wanted(_ALL_SUITS) if deal.decision is ORDERING else self._reply()

    def _question(self) -> i64:
        """With no winner to cash, look for one in the partner's hand."""
        deal, ranking = self.game, self.tricks.ranking
        question: i64 = NO_MOVE
        at_stake: i64 = 0
        unknown: i64 = 0
        for suit in range(4):
            cards, top = self._held(suit), highest(self.plays.unseen[suit])
            if not cards or not self._is_safe(suit):
                continue
            if self._has_master(suit) or not top & self._with_foes(suit):
                return NO_MOVE
            master = self.memory.order.card_at(suit, top)
            if top & self._with_partner(suit) and ranking.value[master] >= 3:
                unknown += 1
                if ranking.total(cards) > at_stake:
                    question, at_stake = ASK + _topic(master), ranking.total(cards)
        if at_stake >= 3:
            return question
        if unknown >= 2:
            return INVITE_LEAD
        told = has(self.talk.told[deal.partner(deal.turn)], CARDS + deal.trump)
        in_doubt = self._with_partner(deal.trump) != 0 and self._with_foes(deal.trump) != 0 and not told
        return ASK + CARDS + deal.trump if in_doubt and size(self.plays.hand[deal.trump]) >= 3 else question

    def _welcome(self, suit: i64) -> i64:
        """How much the seat to move would like its partner to lead a suit."""
        length, can_ruff = size(self.plays.hand[suit]), self.plays.hand[self.game.trump] != 0
        if not self._with_partner(suit):
            return -90
        if suit == self.game.trump:
            return 10 * length + (5 if self._has_master(suit) else -45)
        if not self._is_safe(suit):
            return -50
        if self._has_master(suit):
            return 50 - 2 * length
        if not length:
            return 60 if can_ruff else -10
        # A singleton makes way for a ruff, and the lead would put the counters at risk.
        return 10 * i64(length == 1 and can_ruff) - 5 * self.tricks.ranking.total(self._held(suit))

    def _wanted(self, suits: i64) -> i64:
        best = first(suits)
        for suit in range(4):
            if has(suits, suit) and self._welcome(suit) > self._welcome(best):
                best = suit
        return best

    def _reply(self) -> i64:
        """News of a master or a void that is worth leading to, or else of the length of a suit."""
        deal = self.game
        told = self.talk.told[deal.turn]
        suits = left = _ALL_SUITS & ~(told >> CARDS)
        while left:
            suit = self._wanted(left)
            left ^= 1 << suit
            if self._welcome(suit) < 20:
                break
            if not self._held(suit):
                return TELL + CARDS + suit
            best = _topic(self.tricks.ranking.highest(self._held(suit)))
            if not has(told, best):
                return TELL + best
        return TELL + CARDS + (deal.trump if has(suits, deal.trump) or not suits else first(suits))

    # Cards.

    def options(self, out: Moves) -> None:
        if self.tricks.size:
            super().options(out)
        else:
            self.list_cards(self._leads(), out)

    def _leads(self) -> i64:
        """After talk, and with no winner to cash, only to a master that the partner is known to hold."""
        playable = self.game.playable()
        leads: i64 = 0
        for suit in range(4):
            if self.game.decision is TALKING or (suit != self.game.trump and self._has_master(suit)):
                return playable
            if self._is_safe(suit) and highest(self.plays.unseen[suit]) & ~self._with_foes(suit):
                leads |= self._held(suit) & playable
        return leads if leads else playable

    def stand_in(self, move: i64) -> i64:
        """Remarks are not told apart."""
        return TELL if verb_of(move) in (TELL, ASK) else super().stand_in(move)

    def priors(self, moves: list[int]) -> list[float]:
        """The model values only cards."""
        cards = [move for move in moves if verb_of(move) == PLAY]
        values = dict(zip(cards, super().priors(cards), strict=True))
        return [values.get(move, 0.0) for move in moves]

    def likelihood(self, move: i64, rng: Rng) -> float:
        """People talk, or keep quiet, as they please. But an order shows what a hand wants."""
        deal = self.game
        is_free = verb_of(move) != PLAY or (deal.decision is TALKING and self.rule() != NO_MOVE)
        return 1.0 if is_free and deal.decision is not ORDERING else super().likelihood(move, rng)
