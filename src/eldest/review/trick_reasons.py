"""Reasons for a move in a game of tricks. Each states facts that the player could check."""

from collections import Counter

from eldest.engine.events import Moved
from eldest.engine.moves import DISCARD, Move, number_of, verb_of
from eldest.engine.ranking import NO_SUIT, NO_TRUMP, Ranking
from eldest.engine.trick_deal import UNDECIDED, TrickDeal
from eldest.engine.view import View
from eldest.messages import Listing, Message, Text, sentences

_ABOUT_THE_HAND = ("bid", "pass", "declare", "double", "delegate", "keep", "redeal", "draw", "exchange")


class Position:
    """`deal` is a sample of the view. Only its trick, its rankings and its counters' values are read."""

    def __init__(self, view: View, deal: TrickDeal) -> None:
        self.view, self.deal = view, deal
        self.tricks, self.ranking = deal.tricks, deal.tricks.ranking
        self.hand = [card.code for card in view.hand]
        self.playable = [move.card.code for move in view.legal if move.card and move.verb == "play"]
        self.on_table = [card for _, card in deal.tricks.trick(deal.tricks.finished)]
        self.is_last = len(self.on_table) == view.players - 1
        played = [card for trick in range(deal.tricks.finished + 1) for _, card in deal.tricks.trick(trick)]
        own = [event.move for event in view.events if isinstance(event, Moved) and event.seat == view.seat]
        discarded = [number_of(move) for move in own if verb_of(move) == DISCARD]
        self.out = list((Counter(deal.pack.deck) - Counter(self.hand + played + discarded)).elements())
        """The cards that another player may yet hold."""

    def reason(self, moves: list[Move]) -> Text | None:
        move = moves[0]
        cards = [each.card.code for each in moves if each.card]
        if move.card and move.verb in ("play", move.card.text):
            return self._card(cards[0])
        if move.verb == "discard" and cards:
            return self._discards(cards)
        if move.verb == "trump":
            return self._as_trumps(number_of(move.code))
        return self._strength() if move.verb in _ABOUT_THE_HAND and self.hand else None

    # Words.

    def _names(self, cards: list[int]) -> Listing:
        return Listing([Message("hint-the", card=self.deal.label(card)) for card in cards])

    def _suit(self, suit: int) -> Message:
        return Message("card-trumps") if suit == self.ranking.trump else self.deal.pack.suits[suit].message

    def _held(self, ranking: Ranking, suit: int) -> list[int]:
        """From the highest down."""
        return sorted((c for c in self.hand if ranking.suit[c] == suit), key=lambda c: -ranking.strength[c])

    # Calls.

    def _as_trumps(self, suit: int) -> Message:
        if suit == NO_TRUMP:
            return self._tops(self.deal.rankings[-1])
        trumps, name = self._held(self.deal.rankings[suit], suit), self.deal.pack.suits[suit].message
        return Message("hint-as-trumps", suit=name, count=len(trumps), best=self._names(trumps[:2]))

    def _tops(self, ranking: Ranking) -> Message:
        tops = [order[0] for order in ranking.order[:4] if order and order[0] in self.hand]
        return Message("hint-tops", count=len(tops), cards=self._names(tops))

    def _strength(self) -> Text | None:
        deal = self.deal
        if deal.trump != UNDECIDED:
            if not self.ranking.trumps:
                return self._tops(self.ranking)
            trumps = self._held(self.ranking, self.ranking.trump)
            return Message("hint-trumps", count=len(trumps), best=self._names(trumps[:2]))
        if len(deal.rankings) < NO_TRUMP:
            return None

        def length(suit: int) -> tuple[int, int]:
            held = self._held(deal.rankings[suit], suit)
            return len(held), sum(deal.rankings[suit].strength[card] for card in held)

        return sentences(self._as_trumps(max(range(4), key=length)), Message("hint-longest-suit"))

    def _discards(self, cards: list[int]) -> Message | None:
        if not self.ranking.trumps:
            return None
        kept = list((Counter(self.hand) - Counter(cards)).elements())
        suits = {self.ranking.suit[card] for card in cards}
        emptied = sorted(suits - {self.ranking.suit[card] for card in kept} - {self.ranking.trump, NO_SUIT})
        voids = Listing(map(self._suit, emptied), "or")
        if self.ranking.trump in suits or not self._held(self.ranking, self.ranking.trump):
            return Message("hint-voids", suits=voids) if emptied else None
        return Message("hint-trumps-and-voids", suits=voids) if emptied else Message("hint-keeps-trumps")

    # Cards.

    def _power(self, card: int, led: int) -> int:
        return self.ranking.force[led * 128 + card] >> 16

    def _threats(self, card: int) -> list[int]:
        """The cards that a later player might beat this one with."""
        led = self.ranking.suit[card] if self.tricks.led == NO_SUIT else self.tricks.led
        power = self._power(card, led)
        return [] if self.is_last else [other for other in self.out if self._power(other, led) >= power]

    def _card(self, card: int) -> Text:
        if self.ranking.suit[card] == NO_SUIT:
            return Message("hint-suitless", card=self.deal.label(card))
        if self.deal.trump == UNDECIDED:
            return sentences(Message("hint-pitch"), self._as_trumps(self.ranking.suit[card]))
        if self.tricks.led == NO_SUIT:
            return self._lead(card)
        return self._winner(card) if self.tricks.would_win(card) else self._loser(card)

    def _lead(self, card: int) -> Text:
        name, suit, threats = self.deal.label(card), self.ranking.suit[card], self._threats(card)
        if not threats:
            return Message("hint-unbeatable-lead", card=name)
        if all(self.ranking.suit[other] != suit for other in threats):
            return Message("hint-only-a-trump-beats", card=name)
        held = self._held(self.ranking, suit)
        if suit == self.ranking.trump:
            out = sum(self.ranking.suit[other] == suit for other in self.out)
            return Message("hint-draws-trumps", held=len(held), out=out)
        if len(held) == 1:
            return Message("hint-singleton", card=name, suit=self._suit(suit))
        place = {held[0]: "hint-highest", held[-1]: "hint-lowest"}.get(card, "hint-middle")
        return sentences(Message(place, count=len(held), suit=self._suit(suit)), self._risk(card))

    def _winner(self, card: int) -> Text:
        name, threats = self.deal.label(card), self._threats(card)
        if threats:
            beats = Message("hint-beats", card=self.deal.label(self.tricks.best_card()))
            return sentences(beats, Message("hint-threats", count=len(threats)))
        counters = [other for other in self.on_table if self.deal.value(other)]
        sure = "hint-wins-last" if self.is_last else "hint-wins-surely"
        return sentences(
            Message(sure, card=name, count=len(counters), counters=self._names(counters)),
            Message("hint-counter-home") if self.deal.value(card) else None,
        )

    def _loser(self, card: int) -> Text:
        best = self.deal.label(self.tricks.best_card())
        if self.deal.side(self.tricks.best_seat()) == self.deal.side(self.deal.turn):
            if self._threats(self.tricks.best_card()):
                return sentences(Message("hint-partner-winning", best=best), self._risk(card))
            if self.deal.value(card):
                return Message("hint-partner-sure-gift", best=best, card=self.deal.label(card))
            return Message("hint-partner-sure", best=best)
        if winners := [other for other in self.playable if self.tricks.would_win(other)]:
            return sentences(
                Message("hint-ducks", best=best, kept=self.deal.label(winners[0])), self._risk(card)
            )
        return sentences(Message("hint-cannot-beat", best=best), self._risk(card))

    def _risk(self, card: int) -> Message | None:
        values = {self.deal.value(other) for other in self.playable}
        return None if len(values) == 1 or self.deal.value(card) > min(values) else Message("hint-cheapest")
