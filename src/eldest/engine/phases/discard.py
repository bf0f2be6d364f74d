"""Discarding before the play, with or without a draw."""

from typing import Final, cast, final

from mypy_extensions import i64, mypyc_attr

from eldest.engine.deal import Decision
from eldest.engine.events import Gave
from eldest.engine.facts import DiscardFacts
from eldest.engine.moves import DISCARD, DONE, UNSEEN, Moves, card_moves, number_of, verb_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.base import ELDEST, Phase
from eldest.messages import Message, Text

DISCARDING: Final = Decision("discard", Message("rules-task-discard"), "discard")


@mypyc_attr(allow_interpreted_subclasses=True)
class Keeping:
    """Which cards may not be discarded. Here, any may."""

    def must_keep(self, deal: PhasedDeal, card: i64) -> str:
        """The id of the message that forbids the seat to move to discard a `card` that it holds, or nothing."""
        return ""

    def never_face_down(self, deal: PhasedDeal, card: i64) -> bool:
        """Whether everyone knows that a face-down discard is not this card. If it may go at all, it is shown."""
        return False

    def on_shown(self, deal: PhasedDeal) -> None:
        """Tell everyone what else follows from a discard that is shown."""


ANY_CARD: Final = Keeping()


@mypyc_attr(allow_interpreted_subclasses=True)
class Discard(Phase):
    """Each player in turn from `first`, or that one `alone`, discards down `to` so many cards."""

    def __init__(self, to: int, first: int, alone: bool = False, keeping: Keeping = ANY_CARD) -> None:
        self.keep: Final[i64] = to
        self.first: Final[i64] = first
        self.alone: Final = alone
        self.keeping: Final = keeping
        # How many seats have yet to finish.
        self.waiting: i64 = 0

    def take_up(self, deal: PhasedDeal, seat: i64) -> None:
        """Give a seat its extra cards, just before it discards."""

    def has_finished(self, deal: PhasedDeal) -> bool:
        return deal.tricks.held(deal.turn) <= self.keep

    def must_keep(self, deal: PhasedDeal, card: i64) -> str:
        return self.keeping.must_keep(deal, card)

    def vocabulary(self, deal: PhasedDeal) -> dict[int, str]:
        return card_moves(deal.pack, DISCARD, "discard {}")

    def enter(self, deal: PhasedDeal) -> None:
        self.waiting = 1 if self.alone else deal.players
        self._start_with(deal, deal.seat(self.first))

    @final
    def _start_with(self, deal: PhasedDeal, seat: i64) -> None:
        deal.ask(seat, DISCARDING)
        self.take_up(deal, seat)
        if self.has_finished(deal):
            self.pass_on(deal)

    @final
    def pass_on(self, deal: PhasedDeal) -> None:
        self.waiting -= 1
        if self.waiting:
            self._start_with(deal, deal.after(deal.turn))
        else:
            deal.next_phase()

    def legal(self, deal: PhasedDeal, out: Moves) -> None:
        start = out.size
        deal.tricks.list_moves(deal.turn, deal.own_cards(), DISCARD, out)
        end, out.size = out.size, start
        for index in range(start, end):
            if not self.must_keep(deal, number_of(out.at(index))):
                out.add(out.at(index))

    def allows(self, deal: PhasedDeal, move: i64) -> bool:
        if verb_of(move) != DISCARD:
            return super().allows(deal, move)
        return deal.tricks.holds(deal.turn, number_of(move)) and not self.must_keep(deal, number_of(move))

    def is_face_down(self, deal: PhasedDeal, move: i64) -> bool:
        return verb_of(move) == DISCARD and not self.keeping.never_face_down(deal, number_of(move))

    def apply(self, deal: PhasedDeal, move: i64) -> None:
        seat, card = deal.turn, number_of(move)
        if deal.log is not None and self.is_face_down(deal, move):
            never = sum(
                [1 << code for code in deal.pack.distinct if self.keeping.never_face_down(deal, code)]
            )
            deal.log.add_private(seat, Gave(seat, card), Gave(seat, UNSEEN, never))
        elif deal.log is not None:
            self.keeping.on_shown(deal)
            deal.tell_gave(seat, card)
        deal.tricks.remove(seat, card)
        if self.has_finished(deal):
            self.pass_on(deal)

    def why_not(self, deal: PhasedDeal, move: i64) -> Text | None:
        if verb_of(move) != DISCARD:
            return None
        card = number_of(move)
        if deal.tricks.holds(deal.turn, card):
            return Message(self.must_keep(deal, card), card=deal.label(card))
        return deal.refusal(Message("rules-not-held", card=deal.label(card)))

    def facts(self, deal: PhasedDeal) -> DiscardFacts:
        return {"keep": self.keep} if deal.decision is DISCARDING else {}

    def copy_from(self, other: Phase) -> None:
        self.waiting = cast(Discard, other).waiting

    def may_exchange(self) -> bool:
        return True


@final
class DiscardAndDraw(Discard):
    """From eldest, each discards, says `done`, and is dealt back up. The dealer, last, robs the whole stock."""

    def __init__(self, to: int, keeping: Keeping = ANY_CARD) -> None:
        super().__init__(to, ELDEST, keeping=keeping)

    def take_up(self, deal: PhasedDeal, seat: i64) -> None:
        if seat == deal.dealer:
            deal.draw(seat, deal.stock_size())

    def has_finished(self, deal: PhasedDeal) -> bool:
        return deal.turn == deal.dealer and super().has_finished(deal)

    def must_keep(self, deal: PhasedDeal, card: i64) -> str:
        if self.keep - (deal.tricks.held(deal.turn) - 1) > deal.stock_size():
            return "rules-keep-for-the-stock"
        return super().must_keep(deal, card)

    def vocabulary(self, deal: PhasedDeal) -> dict[int, str]:
        return super().vocabulary(deal) | {DONE: "done"}

    def legal(self, deal: PhasedDeal, out: Moves) -> None:
        super().legal(deal, out)
        if deal.tricks.held(deal.turn) <= self.keep:
            out.add(DONE)

    def apply(self, deal: PhasedDeal, move: i64) -> None:
        if move == DONE:
            deal.draw(deal.turn, self.keep - deal.tricks.held(deal.turn))
            self.pass_on(deal)
        else:
            super().apply(deal, move)

    def why_not(self, deal: PhasedDeal, move: i64) -> Text | None:
        if move == DONE:
            return Message("rules-discard-down", held=deal.tricks.held(deal.turn), keep=self.keep)
        return super().why_not(deal, move)

    def facts(self, deal: PhasedDeal) -> DiscardFacts:
        facts = super().facts(deal)
        if deal.decision is DISCARDING and deal.turn != deal.dealer:
            facts["keep_at_least"] = max(0, self.keep - deal.stock_size())
        return facts
