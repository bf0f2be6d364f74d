"""What a review can say of a deal that goes to whichever side has more than half."""

from eldest.engine.phased_deal import PhasedDeal
from eldest.games.manille.score import Halves
from eldest.review.measures import Counts, Measure


def measures(deal: PhasedDeal, seat: int) -> Counts:
    if not isinstance(deal.scoring, Halves):
        return {}
    lead = deal.captured(deal.side(seat)) - deal.scoring.half
    return {
        Measure("manille-explain-won", 6): lead > 0,
        Measure("manille-explain-won-doubled", 8): lead > 0 and deal.doubles > 0,
        Measure("manille-explain-lost-doubled", -8): lead < 0 and deal.doubles > 0,
    }
