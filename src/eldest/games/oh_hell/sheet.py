"""Oh Hell's score sheet: the bids and the tricks."""

from eldest.engine.game import Game
from eldest.games.oh_hell.rules import forbidden_bid
from eldest.messages import Message, Text
from eldest.scoring.deal_scorer import DealScorer, listed
from eldest.scoring.fields import Form, Impossible, Numbers, deal_form


class OhHellScorer(DealScorer):
    def forms(self) -> list[Form]:
        size = self.rules.hand_size
        bids = Numbers("bids", Message("ohhell-sheet-bids"), 0, size, self.names)
        return [
            deal_form([bids, Numbers("tricks", Message("ohhell-sheet-tricks"), 0, size, self.names, size)])
        ]

    def on_deal(self, bids: list[int], tricks: list[int]) -> Text:
        size, dealers = self.rules.hand_size, bids[self.dealer]
        if dealers == forbidden_bid(size, sum(bids) - dealers):
            raise Impossible(Message("ohhell-sheet-bids-add-up", count=size), "bids")
        outcome = self.outcome(tricks=tricks)
        for seat, bid in enumerate(bids):
            outcome.bids[seat] = bid
        self.score(outcome)
        each = zip(self.names, tricks, bids, strict=True)
        return listed(
            [Message("ohhell-sheet-took", name=name, tricks=took, bid=bid) for name, took, bid in each]
        )


def scorer_for(game: Game) -> type[OhHellScorer]:
    return OhHellScorer
