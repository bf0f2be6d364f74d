"""A match is its deals and its moves. These are the pieces, and how they are replayed."""

from collections.abc import Iterable
from typing import Final, NamedTuple, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.engine.deal import Deal
from eldest.engine.game import Setup
from eldest.engine.log import Log
from eldest.engine.results import Result, result_of


class Start(NamedTuple):
    """Everything that fixes a deal before its first move. Scores are by side."""

    number: int
    dealer: int
    scores: tuple[int, ...]
    carry: int
    deck: tuple[int, ...]


def prepare(deal: Deal, start: Start) -> None:
    """Set the state of the match that a deal starts in."""
    deal.number = start.number
    for side, score in enumerate(start.scores):
        deal.scores_before[side] = score


def replay(deal: Deal, start: Start, moves: Iterable[int], logged: bool = False) -> Deal:
    """Bring a deal to the position after some moves that are known to be legal."""
    deal.log = Log() if logged else None
    prepare(deal, start)
    deal.start(start.dealer, vec[i64](start.deck), start.carry)
    for move in moves:
        deal.apply_logged(move)
    return deal


def following(deal: Deal, deck: tuple[int, ...]) -> Start:
    """The start of the deal after a finished one."""
    return Start(deal.number + 1, deal.next_dealer(), tuple(deal.scores), deal.carry, deck)


@final
class Past:
    """A finished deal and, through `earlier`, those before it. It never changes, so it is freely shared."""

    def __init__(self, earlier: "Past | None", start: Start, moves: tuple[int, ...]) -> None:
        self.earlier: Final = earlier
        self.start: Final = start
        self.moves: Final = moves
        self._result: Result | None = None

    def result(self, setup: Setup) -> Result:
        if self._result is None:
            self._result = result_of(replay(setup.new_deal(), self.start, self.moves, True))
        return self._result

    def __reduce__(self) -> tuple[object, ...]:
        # As a flat list: a long chain would overflow the stack.
        return _link, ([(past.start, past.moves) for past in in_order(self)],)


def in_order(last: Past | None) -> list[Past]:
    deals = []
    while last is not None:
        deals.append(last)
        last = last.earlier
    return deals[::-1]


def _link(deals: list[tuple[Start, tuple[int, ...]]]) -> Past | None:
    last = None
    for start, moves in deals:
        last = Past(last, start, moves)
    return last
