"""A hint in Oh Hell also says how the player stands against his bid."""

from eldest.engine.moves import Move
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.view import View
from eldest.games.oh_hell.rules import EXACT, EveryoneBids
from eldest.messages import Message, Text, sentences
from eldest.review.measures import Counts, Measure
from eldest.review.trick_reasons import Position


def reason(view: View, deal: PhasedDeal, moves: list[Move]) -> Text | None:
    general = Position(view, deal).reason(moves)
    if moves[0].card is None:
        return general
    bid, won = deal.the(EveryoneBids).bids[deal.turn], deal.tricks.taken[deal.turn]
    return sentences(general, Message("ohhell-hint-contract", bid=bid, won=won))


def measures(deal: PhasedDeal, seat: int) -> Counts:
    bids, taken = deal.the(EveryoneBids).bids, deal.tricks.taken
    others = sum(bids[other] == taken[other] for other in range(deal.players) if other != seat)
    return {
        Measure("ohhell-explain-over", -EXACT): taken[seat] > bids[seat],
        Measure("ohhell-explain-under", -EXACT): taken[seat] < bids[seat],
        Measure("ohhell-explain-others", -EXACT / (deal.players - 1), is_chance=False): others,
    }
