"""Reasons for the moves that only a tarot has."""

from eldest.engine.moves import Move
from eldest.engine.trick_deal import TrickDeal
from eldest.engine.view import View
from eldest.messages import Message, Text
from eldest.review.trick_reasons import Position


def reason(view: View, deal: TrickDeal, moves: list[Move]) -> Text | None:
    return Message("tarot-hint-show") if moves[0].verb == "show" else Position(view, deal).reason(moves)
