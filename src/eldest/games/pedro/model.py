"""The trained model in the Cinches that two pairs play with a draw."""

from typing import Final, final

from mypy_extensions import i64

from eldest.bots import customs
from eldest.bots.model.network import Network
from eldest.bots.model.policy import ModelPolicy
from eldest.bots.model.weights import NetworkOf, Weights
from eldest.bots.policy import NO_MOVE
from eldest.engine.bits import ZERO, count, has, places
from eldest.engine.moves import BID, PASS, Moves
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.auction import BIDDING, Auction
from eldest.engine.phases.discard import DISCARDING, DiscardAndDraw
from eldest.engine.ranking import Ranking
from eldest.engine.rng import Rng
from eldest.engine.trick_deal import PLAYING
from eldest.games.pedro.play import FOLD, TRUMPING, LowToHolder, OnlyTrumps
from eldest.games.pedro.score import ByDifference, WholeDeal
from eldest.games.pedro.sensible import discard, discard_likelihood, sensible_cards

CINCH: Final = Weights("cinch", 1.5, (("cinch", {}),), depth=0)
RELATIVES: Final = Weights(
    "pidro",
    1.5,
    (
        *[("louisiana-pedro", {}), ("pidro", {})] * 3,
        ("louisiana-pedro", {"following": "follow"}),
        ("louisiana-pedro", {"following": "free"}),
    ),
    depth=0,
    parent="cinch",
)
WEIGHTS: Final = (CINCH, RELATIVES)

_FOLLOWING: Final = ("follow_or_trump", "follow", "free")
_PEDRO: Final = 5


def cinch_the_trick(deal: PhasedDeal) -> int:
    """Third to play, put on a trump above the Fives, so that the last player cannot win the trick with one."""
    tricks, ranking = deal.tricks, deal.tricks.ranking
    pedros = [card for card in places(customs.unseen(deal, deal.trump)) if ranking.value[card] == _PEDRO]
    if tricks.size != 2 or not any(tricks.would_win(card) for card in pedros):
        return 0
    return ranking.above[ranking.highest(ranking.trumps & sum([1 << card for card in pedros]))]


CUSTOMS: Final = (customs.load_partners_trick, customs.draw_trumps, cinch_the_trick)


@final
class CinchModel(ModelPolicy):
    def __init__(self, deal: PhasedDeal, network: Network, variant: int) -> None:
        self.low_to_holder: Final = isinstance(deal.play, LowToHolder)
        super().__init__(deal, network, variant)
        self.game: Final = deal
        self.auction: Final = deal.the(Auction)
        self.plays.trumps_all_held = True
        self.plays.trumps_freely = deal.setup.word("following") != "follow"
        self.plays.dealt_trumps = deal.hand_size

    def card_points(self, ranking: Ranking, card: i64) -> float:
        return float(self.card_count(ranking, card))

    def card_count(self, ranking: Ranking, card: i64) -> i64:
        """A Two that goes back to its holder is never at stake."""
        return ZERO if self.low_to_holder and not ranking.below[card] else ranking.value[card]

    def rule(self) -> i64:
        deal = self.game
        if deal.decision is DISCARDING:
            return discard(deal, True)
        return FOLD if deal.decision is TRUMPING and not deal.playable() else ZERO + NO_MOVE

    def options(self, out: Moves) -> None:
        deal = self.game
        if deal.decision is PLAYING or deal.decision is TRUMPING:
            self.list_cards(sensible_cards(deal), out)
        elif deal.decision is BIDDING and self._leaves_it_to_partner():
            out.add(PASS)
        elif deal.decision is BIDDING and deal.turn == deal.dealer:
            # The last to speak gains nothing by bidding more than he must.
            if self.auction.may_pass(deal):
                out.add(PASS)
            if self.auction.least_bid(deal) <= self.auction.top:
                out.add(BID + self.auction.least_bid(deal))
        else:
            deal.legal(out)

    def _leaves_it_to_partner(self) -> bool:
        """A partner's bid of more than half is taken from him only on five trumps, or on the Ace and King."""
        deal = self.game
        if deal.bidder != deal.partner(deal.turn) or 2 * deal.bid <= self.auction.top:
            return False
        ranking = deal.rankings[self.calls.favourite_suit()]
        trumps = deal.own_cards() & ranking.trumps
        ace = ranking.highest(ranking.trumps)
        return count(trumps) < 5 and not (
            has(trumps, ace) and has(trumps, ranking.highest(ranking.below[ace]))
        )

    def apply(self, move: i64) -> None:
        if move != FOLD:
            super().apply(move)
            return
        self.memory.lacks(self.game.turn, self.game.trump)
        self.game.apply(move)

    def likelihood(self, move: i64, rng: Rng) -> float:
        if self.game.decision is DISCARDING:
            return discard_likelihood(self.game, True, move)
        return super().likelihood(move, rng)


def model_for(deal: PhasedDeal, network_of: NetworkOf) -> CinchModel | None:
    if isinstance(deal.scoring, WholeDeal):
        variant = (
            4 if isinstance(deal.play, OnlyTrumps) else 1 + _FOLLOWING.index(deal.setup.word("following"))
        )
        return CinchModel(deal, network_of(RELATIVES), variant)
    usual = isinstance(deal.scoring, ByDifference) and not isinstance(deal.play, LowToHolder)
    return CinchModel(deal, network_of(CINCH), 0) if usual and deal.find(DiscardAndDraw) else None
