"""A hint in Oh Hell also says how the player stands against his bid."""

from eldest.engine.moves import Move
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.view import View
from eldest.games.oh_hell.rules import EveryoneBids
from eldest.messages import Message, Text, sentences
from eldest.review.trick_reasons import Position


def reason(view: View, deal: PhasedDeal, moves: list[Move]) -> Text | None:
    general = Position(view, deal).reason(moves)
    if moves[0].card is None:
        return general
    bid, won = deal.the(EveryoneBids).bids[deal.turn], deal.tricks.taken[deal.turn]
    return sentences(general, Message("ohhell-hint-contract", bid=bid, won=won))
