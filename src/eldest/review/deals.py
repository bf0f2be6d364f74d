"""One deal of a match, to be gone through move by move."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from statistics import fmean
from typing import Annotated, Any, TypedDict

from eldest.engine.deal import NOBODY, Deal
from eldest.engine.errors import BadOption
from eldest.engine.game import Setup
from eldest.engine.history import Start, replay
from eldest.engine.match import Match, deals_of
from eldest.engine.moves import Move
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.auction import is_made
from eldest.engine.record import Heading, write_record
from eldest.engine.results import result_of
from eldest.engine.trick_deal import TrickDeal
from eldest.engine.view import View
from eldest.engine.viewing import view_of
from eldest.messages import Message


class DealScore(TypedDict):
    own: Annotated[int, "The change of the seat's score"]
    others: Annotated[float, "That of the other sides, on average"]


class Turn(TypedDict):
    seat: int
    move: str
    trick: Annotated[int, "How many tricks were over before it"]


def tricks_over(deal: Deal) -> int:
    return deal.tricks.finished if isinstance(deal, TrickDeal) else 0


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

    def turns(self) -> list[Turn]:
        return [
            {"seat": deal.turn, "move": deal.move(move).text, "trick": tricks_over(deal)}
            for move, deal in zip(self.moves, self.positions(), strict=False)
        ]

    def require_seat(self, seat: int) -> None:
        if seat >= self.setup.players:
            raise BadOption(Message("explain-no-such-seat", last=self.setup.players - 1, seat=seat))

    def choice(self, number: int) -> tuple[Deal, View, Move]:
        """The position before the move with that number, its player's view of it, and the move."""
        if not 1 <= number <= len(self.moves):
            raise BadOption(Message("explain-no-such-move", deal=self.start.number, moves=len(self.moves)))
        deal = next(islice(self.positions(), number - 1, None))
        return deal, view_of(deal, deal.turn, self.start, None), deal.move(self.moves[number - 1])

    def before(self, number: int) -> "PlayedDeal":
        return replace(self, moves=self.moves[: number - 1])

    def score(self, seat: int) -> DealScore:
        end = replay(self.setup.new_deal(), self.start, self.moves)
        others = [int(end.change(side)) for side in range(end.sides) if side != end.side(seat)]
        return {"own": end.change(end.side(seat)), "others": round(fmean(others), 1)}

    def bid_made(self, seat: int) -> bool | None:
        """None if the seat held no contract."""
        *_, end = self.positions()
        if not isinstance(end, PhasedDeal):
            return None
        side = end.side(seat)
        if end.bidder == seat:
            return is_made(end.bid, end.captured(side), end.tricks_of(side), end.hand_size)
        bids = end.facts().get("bids") if end.bidder == NOBODY else None
        bid = bids[seat] if isinstance(bids, list) else None
        return bid == end.tricks_of(side) if isinstance(bid, int) else None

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
