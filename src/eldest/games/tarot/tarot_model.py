"""What the trained model is told in any tarot, whose hands and suits are longer than other games'."""

from typing import Final

from mypy_extensions import i64

from eldest.bots.model import inputs
from eldest.bots.model.network import Network
from eldest.bots.model.policy import ModelPolicy
from eldest.bots.model.suit_words import size
from eldest.engine.bits import has
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.ranking import NO_SUIT, TAROTS

_OWN: Final[i64] = inputs.OWN + 3 * 64
"""The first three blocks are left to each game."""


class TarotModel(ModelPolicy):
    def __init__(self, deal: PhasedDeal, network: Network, bagatto: i64) -> None:
        super().__init__(deal, network)
        self.game: Final = deal
        self.bagatto: Final = bagatto
        self.forecasts = True

    def _bagatto_is(self) -> i64:
        """0 if it is gone, 1 in the hand, 2 unseen, and 3 on the table. It is the lowest trump."""
        if has(self.tricks.table, self.bagatto):
            return 3
        return (self.plays.hand[TAROTS] & 1) + 2 * (self.plays.unseen[TAROTS] & 1)

    def describe_position(self) -> None:
        plays, out = self.plays, self.description
        held, unseen = size(plays.hand[TAROTS]), size(plays.unseen[TAROTS])
        spare = held - unseen // (self.game.players - 1)
        out.add(_OWN + 8 * min(held >> 1, 7) + min(unseen // 3, 7))
        out.add(_OWN + 64 + 8 * (self._bagatto_is() + 4 * plays.hand[NO_SUIT]) + min(held, 7))
        out.add(_OWN + 128 + 8 * (plays.held >> 2) + min(max(spare + 4, 0), 7))

    def describe_card(self, card: i64) -> None:
        order, plays = self.memory.order, self.plays
        suit = order.suit[card]
        if suit == TAROTS:
            higher = size(plays.unseen[TAROTS] & -order.bit[card])
            kind = self._bagatto_is() + 4 * i64(card == self.bagatto)
            self.description.add(_OWN + 192 + 8 * kind + min((higher + 1) >> 1, 7))
        elif suit != NO_SUIT:
            self.description.add(
                _OWN + 256 + 8 * (size(plays.unseen[suit]) >> 1) + min(size(plays.hand[suit]), 8) - 1
            )
