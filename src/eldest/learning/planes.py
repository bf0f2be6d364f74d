"""Filling in an observation, event by event. This is the hot part, so it is compiled, and does without NumPy."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.engine.events import Answered, Event, Gave, Moved, Received, Scored, Turned, Won
from eldest.engine.game import Setup
from eldest.engine.history import Start
from eldest.engine.moves import DISCARD, UNSEEN, verb_of

if TYPE_CHECKING:
    from eldest.learning.actions import Actions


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
        self.at: Final = at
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

    def __init__(self, plan: Plan, seat: int | None, start: Start) -> None:
        self.plan: Final = plan
        self.seated: Final = seat is not None
        self.me: Final[i64] = seat or 0
        self.cells: Final = vec[i64]([0] * plan.size)
        self.told: i64 = 0
        self._row: i64 = plan.at["history"]
        self._discarding = False
        self._add("dealer", self._place(start.dealer), 1)
        self._add("match", 0, max(0, int(plan.setup.blank.length) - start.number))
        self._add("match", 1, start.carry)
        for side, score in enumerate(start.scores):
            self._score(side, score)

    def _place(self, seat: i64) -> i64:
        return seat - self.me if seat >= self.me else seat - self.me + self.plan.players

    def _add(self, part: str, index: i64, amount: i64) -> None:
        at: i64 = self.plan.at[part]
        self.cells[at + index] += amount

    def _add_card(self, part: str, seat: i64, card: i64) -> None:
        self._add(part, self._place(seat) * self.plan.cards + self.plan.number[card], 1)

    def _clear(self, part: str, size: i64) -> None:
        at: i64 = self.plan.at[part]
        for index in range(at, at + size):
            self.cells[index] = 0

    def _score(self, seat: i64, points: i64) -> None:
        while seat < self.plan.players:
            self._add("scores", self._place(seat), points)
            seat += self.plan.sides

    def _note(self, who: i64, what: i64) -> None:
        if self._row >= self.plan.size:
            raise RuntimeError(f"This deal of {self.plan.setup.game.name} is longer than its most_moves().")
        self.cells[self._row], self.cells[self._row + 1] = who, what
        self._row += 2

    def _turn_up(self, card: i64) -> None:
        self._clear("upcard", self.plan.cards)
        self._add("upcard", self.plan.number[card], 1)

    def _moved(self, seat: i64, move: i64) -> None:
        plan, place = self.plan, self._place(seat)
        self._discarding = verb_of(move) == DISCARD
        if move >= len(plan.action):
            for action in plan.actions.of(plan.setup.blank.move(move)):
                self._note(place + 1, action)
            return
        self._note(place + 1, plan.action[move])
        if plan.call[move] >= 0:
            self._add("calls", place * plan.calls + plan.call[move], 1)

    def _gave(self, seat: i64, card: i64) -> None:
        self._add("hand_sizes", self._place(seat), -1)
        if self.seated and seat == self.me:
            self._add("hand", self.plan.number[card], -1)
        if card != UNSEEN:
            self._add_card("given", seat, card)
            if self._discarding:
                self._turn_up(card)
            else:
                self._add_card("table", seat, card)

    def _received(self, event: Received) -> None:
        self._add("hand_sizes", self._place(event.seat), len(event.slots or event.cards))
        for card in event.cards if self.seated and event.seat == self.me else ():
            self._add("hand", self.plan.number[card], 1)
            if event.slots:
                self._note(self.plan.players + 1, self.plan.number[card])

    def tell(self, events: Sequence[Event]) -> None:
        """Take in the events that follow the `told` ones."""
        self.told += len(events)
        for event in events:
            if type(event) is Moved:
                self._moved(event.seat, event.move)
            elif type(event) is Gave:
                self._gave(event.seat, event.card)
            elif type(event) is Won:
                self._clear("table", self.plan.players * self.plan.cards)
                for card in event.cards:
                    self._add_card("won", event.seat, card)
            elif type(event) is Received:
                self._received(event)
            elif type(event) is Scored and event.counted:
                self._score(event.side, event.points)
            elif type(event) is Turned:
                self._turn_up(event.card)
                self._note(self.plan.players + 2, self.plan.number[event.card])
            elif type(event) is Answered:
                self._note(self.plan.players + 3, event.answer)

    def now(self, turn: i64, trump: i64, pending: Sequence[int]) -> vec[i64]:
        """The observation, where -1 is nobody's turn, or no trumps yet."""
        cells = self.cells[:]
        if turn >= 0:
            cells[self.plan.at["turn"] + self._place(turn)] = 1
        if trump >= 0:
            cells[self.plan.at["trump"] + trump] = 1
        for step, action in enumerate(pending):
            cells[self._row + 2 * step], cells[self._row + 2 * step + 1] = 1, action
        return cells
