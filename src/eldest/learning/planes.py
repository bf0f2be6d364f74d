"""Filling in an observation, event by event. This is the hot part, so it is compiled, and does without NumPy."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64

from eldest.engine.bits import ZERO
from eldest.engine.deal import Deal
from eldest.engine.events import Answered, Event, Gave, Moved, Received, Scored, Turned, Won
from eldest.engine.game import Setup
from eldest.engine.history import Start
from eldest.engine.log import Log
from eldest.engine.moves import DISCARD, UNSEEN, verb_of
from eldest.engine.trick_deal import TrickDeal
from eldest.engine.tricks import Tricks

if TYPE_CHECKING:
    from eldest.learning.actions import Actions

_PARTS: Final = (
    *("dealer", "turn", "trump", "hand", "upcard", "table", "given"),
    *("won", "calls", "hand_sizes", "history"),
)
_DEALER: Final = 0
_TURN: Final = 1
_TRUMP: Final = 2
_HAND: Final = 3
_UPCARD: Final = 4
_TABLE: Final = 5
_GIVEN: Final = 6
_WON: Final = 7
_CALLS: Final = 8
_HAND_SIZES: Final = 9
_HISTORY: Final = 10

TRUMPS: Final = 5
"""The four suits, and no trumps or the tarots."""


@final
class Plan:
    """Where everything goes, for one setup."""

    def __init__(
        self, setup: Setup, actions: "Actions", calls: list[int], at: dict[str, int], size: int
    ) -> None:
        pack = setup.pack
        self.setup: Final = setup
        self.actions: Final = actions
        self.players: Final[i64] = setup.players
        self.sides: Final[i64] = len(setup.sides)
        self.cards: Final[i64] = len(pack.distinct)
        self.calls: Final[i64] = len(calls)
        self.size: Final[i64] = size
        self.length: Final[i64] = setup.blank.length
        # The scores, and after them the match's deals to come and its carry, are too large for cells.
        self.totals: Final[i64] = setup.players + 2
        self.totals_at: Final = slice(at["scores"], at["history"])
        self.at: Final = vec[i64]([at[name] for name in _PARTS])
        # By code: a card's number; a move's action, with one more for a face-down discard; its place among calls.
        self.number: Final = vec[i64]([0] * len(pack.cards))
        self.action: Final = vec[i64]([len(actions.names)] * (max(actions.by_code) + 256))
        self.call: Final = vec[i64]([-1] * len(self.action))
        for number, code in enumerate(pack.distinct):
            self.number[code] = number
        for code, number in actions.by_code.items():
            self.action[code] = number
        for number, code in enumerate(calls):
            self.call[code] = number


@final
class Planes:
    """One seat's observation of one deal. It is told that seat's events, and the turn and trumps, and no more."""

    def __init__(self, plan: Plan, seat: int | None, cells: vec[i16], totals: vec[i64], row: i64) -> None:
        """The observation is one row of `cells` and of `totals`. Small cells keep a batch in the processor's cache."""
        self.plan: Final = plan
        self.seated: Final = seat is not None
        self.me: Final[i64] = seat or 0
        self.cells: Final = cells
        self.offset: Final = row * plan.size
        self.totals: Final = totals
        self._first_total: Final = row * plan.totals
        self.told: i64 = 0
        self._row: i64 = plan.at[_HISTORY]
        self._pending: i64 = 0
        self._discarding = False

    def begin(self, start: Start) -> None:
        self._clear(_DEALER, self._row + 2 * self._pending)
        self.told, self._row, self._pending, self._discarding = 0, self.plan.at[_HISTORY], 0, False
        self._add(_DEALER, self._place(start.dealer), 1)
        plan, at = self.plan, self._first_total
        for seat in range(plan.players):
            self.totals[at + self._place(seat)] = start.scores[seat % plan.sides]
        self.totals[at + plan.players] = max(0, plan.length - start.number)
        self.totals[at + plan.players + 1] = start.carry

    def _place(self, seat: i64) -> i64:
        return seat - self.me if seat >= self.me else seat - self.me + self.plan.players

    def _add(self, part: i64, index: i64, amount: i16) -> None:
        self.cells[self.offset + self.plan.at[part] + index] += amount

    def _add_card(self, part: i64, seat: i64, card: i64) -> None:
        self._add(part, self._place(seat) * self.plan.cards + self.plan.number[card], 1)

    def _clear(self, part: i64, size: i64) -> None:
        cells, at = self.cells, self.offset + self.plan.at[part]
        for index in range(at, at + size):
            cells[index] = 0

    def scored(self, seat: i64, points: i64) -> None:
        while seat < self.plan.players:
            self.totals[self._first_total + self._place(seat)] += points
            seat += self.plan.sides

    def _note(self, who: i64, what: i64) -> None:
        if self._row >= self.plan.size:
            raise RuntimeError(f"This deal of {self.plan.setup.game.name} is longer than its most_moves().")
        at = self.offset + self._row
        self.cells[at], self.cells[at + 1] = i16(who), i16(what)
        self._row += 2

    def _turn_up(self, card: i64) -> None:
        self._clear(_UPCARD, self.plan.cards)
        self._add(_UPCARD, self.plan.number[card], 1)

    def moved(self, seat: i64, move: i64) -> None:
        plan, place = self.plan, self._place(seat)
        self._discarding = verb_of(move) == DISCARD
        if move >= len(plan.action):
            for action in plan.actions.of(plan.setup.blank.move(move)):
                self._note(place + 1, action)
            return
        self._note(place + 1, plan.action[move])
        if plan.call[move] >= 0:
            self._add(_CALLS, place * plan.calls + plan.call[move], 1)

    def gave(self, seat: i64, card: i64) -> None:
        self._add(_HAND_SIZES, self._place(seat), -1)
        if self.seated and seat == self.me:
            self._add(_HAND, self.plan.number[card], -1)
        if card != UNSEEN:
            self._add_card(_GIVEN, seat, card)
            if self._discarding:
                self._turn_up(card)
            else:
                self._add_card(_TABLE, seat, card)

    def clear_table(self) -> None:
        self._clear(_TABLE, self.plan.players * self.plan.cards)

    def won(self, seat: i64, card: i64) -> None:
        self._add_card(_WON, seat, card)

    def _received(self, event: Received) -> None:
        seat, slots, cards = event
        self._add(_HAND_SIZES, self._place(seat), i16(len(slots) or len(cards)))
        if not self.seated or seat != self.me:
            return
        for card in cards:
            self._add(_HAND, self.plan.number[card], 1)
            if slots:
                self._note(self.plan.players + 1, self.plan.number[card])

    def tell(self, events: Sequence[Event]) -> None:
        """Take in the events that follow the `told` ones."""
        self.forget_pending()
        self.told += len(events)
        for event in events:
            self.take(event)

    def take(self, event: Event) -> None:
        if type(event) is Moved:
            self.moved(event.seat, event.move)
        elif type(event) is Gave:
            self.gave(event.seat, event.card)
        elif type(event) is Won:
            self.clear_table()
            for card in event.cards:
                self.won(event.seat, card)
        elif type(event) is Received:
            self._received(event)
        elif type(event) is Scored and event.counted:
            self.scored(event.side, event.points)
        elif type(event) is Turned:
            self._turn_up(event.card)
            self._note(self.plan.players + 2, self.plan.number[event.card])
        elif type(event) is Answered:
            self._note(self.plan.players + 3, event.answer)

    def forget_pending(self) -> None:
        for index in range(2 * self._pending):
            self.cells[self.offset + self._row + index] = 0
        self._pending = 0

    def complete(self, turn: i64, trump: i64, pending: list[int]) -> None:
        """After `tell`, fill in what no event says. -1 is nobody's turn, or no trumps yet."""
        self._clear(_TURN, self.plan.players)
        self._clear(_TRUMP, TRUMPS)
        if turn >= 0:
            self._add(_TURN, self._place(turn), 1)
        if trump >= 0:
            self._add(_TRUMP, trump, 1)
        self._pending = len(pending)
        for step in range(self._pending):
            at = self.offset + self._row + 2 * step
            self.cells[at], self.cells[at + 1] = 1, i16(pending[step])


@final
class PlaneLog(Log):
    """Keeps no events, but writes each at once into every seat's planes, as that seat sees it."""

    def __init__(self, planes: list[Planes]) -> None:
        super().__init__()
        self.planes: Final = planes
        self.in_full = False

    def add(self, event: Event) -> None:
        for planes in self.planes:
            planes.take(event)

    def add_private(self, seat: int, event: Event, for_others: Event) -> None:
        for planes in self.planes:
            planes.take(event if planes.me == seat else for_others)

    def add_move(self, seat: i64, move: i64) -> None:
        for planes in self.planes:
            planes.moved(seat, move)

    def add_card(self, seat: i64, card: i64) -> None:
        for planes in self.planes:
            planes.gave(seat, card)

    def add_last_trick(self, tricks: Tricks) -> None:
        last = tricks.finished - 1
        for planes in self.planes:
            planes.clear_table()
            for index in range(tricks.start_of(last), tricks.played):
                planes.won(tricks.takers[last], tricks.plays[index] & 0xFF)

    def add_points(self, side: i64, points: i64) -> None:
        for planes in self.planes:
            planes.scored(side, points)


def planes_for(plan: Plan, seat: int | None, start: Start) -> Planes:
    """Planes with cells of their own, for a deal that has just begun."""
    planes = Planes(plan, seat, vec[i16]([0] * plan.size), vec[i64]([0] * plan.totals), 0)
    planes.begin(start)
    return planes


def trump_of(deal: Deal) -> i64:
    return deal.trump if isinstance(deal, TrickDeal) else ZERO - 1
