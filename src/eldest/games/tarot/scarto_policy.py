"""The heuristic for the tarots: the dealer's discard, the Bagatto and the Fool. Scarto needs little more."""

from typing import Final, final

from mypy_extensions import i64

from eldest.bots.heuristics.outlook import real
from eldest.bots.heuristics.trick import FOLLOW, OWN_FEATURE, TrickPolicy
from eldest.engine.bits import first
from eldest.engine.moves import DISCARD, number_of, verb_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.ranking import NO_SUIT, TAROTS, Ranking
from eldest.games.tarot.scarto import BAGATTO, FOOL

_FEATURES: Final = {
    "suitless": -2.0,
    "bagatto": -4.0,
    "bagatto_home": 6.0,  # The chance that it is won by our side.
    "bagatto_in_time": 4.0,  # That, over the trumps in hand.
    "draws": 0.5,  # A trump from a hand with the Bagatto, times the hand's spare length in trumps.
    "shortens": 1.0,  # A plain card from that hand, over the length of its suit.
    "hunts": 0.5,  # A trump, while the Bagatto is unseen.
    "hunts_high": 0.0,  # That, times the chance that it wins.
    "fool_saves": 10.0,  # The Fool, times the points of the cheapest card that could be played instead.
    "fool_saves_trump": 1.0,  # The Fool, where that would be a trump.
    "empties": 2.0,  # A discard from a suit that the discards can empty.
    "bares": -1.0,  # A discard from a suit with its King.
}
_BAGATTO: Final = OWN_FEATURE
_BAGATTO_HOME: Final = OWN_FEATURE + 1
_BAGATTO_IN_TIME: Final = OWN_FEATURE + 2
_DRAWS: Final = OWN_FEATURE + 3
_SHORTENS: Final = OWN_FEATURE + 4
_HUNTS: Final = OWN_FEATURE + 5
_HUNTS_HIGH: Final = OWN_FEATURE + 6
_FOOL_SAVES: Final = OWN_FEATURE + 7
_FOOL_SAVES_TRUMP: Final = OWN_FEATURE + 8
_EMPTIES: Final = OWN_FEATURE + 9
_BARES: Final = OWN_FEATURE + 10
TAROT_FEATURE: Final = OWN_FEATURE + 11
"""A tarot's own features count up from here."""


class TarotPolicy(TrickPolicy):
    def __init__(
        self, deal: PhasedDeal, bagatto: i64, roles: tuple[str, ...], features: dict[str, float]
    ) -> None:
        super().__init__(deal, roles, _FEATURES | features)
        self.tarot: Final = deal
        self.bagatto: Final = bagatto

    def dead(self) -> i64:
        """The dealer remembers his discards, which are the cards that nobody holds or has played."""
        tricks = self.tricks
        if self.tarot.turn != self.tarot.dealer:
            return 0
        cards = self.outlook.plain & ~(tricks.gone | tricks.table)
        for seat in range(tricks.players):
            cards &= ~tricks.hands[seat]
        return cards

    def rate(self, move: i64) -> None:
        super().rate(move)
        if verb_of(move) == DISCARD:
            self.rate_discard(number_of(move))

    def rate_discard(self, card: i64) -> None:
        outlook = self.outlook
        suit = outlook.ranking.suit[card]
        if suit == TAROTS:
            return
        if outlook.ranking.value[outlook.best(suit)] == 4:
            self.rating.add(_BARES, 1.0)
        elif outlook.length(suit) <= outlook.held - self.tarot.hand_size:
            self.rating.add(_EMPTIES, 1.0)

    def rate_card(self, card: i64) -> None:
        outlook, rating = self.outlook, self.rating
        suit = outlook.ranking.suit[card]
        if suit == NO_SUIT:
            self._rate_fool()
        elif card == self.bagatto:
            rating.add(_BAGATTO, 1.0)
            rating.add(_BAGATTO_HOME, self.wins)
            rating.add(_BAGATTO_IN_TIME, self.wins / real(outlook.trumps_held))
        elif self.tricks.holds(outlook.seat, self.bagatto):
            if suit == TAROTS:
                theirs = real(outlook.trumps_out) / real(self.tricks.players - 1)
                rating.add(_DRAWS, 0.5 * (real(outlook.trumps_held) - theirs))
            else:
                rating.add(_SHORTENS, 1.0 / real(outlook.length(suit)))
        elif suit == TAROTS and outlook.is_live(self.bagatto):
            rating.add(_HUNTS, 1.0)
            rating.add(_HUNTS_HIGH, self.wins)

    def _rate_fool(self) -> None:
        outlook, cheapest = self.outlook, 1.0
        others = self.tarot.playable() & ~outlook.ranking.suitless
        if not others & ~outlook.ranking.trumps:
            self.rating.add(_FOOL_SAVES_TRUMP, 1.0)
        if others & ~outlook.plain:
            cheapest = self.points(outlook.best(TAROTS)) if outlook.trumps_held == 1 else 0.0
        others &= outlook.plain
        while others:
            cheapest = min(cheapest, self.points(first(others)))
            others &= others - 1
        self.rating.add(_FOOL_SAVES, cheapest)


@final
class ScartoPolicy(TarotPolicy):
    def __init__(self, deal: PhasedDeal) -> None:
        super().__init__(deal, BAGATTO, ("dealer", "others"), {"past_dealer": 0.0})
        # The deal's points cannot teach this: it is the dealer's lead in the match that the others fear.
        self.lean: Final = self.constant("lean", 1.5)

    def role(self) -> i64:
        return i64(self.tarot.turn != self.tarot.dealer)

    def card_points(self, ranking: Ranking, card: i64) -> float:
        """The Fool is never at stake."""
        return 0.0 if card == FOOL else float(ranking.value[card])

    def rate_card(self, card: i64) -> None:
        super().rate_card(card)
        tricks, dealer = self.tricks, self.tarot.dealer
        if self.situation < FOLLOW or self.tarot.turn == dealer:
            return
        points = self.points(card)
        if tricks.best_seat() == dealer:
            self.rating.total -= self.lean * points * (1.0 - self.wins)
        elif tricks.size == 1:
            # The dealer is still to play, and has had his chance to empty a suit.
            self.rating.add(TAROT_FEATURE, points)
