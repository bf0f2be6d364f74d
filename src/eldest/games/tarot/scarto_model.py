"""The trained model in Scarto."""

from typing import final

from mypy_extensions import i64

from eldest.bots.model import inputs
from eldest.bots.model.memory import BURIED, ROW
from eldest.bots.model.network import Network
from eldest.bots.model.suit_words import band, size
from eldest.engine.bits import ZERO, count, first, has, rest
from eldest.engine.moves import DISCARD, Moves, number_of, verb_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.ranking import NO_SUIT, TAROTS, Ranking
from eldest.engine.trick_deal import PLAYING
from eldest.games.tarot.scarto import BAGATTO, FOOL
from eldest.games.tarot.tarot_model import TarotModel


@final
class ScartoModel(TarotModel):
    def __init__(self, deal: PhasedDeal, network: Network) -> None:
        super().__init__(deal, network, BAGATTO)

    def card_points(self, ranking: Ranking, card: i64) -> float:
        """The Fool is never at stake."""
        return 0.0 if card == FOOL else float(ranking.value[card])

    def need(self, side: i64, own: bool) -> i64:
        """There is no goal: every point counts the same."""
        return 0

    def _count(self, seat: i64) -> i64:
        return self.game.captured(seat) + self.tricks.ranking.total(self.memory.seats[seat * ROW + BURIED])

    def banked(self, side: i64) -> float:
        return 1.5 * float(self._count(side)) - 0.5 * float(self._count(0) + self._count(1) + self._count(2))

    def options(self, out: Moves) -> None:
        """The Bagatto is never played under a higher trump by choice."""
        if self.game.decision is not PLAYING:
            self.game.legal(out)
            return
        cards, tricks = self.game.playable(), self.tricks
        is_lost = tricks.led != NO_SUIT and not tricks.would_win(BAGATTO)
        self.list_cards(cards & ~(1 << BAGATTO) if is_lost and rest(cards) else cards, out)

    def apply(self, move: i64) -> None:
        if verb_of(move) == DISCARD:
            self.memory.bury(self.game.turn, number_of(move))
        super().apply(move)

    def describe_card(self, card: i64) -> None:
        """A counter with the length of its suit, and the Fool with what it would save."""
        super().describe_card(card)
        order, plays, out = self.memory.order, self.plays, self.description
        suit, led = order.suit[card], self.tricks.led
        if suit == NO_SUIT:
            due = led if led != NO_SUIT and plays.hand[led] else ZERO + TAROTS
            lowest = plays.hand[due] & -plays.hand[due]
            out.add(
                inputs.OWN
                + 8 * band(order.points_in(due, lowest))
                + min(size(plays.hand[due]), 3)
                + 4 * i64(due == TAROTS)
            )
            out.add(inputs.OWN + 64 + plays.held)
        elif suit != TAROTS:
            out.add(inputs.OWN + 128 + 8 * band(order.points[card]) + (size(plays.unseen[suit]) >> 1))

    def describe_call(self, move: i64) -> None:
        """Whether a discard's suit can be emptied, and what the card is worth."""
        order, card = self.memory.order, number_of(move)
        kept = size(self.plays.hand[order.suit[card]]) - (self.plays.held - self.game.hand_size)
        self.description.add(inputs.CALL_OWN + 8 * min(max(kept + 2, 0), 7) + band(order.points[card]))

    def describe_standing(self, seat: i64) -> None:
        """Each King and Queen, with the rounds before it may be trumped; and how soon the seat's Bagatto can ruff."""
        hands, ranking, out = self.tricks.hands, self.tricks.ranking, self.description
        holder, shortest = seat, ZERO + 7
        for place in range(3):
            one, other = hands[self.game.after(holder)], hands[self.game.after(self.game.after(holder))]
            cards = hands[holder] & ranking.counters & ~ranking.trumps & ~ranking.suitless
            while cards:
                card, cards = first(cards), rest(cards)
                if ranking.value[card] > 2:
                    suit = ranking.members[ranking.suit[card]]
                    rounds = min(count(one & suit), count(other & suit))
                    kind = 4 * (ranking.value[card] - 3) + min(count(hands[holder] & suit), 4) - 1
                    out.add(inputs.STANDING_OWN + 64 * place + 8 * min(rounds, 7) + kind)
            holder = self.game.after(holder)
        if has(hands[seat], BAGATTO):
            for plain in range(4):
                shortest = min(shortest, count(hands[seat] & ranking.members[plain]))
            trumps = self.tricks.count_of(hands[seat] & ranking.trumps, self.tricks.spill[seat])
            out.add(inputs.STANDING_OWN + 192 + 8 * shortest + min(trumps >> 1, 7))
