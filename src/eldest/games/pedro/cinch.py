"""Cinch, or Double Pedro: both Fives of the trump colour count, and hands are refilled before the play."""

from collections.abc import Mapping
from typing import Final, final

from mypy_extensions import i64

from eldest.engine.auction import Auction
from eldest.engine.bits import has
from eldest.engine.deal import NOBODY
from eldest.engine.errors import BadOption
from eldest.engine.exchange import DISCARDING, discard_moves
from eldest.engine.following import FOLLOW_OR_TRUMP
from eldest.engine.game import Game, Setup
from eldest.engine.moves import DISCARD, DONE, Moves, number_of, verb_of
from eldest.engine.options import Option, Value, target
from eldest.engine.packs import FRENCH
from eldest.engine.ranking import NO_TRUMP, rankings
from eldest.engine.trick_deal import PLAYING, UNDECIDED, trump_moves
from eldest.games.pedro.pitch import ACE, FIVE, JACK, TEN, TWO, Pitch, teams

HAND: Final = 6
POINTS: Final = 14
PACKET: Final = 4


def off_five(trump: i64) -> i64:
    """Spades and clubs are suits 0 and 3, and hearts and diamonds 1 and 2."""
    return (3 - trump) * 13 + FIVE


def _off_five_is_a_trump(suits: list[list[int]], trump: int) -> None:
    if trump != NO_TRUMP:
        suits[3 - trump].remove(off_five(trump))
        suits[trump].insert(suits[trump].index(trump * 13 + FIVE) + 1, off_five(trump))


class CinchFamily(Pitch):
    """All but how the hands come to six cards."""

    def __init__(self, setup: Setup, hand_size: int = 9) -> None:
        ranked = rankings(FRENCH, trump_values="A:1 J:1 T:1 2:1 5:5", adjust=_off_five_is_a_trump)
        super().__init__(
            setup, FRENCH, hand_size, ranked, FOLLOW_OR_TRUMP, Auction(POINTS), setup.flag("teams")
        )
        self.by_difference: Final = setup.word("scoring") == "difference"
        self.low_to_holder: Final = setup.word("low") == "holder"
        if self.by_difference and self.sides != 2:
            raise BadOption(
                f"Scoring by difference needs two sides, and there are {self.sides}: use 'set_back'."
            )

    def vocabulary(self) -> dict[int, str]:
        return super().vocabulary() | trump_moves(FRENCH) | discard_moves(FRENCH)

    def never_face_down(self, card: i64) -> bool:
        return has(self.tricks.ranking.trumps, card)

    def is_face_down(self, move: i64) -> bool:
        return verb_of(move) == DISCARD and not self.never_face_down(number_of(move))

    def must_keep(self, card: i64) -> str:
        trumps = self.tricks.ranking.trumps
        if not has(trumps, card):
            return ""
        if self.value(card):
            return "a counter may never be discarded"
        if self.tricks.hands[self.turn] & ~trumps or self.tricks.held(self.turn) <= HAND:
            return "a trump may be discarded only from a hand of more than six cards that are all trumps"
        return ""

    def discard(self, card: i64) -> None:
        if self.never_face_down(card):
            self.tell_holds(self.turn, (1 << 52) - 1 & ~self.tricks.ranking.trumps, 0, 0)
        super().discard(card)

    def on_discards(self) -> None:
        self.ask(self.bidder, PLAYING)

    def on_trick(self, seat: i64, cards: i64) -> None:
        if self.low_to_holder:
            self.tricks.give_back(self.of_trumps(TWO))

    def settle(self) -> None:
        bidders = self.side(self.bidder)
        if self.by_difference:
            self._count_in_order(NOBODY, NOBODY, False)
            ours, theirs = self.captured(bidders), self.captured(1 - bidders)
            if ours < self.bid:
                self.score(1 - bidders, theirs, "Points taken")
                self.score(1 - bidders, self.bid, "The bid of {} failed, with {}", 0, self.bid, ours)
            else:
                more, fewer = max(ours, theirs), min(ours, theirs)
                side = bidders if ours >= theirs else 1 - bidders
                self.note(bidders, ours, "Bid {} and made it", 0, self.bid)
                self.score(side, more - fewer, "The difference: {} less {}", 0, more, fewer)
        else:
            # A bidder who has made his bid counts before the others.
            self._count_in_order(bidders, NOBODY, self.set_back(self.bid) == NOBODY)
            self._count_in_order(NOBODY, bidders, True)

    def _count_in_order(self, only: i64, except_for: i64, scores: bool) -> None:
        for rank, name in _GOING_OUT:
            card = off_five(self.trump) if rank == _OFF_FIVE else self.of_trumps(rank)
            side = self.owner(card)
            if side != except_for and (only in (NOBODY, side)):
                self.count(side, NOBODY if scores else side, self.value(card), name, card)

    def score_range(self) -> tuple[int, int]:
        return (0, 2 * POINTS) if self.by_difference else super().score_range()

    def facts(self) -> dict[str, object]:
        named = self.trump != UNDECIDED
        return super().facts() | {"off_five": FRENCH.cards[off_five(self.trump)].text if named else None}


_OFF_FIVE: Final = -1
_GOING_OUT: Final = [
    (ACE, "High"),
    (TWO, "Low"),
    (JACK, "Jack"),
    (TEN, "Game"),
    (FIVE, "Pedro"),
    (_OFF_FIVE, "Off-five"),
]


@final
class Cinch(CinchFamily):
    """Each player discards and is dealt back up to six. Then the dealer robs the stock."""

    def vocabulary(self) -> dict[int, str]:
        return super().vocabulary() | {DONE: "done"}

    def on_trump(self) -> None:
        self.start_discards(self.eldest(), self.players, HAND)

    def take_up(self, seat: i64) -> None:
        if seat == self.dealer:
            self.draw(seat, self.stock_size())

    def has_discarded(self) -> bool:
        return self.turn == self.dealer and super().has_discarded()

    def must_keep(self, card: i64) -> str:
        if HAND - (self.tricks.held(self.turn) - 1) > self.stock_size():
            return "the stock has too few cards left to refill your hand"
        return super().must_keep(card)

    def legal(self, out: Moves) -> None:
        super().legal(out)
        if self.phase is DISCARDING and self.tricks.held(self.turn) <= HAND:
            out.add(DONE)

    def apply(self, move: i64) -> None:
        if move == DONE:
            self.draw(self.turn, HAND - self.tricks.held(self.turn))
            self.next_discarder()
        else:
            super().apply(move)

    def why_not(self, move: i64) -> str:
        if self.phase is DISCARDING and move == DONE:
            return f"You hold {self.tricks.held(self.turn)} cards, and must discard down to six."
        return super().why_not(move)

    def facts(self) -> dict[str, object]:
        if self.phase is not DISCARDING or self.turn == self.dealer:
            return super().facts()
        return super().facts() | {"keep_at_least": max(0, HAND - self.stock_size())}


@final
class BlindCinch(CinchFamily):
    """Each player has a blind packet of four, and the bidder sees his before naming trumps."""

    def on_auction(self) -> None:
        self._take_packet(self.bidder)
        super().on_auction()

    def on_trump(self) -> None:
        self.start_discards(self.bidder, self.players, HAND)

    def take_up(self, seat: i64) -> None:
        if seat != self.bidder:
            self._take_packet(seat)

    def _take_packet(self, seat: i64) -> None:
        self.give(seat, self.players * self.hand_size + seat * PACKET, PACKET)

    def _packet_size(self, seat: i64) -> int:
        discarding = self.phase is DISCARDING and seat == self.turn
        return PACKET if self.tricks.held(seat) == self.hand_size and not discarding else 0

    def facts(self) -> dict[str, object]:
        return super().facts() | {"packets": [self._packet_size(seat) for seat in range(self.players)]}


@final
class WidowCinch(CinchFamily):
    """Six players hold eight cards each, and the bidder takes the four left over."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, 8)

    def on_auction(self) -> None:
        self.draw(self.bidder, self.stock_size())
        super().on_auction()

    def on_trump(self) -> None:
        self.start_discards(self.bidder, self.players, HAND)

    def facts(self) -> dict[str, object]:
        return super().facts() | {"widow": self.stock_size()}


def _house_rules(in_teams: bool) -> tuple[Option, ...]:
    scoring = "Score the difference between two sides, or what each took, with a failed bidder set back."
    return (
        target(51),
        teams(in_teams),
        Option("scoring", "difference" if in_teams else "set_back", scoring, ("difference", "set_back")),
        Option(
            "low", "capturer", "Who scores the Two: whoever captures it, or held it.", ("capturer", "holder")
        ),
    )


def _defaults(players: int, options: Mapping[str, Value]) -> Mapping[str, Value]:
    return {"scoring": "difference" if options["teams"] and players == 4 else "set_back"}


GAMES = (
    Game(
        "cinch",
        "Cinch",
        Cinch,
        house_rules=_house_rules(True),
        defaults=_defaults,
        presets={
            "Partners, by difference": {"teams": True, "scoring": "difference"},
            "Partners, with set-backs": {"teams": True, "scoring": "set_back"},
            "Everyone alone": {"teams": False, "scoring": "set_back"},
        },
        summary="Two Fives worth five each, a fresh draw, and a partner to bring them home.",
        family="Cinch",
        difficulty=2,
        aliases=("Double Pedro", "High Five"),
    ),
    Game(
        "blind-cinch",
        "Blind Cinch",
        BlindCinch,
        house_rules=_house_rules(False),
        defaults=_defaults,
        summary="Cinch in which you bid on nine cards, with four more waiting face down.",
        family="Cinch",
        difficulty=2,
    ),
    Game(
        "widow-cinch",
        "Widow Cinch",
        WidowCinch,
        players=(6,),
        house_rules=_house_rules(False),
        defaults=_defaults,
        summary="Cinch for six, with a widow of four cards for the highest bidder.",
        family="Cinch",
        difficulty=2,
    ),
)
