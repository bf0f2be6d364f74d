"""The compiled half of a batch: many deals stepped together, with their numbers in flat arrays."""

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64, u8

from eldest.engine.deal import NOBODY, Deal
from eldest.engine.history import Start, prepare
from eldest.engine.moves import Move
from eldest.engine.rng import Rng
from eldest.learning.planes import Plan, PlaneLog, Planes, trump_of

if TYPE_CHECKING:
    from eldest.learning.actions import Actions


@final
class Slot:
    """One of the games."""

    def __init__(self, plan: Plan, cells: vec[i16], totals: vec[i64], number: i64) -> None:
        self.deal: Final[Deal] = plan.setup.new_deal()
        self.deck = vec[i64]()
        self.planes: Final = [
            Planes(plan, seat, cells, totals, number * plan.players + seat) for seat in range(plan.players)
        ]
        self.deal.log = PlaneLog(self.planes)
        # The mover's actions so far towards a move of several, and in such a game its legal moves.
        self.pending: list[int] = []
        self.legal: list[Move] = []


@final
class Stepper:
    """Each array has a row for each game, but `cells` and `totals`, which have one for each seat of each."""

    def __init__(self, plan: Plan, size: i64, rng: Rng) -> None:
        actions: Actions = plan.actions
        self.plan: Final = plan
        self.rng: Final = rng
        self.width: Final[i64] = len(actions.names)
        self.codes: Final = vec[i64](list(actions.by_code))
        self.spelt: Final = len(self.codes) < self.width
        self.cells: Final = vec[i16]([0] * (size * plan.players * plan.size))
        self.totals: Final = vec[i64]([0] * (size * plan.players * plan.totals))
        self.masks: Final = vec[u8]([0] * (size * self.width))
        self.seats: Final = vec[i64]([0] * size)
        self.done: Final = vec[u8]([0] * size)
        # By seat: its side's change of score in the deal last finished.
        self.changes: Final = vec[i64]([0] * (size * plan.players))
        self.slots: Final = [Slot(plan, self.cells, self.totals, number) for number in range(size)]

    def reset(self, first: i64, end: i64) -> None:
        for number in range(first, end):
            self.done[number] = 0
            self.slots[number].deck = vec[i64](self.plan.setup.pack.deck)
            self._deal(self.slots[number])
            self._show(number)

    def step(self, actions: list[int], first: i64, end: i64) -> None:
        """Take an action that is known to be legal in each of some games."""
        players = self.plan.players
        for number in range(first, end):
            slot = self.slots[number]
            deal, action = slot.deal, actions[number]
            if self.spelt:
                self._spell(slot, action)
            else:
                deal.apply_logged(self.codes[action])
            self.done[number] = u8(deal.turn == NOBODY)
            if deal.turn == NOBODY:
                for seat in range(players):
                    self.changes[number * players + seat] = deal.change(deal.side(seat))
                self._deal(slot)
            self._show(number)

    def _spell(self, slot: Slot, action: int) -> None:
        slot.planes[slot.deal.turn].forget_pending()
        slot.pending.append(action)
        move = self.plan.actions.move(slot.legal, slot.pending)
        if move is not None:
            slot.pending.clear()
            slot.deal.apply_logged(move.code)

    def _deal(self, slot: Slot) -> None:
        deal, deck, rng = slot.deal, slot.deck, self.rng
        rng.shuffle(deck)
        start = Start(1, rng.below(deal.players), (0,) * int(deal.sides), 0, ())
        slot.pending.clear()
        prepare(deal, start)
        for planes in slot.planes:
            planes.begin(start)
        deal.start(start.dealer, deck, 0)

    def _show(self, number: i64) -> None:
        slot, masks, row = self.slots[number], self.masks, number * self.width
        deal = slot.deal
        planes, legal = slot.planes[deal.turn], deal.legal_moves()
        planes.complete(deal.turn, trump_of(deal), slot.pending)
        self.seats[number] = deal.turn
        for index in range(row, row + self.width):
            masks[index] = 0
        if not self.spelt:
            for index in range(legal.size):
                masks[row + self.plan.action[legal.at(index)]] = 1
            return
        if not slot.pending:
            slot.legal = [deal.move(code) for code in legal.to_list()]
        for action in self.plan.actions.legal(slot.legal, slot.pending):
            masks[row + action] = 1
