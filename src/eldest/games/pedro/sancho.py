"""Sancho Pedro and its relatives: bid for the right to pitch trumps, then hunt the Five and the Nine."""

from typing import Final, cast, final

from mypy_extensions import i64

from eldest.engine.auction import Auction
from eldest.engine.bits import count, first, has
from eldest.engine.deal import Deal
from eldest.engine.errors import BadOption
from eldest.engine.exchange import discard_moves
from eldest.engine.following import FOLLOW_OR_TRUMP
from eldest.engine.game import Game, Setup
from eldest.engine.moves import TRUMP, number_of, verb_of
from eldest.engine.options import Option, target
from eldest.engine.packs import FRENCH, FRENCH_WITH_JOKER
from eldest.engine.ranking import NO_TRUMP, rankings
from eldest.engine.trick_deal import NAMING, NO_CARD, PLAYING, UNDECIDED, trump_moves
from eldest.games.pedro.pitch import ACE, FIVE, JACK, NINE, TEN, THREE, TWO, Pitch, four_in_teams, teams

JOKER: Final = 52
HAND: Final = 6

_NAMES: Final = {JACK: "Jack", TEN: "Game", FIVE: "Pedro", NINE: "Sancho", THREE: "Dom"}


def _joker_is_lowest_trump(suits: list[list[int]], trump: int) -> None:
    if trump != NO_TRUMP:
        suits[trump].append(JOKER)


class SanchoPedro(Pitch):
    def __init__(self, setup: Setup, dom: bool = False, joker: bool = False, hand_size: int = 0) -> None:
        pack = FRENCH_WITH_JOKER if joker else FRENCH
        size, most = hand_size or setup.number("hand_size"), len(pack.deck) // setup.players
        if size > most:
            raise BadOption(
                f"With {setup.players} players, hand_size can be from {HAND} to {most}, not {size}."
            )
        values = "J:1 T:1 5:5 9:9 Joker:15" + (" 3:3" if dom else "")
        ranked = rankings(pack, trump_values=values, adjust=_joker_is_lowest_trump if joker else None)
        auction = Auction(18 + (3 if dom else 0) + (15 if joker else 0), dealer_may_equal=True)
        super().__init__(setup, pack, size, ranked, FOLLOW_OR_TRUMP, auction, four_in_teams(setup))
        # Whether the highest and lowest trumps dealt are known. Until then only the Ace and Two are sure.
        self.counted = False

    def begin(self) -> None:
        super().begin()
        self.counted = False

    def on_auction(self) -> None:
        self.ask(self.bidder, PLAYING)

    def high(self) -> i64:
        if not self.counted:
            return self.of_trumps(ACE)
        return self.tricks.ranking.highest(self.tricks.gone & self.tricks.ranking.trumps)

    def low(self) -> i64:
        if not self.counted:
            return self.of_trumps(TWO)
        dealt = self.tricks.gone & self.tricks.ranking.trumps & ~(1 << JOKER)
        return first(dealt) if dealt else NO_CARD

    def value(self, card: i64) -> i64:
        if self.trump == UNDECIDED:
            return 0
        return super().value(card) + (1 if card == self.high() else 0) + (1 if card == self.low() else 0)

    def captured(self, side: i64) -> i64:
        pile = self.pile(side)
        if not pile:
            return 0
        low = self.low()
        ends: i64 = (1 if has(pile, self.high()) else 0) + (1 if low != NO_CARD and has(pile, low) else 0)
        return super().captured(side) + ends

    def settle(self) -> None:
        """Points count in the order of capture."""
        self.counted = True
        tricks, high, low = self.tricks, self.high(), self.low()
        failed = self.set_back(self.bid)
        for trick in range(tricks.finished):
            side, trumps = self.side(tricks.takers[trick]), tricks.piles[trick] & tricks.ranking.trumps
            while trumps:
                card = first(trumps)
                trumps &= trumps - 1
                if card == high:
                    self.count(side, failed, 1, "High", card)
                if card == low:
                    self.count(side, failed, 1, "Low", card)
                if tricks.ranking.value[card]:
                    name = "Snoozer" if card == JOKER else _NAMES[card % 13]
                    self.count(side, failed, tricks.ranking.value[card], name, card)

    def copy_from(self, other: Deal) -> None:
        super().copy_from(other)
        self.counted = cast(SanchoPedro, other).counted


@final
class DomPedro(SanchoPedro):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, dom=True)


@final
class Snoozer(SanchoPedro):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, dom=setup.flag("dom"), joker=True)

    def vocabulary(self) -> dict[int, str]:
        return super().vocabulary() | trump_moves(self.pack)

    def play_card(self, card: i64) -> None:
        """The Joker has no suit to pitch, so whoever leads it first must name one."""
        super().play_card(card)
        if self.trump == UNDECIDED:
            self.ask(self.bidder, NAMING)

    def on_trump(self) -> None:
        self.ask(self.after(self.bidder), PLAYING)


@final
class PedroSancho(SanchoPedro):
    """Trumps are named, High and Low are always the Ace and the Two, and counters go out in a fixed order."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, hand_size=52 // setup.players if setup.flag("full_deal") else HAND)
        self.loses_bid: Final = setup.word("set_back") == "bid"

    def vocabulary(self) -> dict[int, str]:
        discards = discard_moves(self.pack) if self.hand_size > HAND else {}
        return super().vocabulary() | trump_moves(self.pack) | discards

    def on_auction(self) -> None:
        self.ask(self.bidder, NAMING)

    def nameable(self) -> i64:
        suits: i64 = 0
        for suit in range(4):
            if self.tricks.hands[self.turn] & self.tricks.ranking.members[suit]:
                suits |= 1 << suit
        return suits

    def on_trump(self) -> None:
        self.tell_holds(self.bidder, self.tricks.ranking.trumps, 1)
        self.start_discards(self.eldest(), self.players, HAND)

    def never_face_down(self, card: i64) -> bool:
        return self.value(card) > 0

    def must_keep(self, card: i64) -> str:
        if self.value(card):
            return "a counter may not be discarded"
        trumps = self.tricks.hands[self.turn] & self.tricks.ranking.trumps
        if self.turn == self.bidder and has(trumps, card) and count(trumps) == 1:
            return "it is your last trump, and you have to lead one"
        return ""

    def on_discards(self) -> None:
        self.ask(self.bidder, PLAYING)

    def allowed(self, hand: i64) -> i64:
        trumps = hand & self.tricks.ranking.trumps
        return trumps if trumps and self.tricks.played == 0 else super().allowed(hand)

    def duty(self, card: i64) -> str:
        return "The bidder must lead a trump first" if self.tricks.played == 0 else super().duty(card)

    def why_not(self, move: i64) -> str:
        if self.phase is NAMING and verb_of(move) == TRUMP:
            suit = self.pack.suits[number_of(move)].name
            return f"You must name a suit that you hold, and you have no {suit}. {self.expected()}"
        return super().why_not(move)

    def settle(self) -> None:
        failed = self.set_back(self.bid if self.loses_bid else self.captured(self.side(self.bidder)))
        for rank, name in _GOING_OUT:
            card = self.of_trumps(rank)
            self.count(self.owner(card), failed, self.value(card), name, card)


_GOING_OUT: Final = [(ACE, "High"), (TWO, "Low"), *[(rank, _NAMES[rank]) for rank in (JACK, TEN, FIVE, NINE)]]

_HAND_SIZE = Option("hand_size", HAND, "How many cards each player is dealt.", least=HAND, most=26)
_TWO_TO_SEVEN = (2, 3, 4, 5, 6, 7)

GAMES = (
    Game(
        "sancho-pedro",
        "Sancho Pedro",
        SanchoPedro,
        players=_TWO_TO_SEVEN,
        house_rules=(target(50), _HAND_SIZE, teams(False)),
        summary="Bid to pitch trumps, then fight over the Five and the Nine. Six cards, and quick.",
        family="Pedro",
        aliases=("Pedro",),
    ),
    Game(
        "dom-pedro",
        "Dom Pedro",
        DomPedro,
        players=_TWO_TO_SEVEN,
        house_rules=(target(50), _HAND_SIZE, teams(False)),
        summary="Sancho Pedro with one more prize: the Three of trumps, the Dom.",
        family="Pedro",
    ),
    Game(
        "snoozer",
        "Snoozer",
        Snoozer,
        players=_TWO_TO_SEVEN,
        house_rules=(
            target(100),
            _HAND_SIZE,
            teams(False),
            Option("dom", True, "The Three of trumps, the Dom, counts 3."),
        ),
        summary="Pedro with the Joker: the weakest trump of all, and worth fifteen.",
        family="Pedro",
    ),
    Game(
        "pedro-sancho",
        "Pedro Sancho",
        PedroSancho,
        players=(4, 5, 6, 7),
        house_rules=(
            target(100),
            teams(False),
            Option(
                "set_back",
                "taken",
                "What a failed bidder loses: the points taken, or the bid.",
                ("taken", "bid"),
            ),
            Option("full_deal", False, "The whole pack is dealt, and each player discards down to six."),
        ),
        presets={"As published": {"set_back": "taken"}, "As most tables play": {"set_back": "bid"}},
        summary="Also called Nine-Five: name trumps, lead one, and hope that the counters were dealt.",
        family="Pedro",
        aliases=("Nine-Five", "9-5"),
    ),
)
