"""Filling in an observation. This is the hot part, so it is compiled, and does without NumPy."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.engine.events import Answered, Event, Gave, Moved, Received, Turned, Won
from eldest.engine.game import Setup
from eldest.engine.moves import UNSEEN
from eldest.engine.view import View

if TYPE_CHECKING:
    from eldest.learning.actions import Actions


@final
class Planes:
    def __init__(
        self, setup: Setup, actions: "Actions", calls: list[int], at: dict[str, int], size: int
    ) -> None:
        pack = setup.pack
        self.setup: Final = setup
        self.actions: Final = actions
        self.players: Final[i64] = setup.players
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
        self.by_text: Final[dict[str, int]] = {
            pack.cards[code].text: self.number[code] for code in pack.distinct
        }
        self.trumps: Final = {suit.letter: index for index, suit in enumerate(pack.suits)} | {
            "none": 4,
            "T": 4,
        }

    def _from(self, me: i64, seat: i64) -> i64:
        return seat - me if seat >= me else seat - me + self.players

    def of(self, view: View, pending: Sequence[int]) -> vec[i64]:
        out, at = vec[i64]([0] * self.size), self.at
        me: i64 = view.seat or 0
        start, turn, sizes, scores = view.start, view.turn, view.hand_sizes, view.scores
        out[at["dealer"] + self._from(me, start.dealer)] = 1
        if turn is not None:
            out[at["turn"] + self._from(me, turn)] = 1
        for card in view.hand:
            out[at["hand"] + self.number[card.code]] += 1
        for seat in range(self.players):
            out[at["hand_sizes"] + self._from(me, seat)] = sizes[seat]
            out[at["scores"] + self._from(me, seat)] = scores[seat]
        out[at["match"]] = max(0, int(self.setup.blank.length) - start.number)
        out[at["match"] + 1] = start.carry
        self._table(out, me, view.facts)
        row = self._events(out, me, view.events, view.seat is not None)
        for action in pending:
            row = self._row(out, row, 1, action)
        return out

    def _table(self, out: vec[i64], me: i64, facts: dict[str, Any]) -> None:
        if trump := facts.get("trump"):
            out[self.at["trump"] + self.trumps[trump]] = 1
        if upcard := facts.get("turn_up") or facts.get("discard"):
            out[self.at["upcard"] + self.by_text[upcard]] = 1
        table: i64 = self.at["table"]
        for play in facts.get("trick", ()):
            out[table + self._from(me, play["seat"]) * self.cards + self.by_text[play["card"]]] += 1
        for seat, melds in enumerate(facts.get("melds", ())):
            for text in [text for meld in melds for text in meld["cards"]]:
                out[table + self._from(me, seat) * self.cards + self.by_text[text]] += 1

    def _row(self, out: vec[i64], row: i64, who: i64, what: i64) -> i64:
        if row >= self.size:
            raise RuntimeError(f"This deal of {self.setup.game.name} is longer than its most_moves() allows.")
        out[row], out[row + 1] = who, what
        return row + 2

    def _events(self, out: vec[i64], me: i64, events: tuple[Event, ...], seated: bool) -> i64:
        """Fill in the parts that come from the events, and return where the history's next row goes."""
        given: i64 = self.at["given"]
        won: i64 = self.at["won"]
        calls: i64 = self.at["calls"]
        row: i64 = self.at["history"]
        for event in events:
            if type(event) is Moved:
                seat = self._from(me, event.seat)
                move: i64 = event.move
                if move >= len(self.action):
                    for action in self.actions.of(self.setup.blank.move(move)):
                        row = self._row(out, row, seat + 1, action)
                    continue
                row = self._row(out, row, seat + 1, self.action[move])
                if self.call[move] >= 0:
                    out[calls + seat * self.calls + self.call[move]] = 1
            elif type(event) is Gave:
                if event.card != UNSEEN:
                    out[given + self._from(me, event.seat) * self.cards + self.number[event.card]] += 1
            elif type(event) is Won:
                for card in event.cards:
                    out[won + self._from(me, event.seat) * self.cards + self.number[card]] += 1
            elif type(event) is Received:
                for card in event.cards if seated and event.seat == me and event.slots else ():
                    row = self._row(out, row, self.players + 1, self.number[card])
            elif type(event) is Turned:
                row = self._row(out, row, self.players + 2, self.number[event.card])
            elif type(event) is Answered:
                row = self._row(out, row, self.players + 3, event.answer)
        return row
