"""`Phase`: one part of a deal, such as the auction. It owns its moves, its state, its facts and its refusals."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from eldest.engine.moves import Moves
from eldest.engine.outcome import Outcome
from eldest.engine.rng import Rng
from eldest.messages import Text

if TYPE_CHECKING:
    from eldest.engine.phased_deal import PhasedDeal

# Whom a phase starts with.
ELDEST: Final = 0
DEALER: Final = 1
BIDDER: Final = 2


@mypyc_attr(allow_interpreted_subclasses=True)
class Phase:
    """Each deal object has phases of its own. One that is over calls `deal.next_phase()`."""

    # A chain, since compiled code checks the type of each item that it takes from a list.
    next: "Phase | None" = None

    def vocabulary(self, deal: "PhasedDeal") -> dict[int, str]:
        """The text of each of its moves, by code."""
        return {}

    def reset(self, deal: "PhasedDeal") -> None:
        """The cards have been dealt, and no phase has begun."""

    def enter(self, deal: "PhasedDeal") -> None:
        """Ask for the first move, or do what needs none."""
        deal.next_phase()

    def legal(self, deal: "PhasedDeal", out: Moves) -> None:
        raise NotImplementedError

    def apply(self, deal: "PhasedDeal", move: i64) -> None:
        """Make a move that is known to be legal."""
        raise NotImplementedError

    def why_not(self, deal: "PhasedDeal", move: i64) -> Text | None:
        """The rule that an illegal move breaks, if there is more to say than that it is not its time."""
        return None

    def facts(self, deal: "PhasedDeal") -> Mapping[str, object]:
        """What everyone can see of it, at any time in the deal."""
        return {}

    def report(self, deal: "PhasedDeal", outcome: Outcome) -> None:
        """Enter what the score needs to know of it."""

    def copy_from(self, other: "Phase") -> None:
        """Take on the state of the same phase in another deal."""

    # What few phases need.

    def allows(self, deal: "PhasedDeal", move: i64) -> bool:
        return deal.legal_moves().has(move)

    def random_move(self, deal: "PhasedDeal", rng: Rng) -> i64:
        moves = deal.legal_moves()
        return moves.at(rng.below(moves.size))

    def expected(self, deal: "PhasedDeal") -> Text | None:
        """What the seat to move can do, where a list of the moves would not help."""
        return None

    def is_face_down(self, deal: "PhasedDeal", move: i64) -> bool:
        return False

    def more_moves(self, deal: "PhasedDeal") -> int:
        """The most moves that it can have, if that is more than two rounds of calls."""
        return 0

    def may_exchange(self) -> bool:
        """Whether an observation keeps room for discarding the stock. That size is released."""
        return False
