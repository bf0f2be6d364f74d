"""Each family's card sense."""

from collections.abc import Callable
from typing import Any

from eldest.bots.senses.base import Sense
from eldest.bots.senses.pan import PanSense
from eldest.bots.senses.trick import TrickSense
from eldest.engine.deal import Deal
from eldest.engine.trick_deal import TrickDeal
from eldest.games.panguingue.deal import Panguingue

# By the class of the rules. A game with no entry gets its nearest ancestor's.
SENSES: dict[type[Deal], Callable[[Any], Sense]] = {
    Deal: Sense,
    TrickDeal: TrickSense,
    Panguingue: PanSense,
}


def sense_for(deal: Deal) -> Sense:
    return next(SENSES[rules] for rules in type(deal).__mro__ if rules in SENSES)(deal)
