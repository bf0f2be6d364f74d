"""Who pays whom in Pan. It needs no cards, so a score sheet for a real table can run it too."""

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64

from eldest.engine.bits import count, first, has
from eldest.engine.cards import Pack
from eldest.engine.deal import NOBODY, Deal
from eldest.engine.events import Scored
from eldest.engine.game import Setup
from eldest.games.panguingue.facts import ChipFacts
from eldest.messages import Message

TOP: Final = 2
"""The chips that dropping costs, and that the winner has from each player still in."""

_DROPPED: Final = Message("panguingue-dropped")
_CONDITIONS: Final = Message("panguingue-conditions")
_PAID_FOR_CONDITIONS: Final = Message("panguingue-paid-for-conditions")
_GOING_OUT: Final = Message("panguingue-going-out")
_PAID_THE_WINNER: Final = Message("panguingue-paid-the-winner")
_CONDITIONS_AGAIN: Final = Message("panguingue-conditions-again")
_PAID_AGAIN: Final = Message("panguingue-paid-again")
_TOPS_RETURNED: Final = Message("panguingue-tops-returned")
_THE_TOPS: Final = Message("panguingue-the-tops")


class ChipsDeal(Deal):
    """`drop`, `go_out` and `end_void` finish the deal when the rules say so."""

    def __init__(self, setup: Setup, pack: Pack, hand_size: int) -> None:
        super().__init__(setup, pack, hand_size)
        # By seat: the most that its table has been worth in this deal.
        self.paid: Final = vec[i64]([0] * setup.players)
        # The seats that have not dropped, as bits.
        self.still_in: i64 = 0
        self.tops: i64 = 0
        self.winner: i64 = NOBODY

    def begin_chips(self) -> None:
        for seat in range(self.players):
            self.paid[seat] = 0
        self.still_in, self.tops, self.winner = (1 << self.players) - 1, 0, NOBODY

    def conditions(self, seat: i64) -> tuple[int, ...]:
        """The cards that a seat is paid for, if they are known."""
        return ()

    def next_in(self, seat: i64) -> i64:
        seat = self.after(seat)
        while not has(self.still_in, seat):
            seat = self.after(seat)
        return seat

    def drop(self, seat: i64) -> None:
        self.still_in ^= 1 << seat
        self.tops += TOP
        self.score(seat, -TOP, _DROPPED)
        if count(self.still_in) == 1:
            self._win(first(self.still_in))

    def pay_conditions(self, seat: i64, value: i64) -> None:
        """A seat's table is now worth `value`."""
        if value > self.paid[seat]:
            self._collect(seat, value - self.paid[seat], _CONDITIONS, _PAID_FOR_CONDITIONS, True)
            self.paid[seat] = value

    def go_out(self, seat: i64, value: i64) -> None:
        """A seat is out, with a table whose conditions have been paid for once."""
        self._collect(seat, TOP, _GOING_OUT, _PAID_THE_WINNER, False)
        if value:
            self._collect(seat, value, _CONDITIONS_AGAIN, _PAID_AGAIN, True)
        self._win(seat)

    def end_void(self) -> None:
        for seat in range(self.players):
            if not has(self.still_in, seat):
                self.score(seat, TOP, _TOPS_RETURNED)
        self.tops = 0
        self.finish()

    def _collect(
        self, seat: i64, chips: i64, reason: Message, payers_reason: Message, for_cards: bool
    ) -> None:
        """Have each other player still in pay a seat."""
        others = self.still_in ^ 1 << seat
        total = chips * count(others)
        self.scores[seat] += total
        if self.log is not None:
            if total > chips:
                reason = Message("panguingue-from-each", what=reason, chips=chips, players=count(others))
            cards = self.conditions(seat) if for_cards else ()
            self.log.add(Scored(seat, total, reason, cards))
        while others:
            self.score(first(others), -chips, payers_reason)
            others &= others - 1

    def _win(self, seat: i64) -> None:
        if self.tops:
            self.score(seat, self.tops, _THE_TOPS)
        self.winner, self.tops = seat, 0
        self.finish()

    def next_dealer(self) -> i64:
        """The winner is eldest."""
        return self.dealer if self.winner == NOBODY else (self.winner + self.players - 1) % self.players

    def copy_from(self, other: Deal) -> None:
        super().copy_from(other)
        source = cast(ChipsDeal, other)
        for seat in range(self.players):
            self.paid[seat] = source.paid[seat]
        self.still_in, self.tops, self.winner = source.still_in, source.tops, source.winner

    def facts(self) -> dict[str, object]:
        facts: ChipFacts = {
            "in": [has(self.still_in, seat) for seat in range(self.players)],
            "paid": list(self.paid),
            "tops": self.tops,
            "winner": None if self.winner == NOBODY else self.winner,
            "void": self.turn == NOBODY and self.winner == NOBODY,
        }
        return cast("dict[str, object]", facts)
