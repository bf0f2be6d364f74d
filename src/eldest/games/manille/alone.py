"""The phases and scores of the Auction Manilles, in which one player takes on the rest."""

from collections.abc import Sequence
from typing import Final, cast, final

from mypy_extensions import i64

from eldest.engine.deal import NOBODY, Decision
from eldest.engine.following import HEAD
from eldest.engine.moves import BID, OWN, PASS, Moves, number_moves, number_of
from eldest.engine.outcome import Outcome, Scoring
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.auction import ALL, Auction, is_made
from eldest.engine.phases.base import Phase
from eldest.engine.phases.play import Play
from eldest.engine.phases.widow import Widow
from eldest.engine.scorecard import Scorecard
from eldest.engine.trick_deal import PLAYING
from eldest.games.manille.facts import OpenWidowFacts, StakeFacts
from eldest.messages import Message

DECLARE: Final = BID + 1
DRAW: Final = OWN
KEEP: Final = OWN + 0x100
EXCHANGE: Final = OWN + 0x101

DRAWING: Final = Decision("draw", Message("manille-task-draw"))
EXCHANGING: Final = Decision("exchange", Message("manille-task-exchange"))

_NEEDED: Final = Message("manille-needed", needs=0, took=0)
_PAID: Final = Message("manille-paid-the-declarer")
_WON: Final = Message("manille-won-from-the-declarer")
_BID: Final = Message("manille-bid", bid=0, took=0)
_BID_ALL: Final = Message("manille-bid-all", tricks=0, took=0)
_DOUBLED_FOR_ALL: Final = Message("manille-doubled-for-all")
_DOUBLED_FOR_KEEPING: Final = Message("manille-doubled-for-keeping")


def _exchanged(deal: PhasedDeal) -> i64:
    return deal.drawn - deal.players * deal.hand_size


@final
class ByTariff(Scoring):
    """The declarer wins from each opponent, or pays to each, the stake for the number of cards that he drew."""

    def __init__(self, players: int, tariff: Sequence[int]) -> None:
        most = max(tariff) * (players - 1)
        super().__init__(-most, most)
        self.needs: Final[i64] = 21 if players < 5 else 15
        self.tariff: Final = list(tariff)

    def stake(self, drawn: i64) -> i64:
        return self.tariff[min(drawn, 3)]

    def score(self, outcome: Outcome, card: Scorecard) -> None:
        took, stake = outcome.points[outcome.bidder], self.stake(outcome.exchanged)
        won = stake if took >= self.needs else -stake
        card.score(outcome.bidder, won * (card.players - 1), _NEEDED, 0, self.needs, took)
        for seat in range(card.players):
            if seat != outcome.bidder:
                card.score(seat, -won, _PAID if won > 0 else _WON)


@final
class ByBid(Scoring):
    """The bidder alone wins or loses his bid. With `doubles`, it is doubled for `bid all` and for no exchange."""

    def __init__(self, top: int, hand_size: int, doubles: bool = False) -> None:
        most = top * (4 if doubles else 1)
        super().__init__(-most, most)
        self.top: Final[i64] = top
        self.hand_size: Final[i64] = hand_size
        self.doubles: Final = doubles

    def score(self, outcome: Outcome, card: Scorecard) -> None:
        bidder, bid = outcome.bidder, outcome.bid
        points, tricks = outcome.points[bidder], outcome.tricks[bidder]
        sign: i64 = 1 if is_made(bid, points, tricks, self.hand_size) else -1
        if bid == ALL:
            card.score(bidder, sign * self.top, _BID_ALL, 0, self.hand_size, tricks)
        else:
            card.score(bidder, sign * bid, _BID, 0, bid, points)
        if self.doubles and bid == ALL:
            card.double(bidder, _DOUBLED_FOR_ALL)
        if self.doubles and not outcome.exchanged:
            card.double(bidder, _DOUBLED_FOR_KEEPING)


@final
class FirstToDeclare(Auction):
    """There are no bids: the first to declare undertakes to take what the scoring `needs`."""

    def __init__(self, scoring: ByTariff, top: int) -> None:
        super().__init__(1, top)
        self.scoring: Final = scoring

    def vocabulary(self, deal: PhasedDeal) -> dict[int, str]:
        return {PASS: "pass", DECLARE: "declare"}

    def is_over(self, deal: PhasedDeal) -> bool:
        return deal.bidder != NOBODY or deal.turn == deal.dealer

    def legal(self, deal: PhasedDeal, out: Moves) -> None:
        out.add(PASS)
        out.add(DECLARE)

    def apply(self, deal: PhasedDeal, move: i64) -> None:
        super().apply(deal, BID + self.scoring.needs if move == DECLARE else move)

    def more_moves(self, deal: PhasedDeal) -> int:
        """Far more than it needs, but the size of an observation is released."""
        return self.top


@final
class BidderPlaysAlone(Phase):
    """For the duty to head a trick, the others count as each other's partners."""

    def enter(self, deal: PhasedDeal) -> None:
        for seat in range(deal.players):
            deal.tricks.camp[seat] = i64(seat == deal.bidder)
        deal.next_phase()


@final
class DrawFromWidow(Widow):
    """The declarer says how many of its cards he takes, which sets the stake."""

    def __init__(self, scoring: ByTariff, size: int) -> None:
        self.scoring: Final = scoring
        self.size: Final[i64] = size

    def vocabulary(self, deal: PhasedDeal) -> dict[int, str]:
        return number_moves(DRAW, "draw", 0, self.size) if self.size else {}

    def enter(self, deal: PhasedDeal) -> None:
        if self.size:
            deal.ask(deal.bidder, DRAWING)
        else:
            deal.next_phase()

    def legal(self, deal: PhasedDeal, out: Moves) -> None:
        out.add_range(DRAW, 0, self.size)

    def apply(self, deal: PhasedDeal, move: i64) -> None:
        deal.draw(deal.bidder, number_of(move))
        deal.next_phase()

    def facts(self, deal: PhasedDeal) -> StakeFacts:
        needs, tariff, stake = self.scoring.needs, self.scoring.tariff, self.scoring.stake(_exchanged(deal))
        return {"widow": deal.stock_size(), "needs": needs, "tariff": tariff.copy(), "stake": stake}

    def report(self, deal: PhasedDeal, outcome: Outcome) -> None:
        outcome.exchanged = _exchanged(deal)


@final
class ExchangeOrKeep(Widow):
    """Some of its cards lie `face_up` from the start. The bidder takes all of it, or none."""

    def __init__(self, face_up: int) -> None:
        self.face_up: Final[i64] = face_up
        self.kept = False

    def vocabulary(self, deal: PhasedDeal) -> dict[int, str]:
        return {KEEP: "keep", EXCHANGE: "exchange"}

    def reset(self, deal: PhasedDeal) -> None:
        self.kept = False
        for slot in range(len(deal.deck) - self.face_up, len(deal.deck)):
            deal.show(slot)

    def enter(self, deal: PhasedDeal) -> None:
        deal.ask(deal.bidder, EXCHANGING)

    def legal(self, deal: PhasedDeal, out: Moves) -> None:
        out.add(KEEP)
        out.add(EXCHANGE)

    def apply(self, deal: PhasedDeal, move: i64) -> None:
        self.kept = move == KEEP
        if not self.kept:
            deal.draw(deal.bidder, deal.stock_size())
        deal.next_phase()

    def facts(self, deal: PhasedDeal) -> OpenWidowFacts:
        shown = [deal.deck[slot] for slot in range(len(deal.deck) - self.face_up, len(deal.deck))]
        return {"widow": deal.stock_size(), "widow_up": deal.pack.texts(shown), "kept": self.kept}

    def report(self, deal: PhasedDeal, outcome: Outcome) -> None:
        outcome.exchanged = _exchanged(deal)

    def copy_from(self, other: Phase) -> None:
        self.kept = cast(ExchangeOrKeep, other).kept


@final
class BidderOfAllLeads(Play):
    """After any other bid, eldest does."""

    def __init__(self) -> None:
        super().__init__(HEAD)

    def enter(self, deal: PhasedDeal) -> None:
        deal.ask(deal.bidder if deal.bid == ALL else deal.eldest(), PLAYING)
