"""The heuristic for Manille Parlée: talk only when the answer could change the lead, and remember all of it."""

from typing import Final, final

from mypy_extensions import i64

from eldest.bots.heuristics.outlook import real
from eldest.bots.policy import NO_MOVE
from eldest.engine.bits import count, first, has
from eldest.engine.moves import PLAY, Moves, verb_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.rng import Rng
from eldest.engine.trick_deal import PLAYING
from eldest.games.manille.head_policy import ManillePolicy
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


def _topic(card: i64) -> i64:
    """The pack has the French codes, without each suit's five lowest."""
    return card // 13 * 8 + card % 13 - 5


@final
class ParleePolicy(ManillePolicy):
    def __init__(self, deal: PhasedDeal) -> None:
        super().__init__(deal)
        self.parlee: Final = deal
        self.talk: Final = deal.the(TalkAndPlay)

    def listen(self) -> None:
        """An answer, less the cards played since, says how many of its cards a hand still has."""
        super().listen()
        deal, denied = self.parlee, self.outlook.denied
        for seat in range(deal.players):
            topics = self.talk.told[seat]
            while topics and seat != deal.turn:
                cards = cards_of(first(topics)) & self.outlook.unseen & ~denied[seat]
                topics &= topics - 1
                answer = count(self.tricks.hands[seat] & cards)
                if not answer:
                    denied[seat] |= cards
                elif answer == count(cards):
                    for other in range(deal.players):
                        if other != seat:
                            denied[other] |= cards

    def rule(self, rng: Rng) -> i64:
        deal = self.parlee
        if deal.decision is PLAYING and (self.tricks.size or self.talk.ordered):
            return NO_MOVE
        if deal.decision is TALKING and self.tricks.held(deal.turn) <= _QUIET_TRICKS:
            return NO_MOVE
        self.look()
        if deal.decision is PLAYING:
            return self._lead_after_talk()
        if deal.decision is TALKING:
            return self._question()
        return self._order() if deal.decision is ORDERING else self._reply()

    def _may_be_ruffed(self, suit: i64) -> bool:
        deal, outlook = self.parlee, self.outlook
        left, right = deal.after(deal.turn), deal.partner(deal.after(deal.turn))
        return (outlook.lacks(left, suit) and not outlook.lacks(left, deal.trump)) or (
            outlook.lacks(right, suit) and not outlook.lacks(right, deal.trump)
        )

    def _question(self) -> i64:
        """With no winner to cash, look for one in the partner's hand."""
        deal, outlook, ranking = self.parlee, self.outlook, self.tricks.ranking
        question: i64 = NO_MOVE
        at_stake: i64 = 0
        unknown: i64 = 0
        for suit in range(4):
            cards, unseen = outlook.hand & ranking.members[suit], outlook.unseen & ranking.members[suit]
            if not cards or suit == deal.trump or self._may_be_ruffed(suit):
                continue
            if self.is_master(ranking.highest(cards)):
                return NO_MOVE
            master = ranking.highest(unseen)
            if not has(self.with_foes, master):
                return NO_MOVE
            if has(self.with_friends, master) and ranking.value[master] >= 3:
                unknown += 1
                if ranking.total(cards) > at_stake:
                    question, at_stake = ASK + _topic(master), ranking.total(cards)
        if at_stake >= 3:
            return question
        if unknown >= 2:
            return INVITE_LEAD
        partner, trumps = deal.partner(deal.turn), CARDS + deal.trump
        if (
            outlook.trumps_held >= 3
            and self.with_friends & ranking.trumps
            and not has(self.talk.told[partner], trumps)
        ):
            return ASK + trumps if self.with_foes & ranking.trumps else question
        return question

    def _lead_after_talk(self) -> i64:
        """With no winner to cash, lead to a master that the partner is now known to hold."""
        deal, outlook, ranking = self.parlee, self.outlook, self.tricks.ranking
        lead: i64 = NO_MOVE
        top = -1e9
        if self.side_masters() > 0.0:
            return lead
        for suit in range(4):
            cards, unseen = outlook.hand & ranking.members[suit], outlook.unseen & ranking.members[suit]
            if not unseen or suit == deal.trump or self._may_be_ruffed(suit):
                continue
            while cards and not has(self.with_foes, ranking.highest(unseen)):
                card = first(cards)
                cards &= cards - 1
                if self.rated(card) > top:
                    lead, top = card, self.rating.total
        return lead

    def _welcome(self, suit: i64) -> float:
        """How much the seat to move would like its partner to lead a suit."""
        deal, outlook, ranking = self.parlee, self.outlook, self.tricks.ranking
        if outlook.lacks(self.talk.leader, suit) or not outlook.out(suit):
            return -9.0
        cards = outlook.hand & ranking.members[suit]
        master = cards != 0 and self.is_master(ranking.highest(cards))
        if suit == deal.trump:
            return (0.5 if master else -4.5) + real(count(cards))
        if self._may_be_ruffed(suit):
            return -5.0
        if master:
            return 5.0 - 0.2 * real(count(cards))
        if not cards:
            return 6.0 if outlook.trumps_held else -1.0
        # The counters that the lead would put at risk, and a singleton, which makes way for a ruff.
        return (1.0 if count(cards) == 1 and outlook.trumps_held else 0.0) - 0.5 * real(ranking.total(cards))

    def _wanted(self, suits: i64) -> i64:
        best = first(suits)
        for suit in range(4):
            if has(suits, suit) and self._welcome(suit) > self._welcome(best):
                best = suit
        return best

    def _order(self) -> i64:
        return ORDER + CARDS + self._wanted(0b1111)

    def _reply(self) -> i64:
        """News of a master or a void that is worth leading to, or else of the length of a suit."""
        deal, outlook = self.parlee, self.outlook
        told, suits = self.talk.told[deal.turn], 0b1111 & ~(self.talk.told[deal.turn] >> CARDS)
        rest = suits
        while rest:
            suit = self._wanted(rest)
            rest ^= 1 << suit
            if self._welcome(suit) < 2.0:
                break
            if not outlook.length(suit):
                return TELL + CARDS + suit
            if not has(told, _topic(outlook.best(suit))):
                return TELL + _topic(outlook.best(suit))
        return TELL + CARDS + (deal.trump if has(suits, deal.trump) or not suits else first(suits))

    def options(self, out: Moves) -> None:
        deal = self.parlee
        if deal.decision is PLAYING:
            super().options(out)
        elif deal.decision is TALKING:
            self.tricks.list_moves(deal.turn, deal.playable(), PLAY, out)

    def candidates(self, out: Moves, rng: Rng) -> None:
        """Playouts can weigh a doubtful order, but hardly a remark, so the policy alone decides when to speak."""
        talk = self.rule(rng)
        if talk == NO_MOVE or verb_of(talk) == PLAY:
            super().candidates(out, rng)
            return
        out.add(talk)
        if self.parlee.decision is ORDERING and self._welcome(talk - ORDER - CARDS) < 4.0:
            for suit in range(4):
                if talk != ORDER + CARDS + suit and self._welcome(suit) > -9.0:
                    out.add(ORDER + CARDS + suit)

    def stand_in(self, move: i64) -> i64:
        """Remarks are not told apart."""
        return TELL if verb_of(move) in (TELL, ASK) else super().stand_in(move)

    def likelihood(self, move: i64, rng: Rng) -> float:
        """People talk, or keep quiet, as they please. But an order shows what a hand wants."""
        deal = self.parlee
        if deal.decision is ORDERING:
            return super().likelihood(move, rng)
        if verb_of(move) != PLAY or (deal.decision is TALKING and self.rule(rng) != NO_MOVE):
            return 1.0
        return super().likelihood(move, rng)
