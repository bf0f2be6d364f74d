"""`ExchangeDeal`: a trick game in which players take up cards and discard before the play."""

from typing import Final, cast, final

from mypy_extensions import i64, mypyc_attr

from eldest.engine.cards import Pack
from eldest.engine.deal import Deal, Phase
from eldest.engine.events import Gave
from eldest.engine.following import Following
from eldest.engine.game import Setup
from eldest.engine.moves import DISCARD, UNSEEN, Moves, card_moves, number_of, verb_of
from eldest.engine.ranking import Ranking
from eldest.engine.trick_deal import PLAYING, TrickDeal

DISCARDING: Final = Phase("discard", "discard")


def discard_moves(pack: Pack) -> dict[int, str]:
    return card_moves(pack, DISCARD, "discard {}")


@mypyc_attr(allow_interpreted_subclasses=True)
class ExchangeDeal(TrickDeal):
    def __init__(
        self,
        setup: Setup,
        pack: Pack,
        hand_size: int,
        rankings: list[Ranking],
        following: Following,
        teams: bool = False,
    ) -> None:
        super().__init__(setup, pack, hand_size, rankings, following, teams)
        # The size that hands are discarded down to, and how many seats have yet to finish.
        self.keep: i64 = 0
        self.discarders: i64 = 0

    # What a game defines.

    def take_up(self, seat: i64) -> None:
        """Give a seat its extra cards, just before it discards."""

    def must_keep(self, card: i64) -> str:
        """The rule that forbids the seat to move to discard a card that it holds, or nothing."""
        return ""

    def never_face_down(self, card: i64) -> bool:
        """Whether everyone knows that a face-down discard is not this card."""
        return False

    def on_discards(self) -> None:
        """All have discarded."""
        self.ask(self.eldest(), PLAYING)

    # The exchange.

    @final
    def start_discards(self, seat: i64, seats: i64, keep: i64) -> None:
        """Have `seats` players in turn, from `seat`, discard down to `keep` cards."""
        self.keep, self.discarders = keep, seats
        self._start_discarder(seat)

    @final
    def _start_discarder(self, seat: i64) -> None:
        self.ask(seat, DISCARDING)
        self.take_up(seat)
        if self.has_discarded():
            self.next_discarder()

    def has_discarded(self) -> bool:
        return self.tricks.held(self.turn) <= self.keep

    @final
    def next_discarder(self) -> None:
        self.discarders -= 1
        if self.discarders:
            self._start_discarder(self.after(self.turn))
        else:
            self.on_discards()

    def discard(self, card: i64) -> None:
        seat = self.turn
        if self.log is not None:
            if self.is_face_down(DISCARD + card):
                never = sum([1 << code for code in self.pack.distinct if self.never_face_down(code)])
                self.log.add_private(seat, Gave(seat, card), Gave(seat, UNSEEN, never))
            else:
                self.tell_gave(seat, card)
        self.tricks.remove(seat, card)
        if self.has_discarded():
            self.next_discarder()

    def legal(self, out: Moves) -> None:
        if self.phase is not DISCARDING:
            super().legal(out)
            return
        start = out.size
        self.tricks.list_moves(self.turn, self.tricks.hands[self.turn], DISCARD, out)
        end, out.size = out.size, start
        for index in range(start, end):
            if not self.must_keep(number_of(out.at(index))):
                out.add(out.at(index))

    def allows(self, move: i64) -> bool:
        if self.phase is DISCARDING and verb_of(move) == DISCARD:
            return self.tricks.holds(self.turn, number_of(move)) and not self.must_keep(number_of(move))
        return super().allows(move)

    def apply(self, move: i64) -> None:
        if verb_of(move) == DISCARD:
            self.discard(number_of(move))
        else:
            super().apply(move)

    def why_not(self, move: i64) -> str:
        if self.phase is not DISCARDING or verb_of(move) != DISCARD:
            return super().why_not(move)
        card = number_of(move)
        if self.tricks.holds(self.turn, card):
            return f"You must keep {self.label(card)}: {self.must_keep(card)}."
        return f"You do not hold {self.label(card)}. {self.expected()}"

    def most_moves(self) -> int:
        return super().most_moves() + len(self.pack.deck) - self.players * self.hand_size

    def copy_from(self, other: Deal) -> None:
        super().copy_from(other)
        source = cast(ExchangeDeal, other)
        self.keep, self.discarders = source.keep, source.discarders

    def facts(self) -> dict[str, object]:
        return super().facts() | ({"keep": self.keep} if self.phase is DISCARDING else {})
