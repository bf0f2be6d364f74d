"""The trained model in Peneech."""

from typing import Final, final

from mypy_extensions import i64

from eldest.bots.model import inputs
from eldest.bots.model.network import Network
from eldest.bots.model.policy import ModelPolicy
from eldest.bots.model.suit_words import band, size
from eldest.bots.model.weights import NetworkOf, Weights
from eldest.engine.deal import NOBODY
from eldest.engine.moves import PLAY, verb_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.ranking import Ranking
from eldest.engine.trick_deal import NO_CARD
from eldest.games.peneech.play import DIAMONDS, HAND, PENEECH, PLAYED, TurnUpForEachTrick, upcard_value

PENEECH_WEIGHTS: Final = Weights(
    "peneech",
    3.0,
    (*[("peneech", {})] * 4, ("peneech", {"scoring": "cotton"}), ("peneech", {"must_trump": False})),
    depth=0,
    calls=0.05,
)
WEIGHTS: Final = (PENEECH_WEIGHTS,)


@final
class PeneechModel(ModelPolicy):
    def __init__(self, deal: PhasedDeal, network: Network) -> None:
        self.cotton: Final = deal.the(TurnUpForEachTrick).cotton
        super().__init__(deal, network, int(self.cotton) + 2 * int(not deal.setup.flag("must_trump")))
        self.plays.trumps_freely = True
        self.reach = 45
        self.slip = 0.08

    def card_points(self, ranking: Ranking, card: i64) -> float:
        """A card that pegs nothing now may do so when trumps change."""
        if card == PENEECH:
            return float(PLAYED) if ranking.trump == DIAMONDS else 1.0
        as_trump = self.play.rankings[ranking.suit[card]].value[card]
        return max(float(ranking.value[card]), 0.25 * float(as_trump))

    def need(self, side: i64, own: bool) -> i64:
        """In tricks, for the greater half."""
        return HAND // 2 + 1 - self.tricks.taken[side if own else 1 - side]

    def card_count(self, ranking: Ranking, card: i64) -> i64:
        return 0

    def begin(self) -> None:
        super().begin()
        self._see_upcard(NO_CARD)

    def apply(self, move: i64) -> None:
        deal, memory = self.play, self.memory
        upcard = deal.upcard
        if verb_of(move) == PLAY:
            memory.note_card(move)
            if not self.tricks.size and not self.cotton:
                memory.table_points += 16 * upcard_value(deal) // PLAYED
        deal.apply(move)
        self._see_upcard(upcard)

    def _see_upcard(self, last: i64) -> None:
        deal = self.play
        if deal.upcard != last and deal.turn != NOBODY:
            self.memory.order = self.memory.order_for(deal.trump)
            self.memory.strike(deal.upcard)

    def _prize(self) -> i64:
        return min(upcard_value(self.play), 7) * i64(not self.cotton)

    def describe_position(self) -> None:
        self.description.add(inputs.OWN + 8 * self._prize() + self.plays.held)

    def describe_card(self, card: i64) -> None:
        order, plays = self.memory.order, self.plays
        self.description.add(inputs.OWN + 64 + 8 * self._prize() + (plays.wins + 36) // 37)
        alone = size(plays.hand[order.suit[card]]) == 1
        self.description.add(
            inputs.OWN + 128 + 8 * plays.held + (band(order.points[card]) >> 1) + 4 * i64(alone)
        )


def model_for(deal: PhasedDeal, network_of: NetworkOf) -> PeneechModel:
    return PeneechModel(deal, network_of(PENEECH_WEIGHTS))
