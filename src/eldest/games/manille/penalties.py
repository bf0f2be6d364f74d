"""What a revoke costs with real cards, for `eldest check`. The French games have no agreed penalty."""

from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.scorecard import Scorecard
from eldest.games.manille.score import DoubledExcess, TurnUpAndExcess
from eldest.messages import Message
from eldest.records import Penalty


def revoke(deal: PhasedDeal, seat: int) -> Penalty | None:
    setup, side, scoring = deal.setup, deal.side(seat), deal.scoring
    if isinstance(scoring, TurnUpAndExcess):
        return Penalty(
            setup.sides[side], 0, setup.by_seat(list(deal.scores)), Message("manille-check-match-lost")
        )
    if not isinstance(scoring, DoubledExcess):
        return None
    outcome, card, other = deal.outcome(), Scorecard(setup, deal.sides), 1 - side
    outcome.points[side], outcome.points[other], card.carry = 0, 2 * scoring.half, deal.carry
    scoring.score(outcome, card)
    points, scores = card.change(other), list(deal.scores_before)
    scores[other] += points
    forfeit = Message("manille-check-deal-lost", all=2 * scoring.half, points=points, score=scores[other])
    return Penalty(setup.sides[side], points, setup.by_seat(scores), forfeit)


def out_of_turn(deal: PhasedDeal, seat: int) -> None:
    return None
