"""The heuristic for Peneech."""

from typing import Final, final

from mypy_extensions import i64

from eldest.bots.heuristics.outlook import real
from eldest.bots.heuristics.trick import OWN_FEATURE, TrickPolicy
from eldest.engine.bits import count, has
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.ranking import Ranking
from eldest.games.peneech.play import (
    DIAMONDS,
    HAND,
    HONOURS,
    PENEECH,
    REDEAL,
    TurnUpForEachTrick,
    upcard_value,
)

FEATURES: Final = {
    "redeal": 2.0,
    "redeal_peneech": -2.0,
    "wins_majority": 0.0,  # The chance of this trick, when it would be the fourth for either player.
    "honour": 0.0,
    "peneech": 0.0,
    "suits_left": 0.0,  # The card is the last of its suit, which may be trumps next.
    "points_early": 0.0,
}


@final
class PeneechPolicy(TrickPolicy):
    def __init__(self, deal: PhasedDeal) -> None:
        super().__init__(deal, (), FEATURES)
        self.game: Final = deal
        self.cotton: Final = deal.the(TurnUpForEachTrick).cotton
        # A card off suit may have been a trump at the time, and so says nothing.
        self.outlook.reads_voids = False

    def card_points(self, ranking: Ranking, card: i64) -> float:
        return 7.0 if card == PENEECH and ranking.trump == DIAMONDS else float(ranking.value[card])

    def dead(self) -> i64:
        """The turn-ups so far."""
        cards: i64 = 0
        for slot in range(2 * HAND, self.game.drawn):
            cards |= 1 << self.game.deck[slot]
        return cards

    def look(self) -> None:
        super().look()
        if not self.cotton:
            self.on_table += real(upcard_value(self.game)) / 7.0

    def rate_card(self, card: i64) -> None:
        rating, outlook, taken = self.rating, self.outlook, self.tricks.taken
        if max(taken[0], taken[1]) == HAND >> 1:
            rating.add(OWN_FEATURE + 2, self.wins)
        if has(HONOURS, card):
            rating.add(OWN_FEATURE + 3, 1.0)
        if card == PENEECH:
            rating.add(OWN_FEATURE + 4, 1.0)
        if count(outlook.hand & outlook.ranking.members[outlook.ranking.suit[card]]) == 1:
            rating.add(OWN_FEATURE + 5, 1.0)
        rating.add(OWN_FEATURE + 6, self.points(card) * real(outlook.held) / 7.0)

    def rate_call(self, move: i64) -> None:
        if move == REDEAL:
            self.rating.add(OWN_FEATURE, 1.0)
            self.rating.add(OWN_FEATURE + 1, 1.0 if has(self.outlook.hand, PENEECH) else 0.0)

    def alike(self, card: i64, other: i64) -> bool:
        """A card that pegs nothing now may do so when trumps change."""
        return not (HONOURS | 1 << PENEECH) & (1 << card | 1 << other)


def policy_for(deal: PhasedDeal) -> PeneechPolicy:
    return PeneechPolicy(deal)
