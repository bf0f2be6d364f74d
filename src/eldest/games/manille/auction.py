"""The three Auction Manilles: one player takes on the rest, who count as each other's partners."""

import re
from typing import Final, cast, final

from mypy_extensions import i64

from eldest.engine.auction import ALL, BIDDING, Auction, AuctionDeal
from eldest.engine.cards import Pack
from eldest.engine.deal import NOBODY, Deal, Phase
from eldest.engine.errors import BadOption, quote
from eldest.engine.exchange import discard_moves
from eldest.engine.following import HEAD
from eldest.engine.game import Game, Setup
from eldest.engine.moves import BID, OWN, PASS, Moves, number_moves, number_of, verb_of
from eldest.engine.options import LARGEST, ROUNDS, Option
from eldest.engine.packs import FRENCH_32
from eldest.engine.trick_deal import ANY_SUIT_OR_NONE, NAMING, PLAYING, trump_moves
from eldest.games.manille.muette import manille_rankings, note_points, points_taken

DECLARE: Final = BID + 1
DRAW: Final = OWN
KEEP: Final = OWN + 0x100
EXCHANGE: Final = OWN + 0x101

DRAWING: Final = Phase("draw", "say how many cards you will draw from the widow")
EXCHANGING: Final = Phase("exchange", "exchange with the widow or keep your hand")

COUNTERS: Final = 60


class AuctionManille(AuctionDeal):
    def __init__(self, setup: Setup, pack: Pack, hand_size: int) -> None:
        auction = Auction(COUNTERS + hand_size, one_round=False)
        super().__init__(setup, pack, hand_size, manille_rankings(pack), HEAD, auction)
        self.widow: Final[i64] = len(pack.deck) - setup.players * hand_size

    def on_auction(self) -> None:
        for seat in range(self.players):
            self.tricks.camp[seat] = 1 if seat == self.bidder else 0
        self.use_widow()

    def use_widow(self) -> None:
        self.ask(self.bidder, NAMING)

    def exchange(self, cards: i64) -> None:
        self.draw(self.bidder, cards)
        self.start_discards(self.bidder, 1, self.hand_size)

    def on_discards(self) -> None:
        self.ask(self.bidder, NAMING)

    def captured(self, side: i64) -> i64:
        return points_taken(self, side)

    def is_enough(self, points: i64, tricks: i64) -> bool:
        return tricks == self.hand_size if self.bid == ALL else points >= self.bid

    def made(self) -> bool:
        return self.is_enough(self.captured(self.bidder), self.tricks.taken[self.bidder])

    def settle(self) -> None:
        note_points(self, self.bidder)
        self.score_bidder(self.captured(self.bidder), self.tricks.taken[self.bidder])

    def score_bidder(self, points: i64, tricks: i64) -> None:
        """Score the deal from what the bidder took."""
        raise NotImplementedError

    def facts(self) -> dict[str, object]:
        return super().facts() | {"widow": self.stock_size()}


@final
class Declaring(AuctionManille):
    """The first version: there are no bids, and the first to declare pays for what he draws."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, FRENCH_32, 32 // setup.players)
        self.needs: Final[i64] = 21 if setup.players < 5 else 15
        self.tariff: Final = [int(stake) for stake in setup.word("tariff").split("-")]

    def bid_moves(self) -> dict[int, str]:
        return {DECLARE: "declare"}

    def vocabulary(self) -> dict[int, str]:
        widow = number_moves(DRAW, "draw", 0, self.widow) | discard_moves(self.pack) if self.widow else {}
        return super().vocabulary() | trump_moves(self.pack) | widow

    def legal(self, out: Moves) -> None:
        if self.phase is BIDDING:
            out.add(PASS)
            out.add(DECLARE)
        elif self.phase is DRAWING:
            out.add_range(DRAW, 0, self.widow)
        else:
            super().legal(out)

    def auction_is_over(self) -> bool:
        return self.bidder != NOBODY or self.turn == self.dealer

    def use_widow(self) -> None:
        self.bid = self.needs
        self.ask(self.bidder, DRAWING if self.widow else NAMING)

    def apply(self, move: i64) -> None:
        if verb_of(move) == DRAW:
            self.exchange(number_of(move))
        else:
            super().apply(move)

    def score_range(self) -> tuple[int, int]:
        most = max(self.tariff) * (self.players - 1)
        return -most, most

    def stake(self) -> i64:
        return self.tariff[min(self.widow - self.stock_size(), 3)]

    def score_bidder(self, points: i64, tricks: i64) -> None:
        stake = self.stake() if self.is_enough(points, tricks) else -self.stake()
        self.score(self.bidder, stake * (self.players - 1), "Needed {} and took {}", 0, self.needs, points)
        for seat in range(self.players):
            if seat != self.bidder:
                self.score(seat, -stake, "Paid to the declarer" if stake > 0 else "Won from the declarer")

    def facts(self) -> dict[str, object]:
        return super().facts() | {"needs": self.needs, "tariff": self.tariff.copy(), "stake": self.stake()}


class Bidding(AuctionManille):
    """What the second and third versions share: the bidder alone wins or loses his bid."""

    def vocabulary(self) -> dict[int, str]:
        return super().vocabulary() | trump_moves(self.pack, none=True)

    def nameable(self) -> i64:
        return ANY_SUIT_OR_NONE

    def on_trump(self) -> None:
        self.ask(self.bidder if self.bid == ALL else self.eldest(), PLAYING)

    def score_bidder(self, points: i64, tricks: i64) -> None:
        sign: i64 = 1 if self.is_enough(points, tricks) else -1
        if self.bid == ALL:
            worth = sign * self.auction.top
            self.score(self.bidder, worth, "Bid all {} tricks and took {}", 0, self.hand_size, tricks)
        else:
            self.score(self.bidder, sign * self.bid, "Bid {} and took {}", 0, self.bid, points)


_WITHOUT_TWO_SEVENS: Final = FRENCH_32.without("7D 7C")
_EVEN_PACKS: Final = {4: FRENCH_32, 7: FRENCH_32.without("7S 7H 7D 7C")}


@final
class WithoutWidow(Bidding):
    """The second version: Sevens are removed until the pack deals out evenly."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, _EVEN_PACKS.get(setup.players, _WITHOUT_TWO_SEVENS), 32 // setup.players)


# By players: the size of a hand, and how many of the widow's cards are face up.
_WIDOWS: Final = {3: (9, 2), 4: (7, 2), 5: (6, 1), 6: (5, 1), 7: (4, 2)}


@final
class WithWidow(Bidding):
    """The third version: part of the widow lies face up, and the bidder may take all of it."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, FRENCH_32, _WIDOWS[setup.players][0])
        self.face_up: Final[i64] = _WIDOWS[setup.players][1]
        self.doubles: Final = setup.flag("doubles")
        self.kept = False

    def vocabulary(self) -> dict[int, str]:
        return super().vocabulary() | discard_moves(self.pack) | {KEEP: "keep", EXCHANGE: "exchange"}

    def begin(self) -> None:
        super().begin()
        self.kept = False
        for slot in range(32 - self.face_up, 32):
            self.show(slot)

    def use_widow(self) -> None:
        self.ask(self.bidder, EXCHANGING)

    def legal(self, out: Moves) -> None:
        if self.phase is EXCHANGING:
            out.add_range(KEEP, 0, 1)
        else:
            super().legal(out)

    def apply(self, move: i64) -> None:
        if self.phase is EXCHANGING:
            self.kept = move == KEEP
            self.exchange(0 if self.kept else self.widow)
        else:
            super().apply(move)

    def score_bidder(self, points: i64, tricks: i64) -> None:
        super().score_bidder(points, tricks)
        if self.doubles and self.bid == ALL:
            self.score(self.bidder, self.change(self.bidder), "Doubled for bidding every trick")
        if self.doubles and self.kept:
            self.score(self.bidder, self.change(self.bidder), "Doubled for keeping the hand")

    def score_range(self) -> tuple[int, int]:
        most = self.auction.top * (4 if self.doubles else 1)
        return -most, most

    def copy_from(self, other: Deal) -> None:
        super().copy_from(other)
        self.kept = cast(WithWidow, other).kept

    def facts(self) -> dict[str, object]:
        shown = self.pack.texts([self.deck[slot] for slot in range(32 - self.face_up, 32)])
        return super().facts() | {"widow_up": shown, "kept": self.kept}


def _read_tariff(text: str) -> str:
    stakes = re.split(r"\s*[-_–]\s*", text.strip())
    if len(stakes) != 4 or not all(s.isdecimal() and len(s) < 9 and 1 <= int(s) <= LARGEST for s in stakes):
        wanted = f"four whole numbers from 1 to {LARGEST:,}, written like '4-3-2-1'"
        raise BadOption(f"The option tariff must be {wanted}, not {quote(text)}.")
    return "-".join([str(int(stake)) for stake in stakes])


_TARIFF = Option(
    "tariff",
    "4-3-2-1",
    "The stake when the declarer draws no card, one, two, and three or more.",
    ("4-3-2-1", "8-4-2-1", "10-6-3-1"),
    read=_read_tariff,
)
_DOUBLES = Option(
    "doubles", False, "The score is doubled for bidding every trick, and for leaving the widow."
)
_THREE_TO_SEVEN = (3, 4, 5, 6, 7)

GAMES = (
    Game(
        "auction-manille-1",
        "Auction Manille 1",
        Declaring,
        players=_THREE_TO_SEVEN,
        default_players=3,
        house_rules=(ROUNDS, _TARIFF),
        summary="Declare, name trumps and play alone. The fewer cards you draw, the higher the stake.",
        family="Manille",
        difficulty=2,
        clockwise=False,
    ),
    Game(
        "auction-manille-2",
        "Auction Manille 2",
        WithoutWidow,
        players=_THREE_TO_SEVEN,
        house_rules=(ROUNDS,),
        summary="Bid the points that you can take alone against the table, with trumps or without.",
        family="Manille",
        difficulty=2,
        clockwise=False,
    ),
    Game(
        "auction-manille-3",
        "Auction Manille 3",
        WithWidow,
        players=_THREE_TO_SEVEN,
        house_rules=(ROUNDS, _DOUBLES),
        summary="Auction Manille with a tempting widow, part of it face up.",
        family="Manille",
        difficulty=2,
        clockwise=False,
    ),
)
