"""What hints and reviews say of combinations."""

from eldest.engine.moves import Move
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.trick_deal import TrickDeal
from eldest.engine.view import View
from eldest.games.tarot.combinations import combinations
from eldest.games.tarot.declaring import DeclareAndPlay
from eldest.messages import Message, Text
from eldest.review.measures import Counts, Measure
from eldest.review.trick_reasons import Position


def reason(view: View, deal: TrickDeal, moves: list[Move]) -> Text | None:
    return Message("tarot-hint-show") if moves[0].verb == "show" else Position(view, deal).reason(moves)


def measures(deal: PhasedDeal, seat: int) -> Counts:
    if deal.find(DeclareAndPlay) is None:
        return {}
    side = deal.side(seat)
    ours, theirs = (combinations(deal.pile(each), deal.pile_spill(each)) for each in (side, 1 - side))
    return {
        Measure("tarot-explain-ours", 1, is_chance=False): ours,
        Measure("tarot-explain-theirs", -1, is_chance=False): theirs,
    }
