"""Oh Hell: bid the exact number of tricks that you will take."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.engine.counters import Counters
from eldest.engine.following import FOLLOW
from eldest.engine.game import Game, Setup
from eldest.engine.moves import BID, Moves, number_moves, number_of, verb_of
from eldest.engine.options import ROUNDS, Option
from eldest.engine.outcome import Outcome, Scoring
from eldest.engine.packs import FRENCH
from eldest.engine.phased_deal import PhasedDeal, Rules
from eldest.engine.phases.auction import BIDDING
from eldest.engine.phases.base import Phase
from eldest.engine.phases.play import Play
from eldest.engine.phases.trumps import TurnUp
from eldest.engine.ranking import Order
from eldest.engine.scorecard import Scorecard
from eldest.games.oh_hell.facts import BidFacts
from eldest.messages import Message, Text

EXACT: Final = 10
NO_BID: Final = -1

_TRICKS: Final = Message("ohhell-tricks", took=0, bid=0)
_EXACTLY: Final = Message("ohhell-exactly")


def forbidden_bid(tricks: i64, bid_by_the_others: i64) -> i64:
    """The dealer's bid that would let everyone succeed."""
    return tricks - bid_by_the_others


@final
class EveryoneBids(Phase):
    def __init__(self, players: int) -> None:
        self.bids: Final = vec[i64]([NO_BID] * players)

    def hook(self, deal: PhasedDeal) -> i64:
        """The bid that the seat to move may not make."""
        if deal.turn != deal.dealer:
            return NO_BID
        so_far: i64 = 0
        for seat in range(deal.players):
            so_far += max(self.bids[seat], 0)
        return forbidden_bid(deal.hand_size, so_far)

    def vocabulary(self, deal: PhasedDeal) -> dict[int, str]:
        return number_moves(BID, "bid", 0, deal.hand_size)

    def enter(self, deal: PhasedDeal) -> None:
        for seat in range(deal.players):
            self.bids[seat] = NO_BID
        deal.ask(deal.eldest(), BIDDING)

    def legal(self, deal: PhasedDeal, out: Moves) -> None:
        hook = self.hook(deal)
        for bid in range(deal.hand_size + 1):
            if bid != hook:
                out.add(BID + bid)

    def apply(self, deal: PhasedDeal, move: i64) -> None:
        self.bids[deal.turn] = number_of(move)
        if deal.turn == deal.dealer:
            deal.next_phase()
        else:
            deal.turn = deal.after(deal.turn)

    def why_not(self, deal: PhasedDeal, move: i64) -> Text | None:
        return deal.refusal(Message("ohhell-hook", tricks=deal.hand_size)) if verb_of(move) == BID else None

    def facts(self, deal: PhasedDeal) -> BidFacts:
        return {"bids": [None if bid == NO_BID else int(bid) for bid in self.bids]}

    def report(self, deal: PhasedDeal, outcome: Outcome) -> None:
        for seat in range(deal.players):
            outcome.bids[seat] = self.bids[seat]

    def copy_from(self, other: Phase) -> None:
        source = cast(EveryoneBids, other)
        for seat in range(len(self.bids)):
            self.bids[seat] = source.bids[seat]


@final
class TenForExactly(Scoring):
    def score(self, outcome: Outcome, card: Scorecard) -> None:
        for seat in range(card.players):
            taken, bid = outcome.tricks[seat], outcome.bids[seat]
            card.score(seat, taken, _TRICKS, 0, taken, bid)
            if taken == bid:
                card.score(seat, EXACT, _EXACTLY)


_ACE_HIGH: Final = Order()
_ONE_A_TRICK: Final = Counters(per_trick=1)


def oh_hell(setup: Setup) -> Rules:
    tricks = setup.number("tricks")
    return Rules(
        pack=FRENCH,
        hand_size=tricks,
        ranking=_ACE_HIGH,
        counters=_ONE_A_TRICK,
        phases=[TurnUp(), EveryoneBids(setup.players), Play(FOLLOW)],
        score=TenForExactly(0, tricks + EXACT),
    )


GAMES = (
    Game(
        "oh-hell",
        "Oh Hell",
        oh_hell,
        players=(3, 4, 5),
        house_rules=(Option("tricks", 10, Message("ohhell-option-tricks"), most=10), ROUNDS),
        presets={"Ten tricks": {"tricks": 10}, "Quick": {"tricks": 5}},
        summary=Message("ohhell-game"),
        family="Oh Hell",
        aliases=("Oh Pshaw", "Nomination Whist"),
    ),
)
