"""Doubling the stakes, once trumps are made."""

from collections.abc import Sequence
from typing import Final, cast, final

from mypy_extensions import i64

from eldest.engine.deal import NOBODY, Decision
from eldest.engine.facts import DoublingFacts
from eldest.engine.moves import OWN, PASS, Moves
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.base import Phase
from eldest.engine.ranking import NO_TRUMP
from eldest.messages import Message

DOUBLING: Final = Decision("double", Message("rules-task-double"))

DOUBLE: Final = OWN + 0x100


@final
class Doubling(Phase):
    """The seat after the maker may double, or else his partner, and so on by turns, up to the last of `calls`."""

    def __init__(self, calls: Sequence[Message]) -> None:
        self.calls: Final = list(calls)
        self.most: Final[i64] = len(calls)
        self.one_passed = False

    def multiplier(self, deal: PhasedDeal) -> i64:
        """For the doubles, no trumps, and a double carried over."""
        return 1 << (deal.doubles + deal.carry + i64(deal.trump == NO_TRUMP))

    def vocabulary(self, deal: PhasedDeal) -> dict[int, str]:
        return {DOUBLE: "double", PASS: "pass"}

    def reset(self, deal: PhasedDeal) -> None:
        self.one_passed = False

    def enter(self, deal: PhasedDeal) -> None:
        if self.most:
            deal.ask(deal.after(deal.maker), DOUBLING)
        else:
            deal.next_phase()

    def legal(self, deal: PhasedDeal, out: Moves) -> None:
        out.add(PASS)
        out.add(DOUBLE)

    def apply(self, deal: PhasedDeal, move: i64) -> None:
        passes = move == PASS
        deal.doubles += i64(not passes)
        if deal.doubles == self.most or (passes and self.one_passed):
            deal.next_phase()
        else:
            self.one_passed = passes
            deal.turn = deal.partner(deal.turn) if passes else deal.after(deal.turn)

    def facts(self, deal: PhasedDeal) -> DoublingFacts:
        made = self.calls[: deal.doubles]
        coming = self.calls[deal.doubles] if deal.decision is DOUBLING else None
        return {
            "maker": None if deal.maker == NOBODY else deal.maker,
            "doubles": [str(call) for call in made],
            "doubles_message": [call.to_dict() for call in made],
            "next_double": None if coming is None else str(coming),
            "next_double_message": None if coming is None else coming.to_dict(),
            "multiplier": self.multiplier(deal),
        }

    def copy_from(self, other: Phase) -> None:
        self.one_passed = cast(Doubling, other).one_passed
