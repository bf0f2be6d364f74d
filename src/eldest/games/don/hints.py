"""What a review can say of the count for "game"."""

from eldest.engine.phased_deal import PhasedDeal
from eldest.games.don.score import FOR_GAME, ForGame
from eldest.review.measures import Counts, Measure


def measures(deal: PhasedDeal, seat: int) -> Counts:
    if not isinstance(deal.scoring, ForGame):
        return {}
    ours, theirs = (FOR_GAME.total(deal.pile(deal.side(each))) for each in (seat, deal.after(seat)))
    return {Measure("don-explain-game", 2 * int(deal.scoring.game)): ours > theirs}
