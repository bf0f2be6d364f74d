"""What a league does about a revoke or a card out of turn, for `eldest check`."""

from collections.abc import Iterable

from eldest.engine.deal import Deal
from eldest.games.don.score import OUT_OF_TURN, REVOKE
from eldest.messages import Message, sentences
from eldest.records import Penalty


def revoke(deal: Deal, seat: int) -> Penalty:
    return _fine(deal, seat, deal.scores_before, REVOKE, Message("don-check-revoke"))


def out_of_turn(deal: Deal, seat: int) -> Penalty:
    return _fine(deal, seat, deal.scores, OUT_OF_TURN, Message("don-check-out-of-turn"))


def _fine(deal: Deal, seat: int, standing: Iterable[int], points: int, remedy: Message) -> Penalty:
    side, scores = deal.side(seat), list(standing)
    scores[side] -= points
    fine = Message("don-check-fine", points=points, score=scores[side])
    return Penalty(deal.setup.sides[side], points, deal.setup.by_seat(scores), sentences(remedy, fine))
