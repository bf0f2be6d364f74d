"""One deal of a match, to be gone through move by move."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from eldest.engine.deal import NOBODY, Deal
from eldest.engine.game import Setup
from eldest.engine.history import Start, replay
from eldest.engine.match import Match, deals_of
from eldest.engine.record import Heading, write_record
from eldest.engine.results import result_of
from eldest.engine.viewing import view_of


@dataclass(frozen=True)
class PlayedDeal:
    """The cards and the moves of a deal, which may be unfinished. It holds nothing of any other deal."""

    setup: Setup
    start: Start
    moves: tuple[int, ...]

    def positions(self) -> Iterator[Deal]:
        """The position before each move, and after the last. It is one object, which moves on."""
        deal = replay(self.setup.new_deal(), self.start, (), logged=True)
        yield deal
        for move in self.moves:
            deal.apply_logged(move)
            yield deal

    def movers(self) -> list[int]:
        return [deal.turn for deal in self.positions()][:-1]

    def steps(self) -> dict[str, Any]:
        """Every position with all hands open, as JSON data. A view's `history` has only what is new in it."""
        steps, told = [], 0
        made: list[dict[str, Any] | None] = [None]
        made += [
            {"seat": seat, "move": self.setup.blank.move(move).text}
            for seat, move in zip(self.movers(), self.moves, strict=True)
        ]
        for move, deal in zip(made, self.positions(), strict=True):
            view = view_of(deal, None, self.start, None).to_dict()
            view["history"], told = view["history"][told:], len(view["history"])
            hands = [sorted(deal.hand(seat), key=deal.sort_key) for seat in range(deal.players)]
            steps.append({"made": move, "view": view, "hands": list(map(self.setup.pack.texts, hands))})
        return {"steps": steps, "result": result_of(deal).to_dict() if deal.turn == NOBODY else None}


def played_deals(match: Match, finished: bool = False) -> list[PlayedDeal]:
    """The deals in which a move has been made. `finished` leaves out the one in progress."""
    setup, deals = match.view(None).setup, deals_of(match)
    if not match.is_over and (finished or not deals[-1][1]):
        deals.pop()
    return [PlayedDeal(setup, start, moves) for start, moves in deals]


def record_until(deals: list[PlayedDeal], moves: int) -> str:
    """A record of these deals that stops so many moves into the last."""
    *earlier, last = deals
    listed = [(deal.start, deal.moves) for deal in earlier] + [(last.start, last.moves[:moves])]
    return write_record(last.setup, Heading(), deals[0].start.scores, listed)
