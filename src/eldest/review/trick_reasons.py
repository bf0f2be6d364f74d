"""Reasons for a move in a game of tricks. Each states facts that the player could check."""

from collections import Counter

from eldest.engine.errors import listing
from eldest.engine.events import Moved
from eldest.engine.moves import DISCARD, Move, number_of, verb_of
from eldest.engine.ranking import NO_SUIT, NO_TRUMP, Ranking
from eldest.engine.trick_deal import UNDECIDED, TrickDeal
from eldest.engine.view import View

_ABOUT_THE_HAND = ("bid", "pass", "declare", "double", "delegate", "keep", "redeal", "draw", "exchange")


def _counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'s' * (count != 1)}"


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

    def reason(self, moves: list[Move]) -> str | None:
        move = moves[0]
        cards = [each.card.code for each in moves if each.card]
        if move.card and move.verb in ("play", move.card.text):
            return " ".join(filter(None, [self._card(cards[0]), self._contract()]))
        if move.verb == "discard" and cards:
            return self._discards(cards)
        if move.verb == "show":
            return "Combinations score at once when they are shown, and you keep the cards."
        if move.verb == "trump":
            return self._as_trumps(number_of(move.code))
        return self._strength() if move.verb in _ABOUT_THE_HAND and self.hand else None

    # Words.

    def _name(self, card: int) -> str:
        return f"the {self.deal.label(card)}".replace("the the", "the")

    def _names(self, cards: list[int]) -> str:
        return listing([self._name(card) for card in cards])

    def _suit_name(self, suit: int) -> str:
        return "trumps" if suit == self.ranking.trump else self.deal.pack.suits[suit].name

    def _held(self, ranking: Ranking, suit: int) -> list[int]:
        """From the highest down."""
        return sorted((c for c in self.hand if ranking.suit[c] == suit), key=lambda c: -ranking.strength[c])

    def _trump_holding(self, ranking: Ranking) -> str:
        trumps = self._held(ranking, ranking.trump)
        best = f"{', headed by' if len(trumps) > 1 else ':'} {self._names(trumps[:2])}" if trumps else ""
        return _counted(len(trumps), "trump") + best

    # Calls.

    def _as_trumps(self, suit: int) -> str:
        if suit == NO_TRUMP:
            return self._tops(self.deal.rankings[-1])
        holding = self._trump_holding(self.deal.rankings[suit])
        return f"With {self.deal.pack.suits[suit].name} as trumps you hold {holding}."

    def _tops(self, ranking: Ranking) -> str:
        tops = [order[0] for order in ranking.order[:4] if order and order[0] in self.hand]
        named = f": {self._names(tops)}" if tops else ""
        return f"You hold the top card of {_counted(len(tops), 'suit')}{named}."

    def _strength(self) -> str | None:
        deal = self.deal
        if deal.trump != UNDECIDED:
            has_trumps = self.ranking.order[self.ranking.trump]
            return (
                f"You hold {self._trump_holding(self.ranking)}." if has_trumps else self._tops(self.ranking)
            )
        if len(deal.rankings) < NO_TRUMP:
            return None

        def length(suit: int) -> tuple[int, int]:
            held = self._held(deal.rankings[suit], suit)
            return len(held), sum(deal.rankings[suit].strength[card] for card in held)

        return f"{self._as_trumps(max(range(4), key=length))} No suit would give you more."

    def _discards(self, cards: list[int]) -> str | None:
        if not self.ranking.trumps:
            return None
        kept = list((Counter(self.hand) - Counter(cards)).elements())
        suits = {self.ranking.suit[card] for card in cards}
        emptied = sorted(suits - {self.ranking.suit[card] for card in kept} - {self.ranking.trump, NO_SUIT})
        if self.ranking.trump in suits or not self._held(self.ranking, self.ranking.trump):
            return (
                f"You will have no {listing(map(self._suit_name, emptied), 'or')} left." if emptied else None
            )
        void = f", and no {listing(map(self._suit_name, emptied), 'or')}" if emptied else ""
        return f"You keep every trump{void}."

    # Cards.

    def _power(self, card: int, led: int) -> int:
        return self.ranking.force[led * 128 + card] >> 16

    def _threats(self, card: int) -> list[int]:
        """The cards that a later player might beat this one with."""
        led = self.ranking.suit[card] if self.tricks.led == NO_SUIT else self.tricks.led
        power = self._power(card, led)
        return [] if self.is_last else [other for other in self.out if self._power(other, led) >= power]

    def _card(self, card: int) -> str:
        if self.ranking.suit[card] == NO_SUIT:
            return f"Playing {self._name(card)} lets you keep your other cards for later tricks."
        if self.deal.trump == UNDECIDED:
            return f"The first lead makes trumps. {self._as_trumps(self.ranking.suit[card])}"
        if self.tricks.led == NO_SUIT:
            return self._lead(card)
        return self._winner(card) if self.tricks.would_win(card) else self._loser(card)

    def _lead(self, card: int) -> str:
        name, suit, threats = self._name(card), self.ranking.suit[card], self._threats(card)
        if not threats:
            return f"No card that is still out can beat {name}."
        if all(self.ranking.suit[other] != suit for other in threats):
            return f"Only a trump can beat {name}."
        held = self._held(self.ranking, suit)
        if suit == self.ranking.trump:
            out = sum(self.ranking.suit[other] == suit for other in self.out)
            return f"A trump lead draws trumps: you hold {len(held)}, and the others at most {out}."
        if len(held) == 1:
            return f"After {name} you will have no {self._suit_name(suit)} left."
        low, high = ("lower", "higher") if len(held) == 2 else ("lowest", "highest")
        place = {held[0]: f"the {high}", held[-1]: f"the {low}"}.get(card, "one")
        return f"It is {place} of your {len(held)} {self._suit_name(suit)}.{self._risk(card)}"

    def _winner(self, card: int) -> str:
        name, threats = self._name(card), self._threats(card)
        counters = [other for other in self.on_table if self.deal.value(other)]
        if not threats:
            sure = f"You play last, so {name} wins" if self.is_last else f"Nothing still out can beat {name}"
            holds = f", and the trick holds {self._names(counters)}" if counters else ""
            return f"{sure}{holds}.{' That brings a counter safely home.' if self.deal.value(card) else ''}"
        beats = f"It beats {self._name(self.tricks.best_card())}, the best card so far."
        higher = f"Of the cards that you have not seen, {len(threats)} could beat it."
        return f"{beats} {higher}"

    def _loser(self, card: int) -> str:
        best = self.tricks.best_card()
        if self.deal.side(self.tricks.best_seat()) == self.deal.side(self.deal.turn):
            if self._threats(best):
                return f"Your partner is winning so far, with {self._name(best)}.{self._risk(card)}"
            gift = f"your side gets {self._name(card)}" if self.deal.value(card) else "you need not beat it"
            return f"Your partner is sure of the trick with {self._name(best)}, so {gift}."
        winners = [other for other in self.playable if self.tricks.would_win(other)]
        if winners:
            return f"It stays under {self._name(best)}, and keeps {self._name(winners[0])}.{self._risk(card)}"
        return f"Nothing that you may play beats {self._name(best)}.{self._risk(card)}"

    def _risk(self, card: int) -> str:
        values = {self.deal.value(other) for other in self.playable}
        if len(values) == 1 or self.deal.value(card) > min(values):
            return ""
        return " No card that you may play is worth less."

    def _contract(self) -> str | None:
        """Where each player bids for an exact number of tricks."""
        bids, seat = self.view.facts.get("bids"), self.deal.turn
        if not bids or not isinstance(bids[seat], int):
            return None
        return f"You bid {bids[seat]} and have won {self.tricks.taken[seat]}."
