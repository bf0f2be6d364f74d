"""The trained model in Pan: each move is valued by the cards that it leaves."""

from typing import Final, final

from mypy_extensions import i64

from eldest.bots.model.network import Network
from eldest.bots.model.valuer import ValuePolicy
from eldest.bots.model.weights import NetworkOf, Weights
from eldest.engine.bits import ZERO, count
from eldest.engine.moves import PASS, Moves, number_of
from eldest.engine.rng import Rng
from eldest.games.panguingue import holdings
from eldest.games.panguingue.chips import TOP
from eldest.games.panguingue.deal import DRAW, DROP, FORCE, FORCING, STAY, TAKE, Panguingue
from eldest.games.panguingue.finder import ALL, MELD, NO_CARD, Finder
from eldest.games.panguingue.holdings import Holdings
from eldest.games.panguingue.melds import OUT, Bag, closed_cards, table_size, table_value
from eldest.games.panguingue.playouts import Playouts

PAN: Final = Weights(
    "panguingue",
    1.0,
    (
        *[("panguingue", {})] * 7,
        *[("panguingue", {"players": players}) for players in (2, 3, 4, 8)],
        ("panguingue", {"players": 12, "packs": 11}),
        ("panguingue", {"players": 4, "forcing": False}),
        ("panguingue", {"keep_draw": True}),
        ("panguingue", {"card_room": True}),
    ),
    layouts=(holdings.INPUTS,),
)
WEIGHTS: Final = (PAN,)

_SHORTLIST: Final = 4
_RICH: Final = 3
# With more tables than this, those of the same cards and value are searched as one, and a hand is judged by some.
_MANY_TABLES: Final = 24


@final
class PanModel(ValuePolicy):
    def __init__(self, deal: Panguingue, network: Network) -> None:
        super().__init__(deal, network)
        self.pan: Final = deal
        self.sifting = 1.0  # The play says too little about a hand to be worth weighing.
        self.holdings: Final = Holdings(deal, self.description)
        self.playouts: Final = Playouts(deal, self)
        self._finder: Final = Finder()
        self._tables: Final = Moves()
        self._spread: Final = Bag()
        self._many_tables = False
        self._alike: Final[dict[tuple[int, ...], int]] = {}

    def stakes(self) -> float:
        """A payment comes from each of the others."""
        return float(count(self.pan.still_in))

    def worth_of(self, move: i64) -> float:
        pan = self.pan
        hand = pan.seats[pan.turn].hand
        if move >= MELD:
            return self._with_table(holdings.TO_DISCARD, move - MELD, NO_CARD)
        if move == DROP:
            return self.settle(float(-TOP))
        if move in (STAY, DRAW):
            return self._at_best(holdings.TO_STAY if move == STAY else holdings.TO_DRAW, NO_CARD)
        if move in (PASS, FORCE):
            return self._at_best(holdings.PASSED if move == PASS else holdings.FORCED, pan.upcard)
        if move == TAKE:
            hand.add(pan.upcard)
            worth = self._at_best(holdings.TO_DISCARD, pan.upcard)
            hand.remove(pan.upcard)
            return worth
        hand.remove(number_of(move))
        worth = self._at_best(holdings.DISCARDED, number_of(move))
        hand.add(number_of(move))
        return worth

    def _at_best(self, moment: i64, card: i64) -> float:
        """The hand with any melds in it as good as laid. `card` has been discarded, or taken and must be used."""
        player, tables, taken = self.pan.seats[self.pan.turn], self._tables, moment == holdings.TO_DISCARD
        tables.clear()
        if not taken:
            tables.add(MELD + player.table)
        if self._finder.look(player.hand, player.laid, player.table, card if taken else NO_CARD):
            self._finder.add_moves(tables, ALL if taken else _MANY_TABLES)
        best, top = tables.at(0), -1e9
        for index in range(tables.size):
            worth = self._with_table(moment, tables.at(index) - MELD, card)
            best, top = (tables.at(index), worth) if worth > top else (best, top)
        return top if best == tables.at(tables.size - 1) else self._with_table(moment, best - MELD, card)

    def _with_table(self, moment: i64, table: i64, card: i64) -> float:
        pan, value = self.pan, table_value(table)
        others = count(pan.still_in) - 1
        due = max(value - pan.paid[pan.turn], 0) * others
        if table_size(table) == OUT:
            return self.settle(float(due + (TOP + value) * others + pan.tops))
        stray = pan.card if moment == holdings.TO_DISCARD and not pan.keep_draw else NO_CARD
        self.holdings.describe(moment, table, stray)
        if moment >= holdings.DISCARDED:
            self.holdings.describe_gift(moment, card)
        return self.appraise(float(due))

    def options(self, out: Moves) -> None:
        """Whoever can go out does, with the richest table. A card is forced on a player only to spoil his hand."""
        pan = self.pan
        if pan.decision is FORCING:
            out.add(FORCE if holdings.force_hurts(pan.seats[pan.next_in(pan.turn)], pan.upcard) else PASS)
            return
        pan.legal(out)
        best, top = ZERO, ZERO - 1
        for index in range(out.size):
            table = out.at(index) - MELD
            if table >= 0 and table_size(table) == OUT and table_value(table) > top:
                best, top = out.at(index), table_value(table)
        if best:
            out.clear()
            out.add(best)

    # For the search.

    def candidates(self, out: Moves, rng: Rng) -> None:
        self._alike.clear()
        rated = sorted([(-self.worth_of(move), move) for move in self.list_options().to_list()])
        self._many_tables = len(rated) > _MANY_TABLES
        for _, move in rated[:_SHORTLIST]:
            if not self._forgoes_too_much(move, rated[0][1]):
                out.add(move)

    def _forgoes_too_much(self, move: i64, sensible: i64) -> bool:
        """A few lucky samples must not talk a player out of a rich condition."""
        if sensible < MELD:
            return False
        table = move - MELD if move >= MELD else self.pan.seats[self.pan.turn].table
        return table_value(sensible - MELD) - table_value(table) >= _RICH

    def stand_in(self, move: i64) -> i64:
        if move < MELD or not self._many_tables:
            return move
        table = move - MELD
        self._spread.lay_out(table)
        likeness: list[int] = [table_value(table), closed_cards(table), *self._spread.to_list()]
        return self._alike.setdefault(tuple(likeness), move)

    def try_out(self, side: i64, rng: Rng) -> tuple[float, float]:
        return self.playouts.try_out(side, rng)


def model_for(deal: Panguingue, network_of: NetworkOf) -> PanModel:
    return PanModel(deal, network_of(PAN))
