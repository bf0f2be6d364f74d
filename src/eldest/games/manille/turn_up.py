"""The play of Malilla, whose first lead scores the turn-up."""

from typing import Final, final

from mypy_extensions import i64

from eldest.engine.facts import NameFacts
from eldest.engine.following import Following
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.play import Play
from eldest.games.manille.score import TurnUpAndExcess
from eldest.messages import Message

CAPOTE: Final = Message("manille-capote")


@final
class ScoreTheTurnUpAndPlay(Play):
    def __init__(self, following: Following, scoring: TurnUpAndExcess) -> None:
        super().__init__(following)
        self.scoring: Final = scoring

    def apply(self, deal: PhasedDeal, move: i64) -> None:
        deal.play_card(move)
        if deal.tricks.played == 1:
            self.scoring.open(deal.outcome(), deal, deal.upcard)

    def facts(self, deal: PhasedDeal) -> NameFacts:
        if max(deal.tricks_of(0), deal.tricks_of(1)) < deal.hand_size:
            return {"feat": None, "feat_message": None}
        return {"feat": str(CAPOTE), "feat_message": CAPOTE.to_dict()}
