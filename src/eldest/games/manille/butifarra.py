"""Butifarra: the Catalan Manille, with a choice of trumps, doubles, and strict rules for losing cards."""

from typing import Final, cast, final

from mypy_extensions import i64

from eldest.engine.bits import ZERO, first, has
from eldest.engine.deal import NOBODY, Deal, Phase
from eldest.engine.following import HEAD, Head
from eldest.engine.game import Game, Setup
from eldest.engine.moves import OWN, PASS, Moves
from eldest.engine.options import Option, target
from eldest.engine.packs import SPANISH
from eldest.engine.ranking import NO_TRUMP, rankings
from eldest.engine.trick_deal import ANY_SUIT_OR_NONE, NAMING, PLAYING, TrickDeal, trump_moves
from eldest.engine.tricks import Tricks
from eldest.games.manille.muette import note_points, points_taken

DELEGATE: Final = OWN
DOUBLE: Final = OWN + 0x100

DOUBLING: Final = Phase("double", "double or pass")

HALF: Final = 36
DOUBLES: Final = ["Contro", "Recontro", "Sant Vicenç"]


@final
class Eastern(Head):
    """As *head*, but a card that does not take the lead must be the lowest of its suit, or a gift."""

    def allowed(self, tricks: Tricks, seat: i64, hand: i64) -> i64:
        ranking, cards = tricks.ranking, super().allowed(tricks, seat, hand)
        losers = cards & ~ranking.above[tricks.best_card()]
        if self._may_give(tricks, seat, hand):
            losers &= ~ranking.counters
        while losers:
            card = first(losers)
            losers &= losers - 1
            cards ^= 1 << card if hand & ranking.below[card] else ZERO
        return cards

    def _may_give(self, tricks: Tricks, seat: i64, hand: i64) -> bool:
        return tricks.friend_is_winning(seat) or (
            tricks.size == 1 and not hand & tricks.ranking.members[tricks.led]
        )

    def duty(self, tricks: Tricks, seat: i64, card: i64) -> str:
        if not has(super().allowed(tricks, seat, tricks.hands[seat]), card):
            return super().duty(tricks, seat, card)
        gift = ", or a counter" if self._may_give(tricks, seat, tricks.hands[seat]) else ""
        return f"A card that does not take the lead must be your lowest of its suit{gift}"


_EASTERN: Final = Eastern()


@final
class Butifarra(TrickDeal):
    def __init__(self, setup: Setup) -> None:
        ranked = rankings(SPANISH, "9AKNJ8765432", values="9:5 A:4 K:3 N:2 J:1")
        following = _EASTERN if setup.word("style") == "eastern" else HEAD
        super().__init__(setup, SPANISH, 12, ranked, following, teams=True)
        self.maker: i64 = NOBODY
        self.doubles: i64 = 0
        self.one_passed = False

    def vocabulary(self) -> dict[int, str]:
        calls = {DELEGATE: "delegate", DOUBLE: "double", PASS: "pass"}
        return super().vocabulary() | trump_moves(SPANISH, none=True) | calls

    def begin(self) -> None:
        super().begin()
        self.maker, self.doubles, self.one_passed = NOBODY, 0, False
        self.ask(self.dealer, NAMING)

    def nameable(self) -> i64:
        return ANY_SUIT_OR_NONE

    def on_trump(self) -> None:
        self.maker = self.turn
        self.ask(self.after(self.turn), DOUBLING)

    def legal(self, out: Moves) -> None:
        if self.phase is DOUBLING:
            out.add(PASS)
            out.add(DOUBLE)
            return
        super().legal(out)
        if self.phase is NAMING and self.turn == self.dealer:
            out.add(DELEGATE)

    def apply(self, move: i64) -> None:
        if move == DELEGATE:
            self.turn = self.partner(self.turn)
        elif self.phase is not DOUBLING:
            super().apply(move)
        else:
            self.doubles += 1 if move == DOUBLE else 0
            if self.doubles == len(DOUBLES) or (move == PASS and self.one_passed):
                self.ask(self.eldest(), PLAYING)
            else:
                self.one_passed = move == PASS
                self.turn = self.partner(self.turn) if move == PASS else self.after(self.turn)

    def captured(self, side: i64) -> i64:
        return points_taken(self, side)

    def multiplier(self) -> i64:
        return 1 << (self.doubles + (1 if self.trump == NO_TRUMP else 0))

    def settle(self) -> None:
        for side in range(self.sides):
            note_points(self, side)
            self.score_points(side, self.captured(side))

    def score_points(self, side: i64, points: i64) -> None:
        if points > HALF:
            self.score(side, points - HALF, "{} points, less {}", 0, points, HALF)
            if self.trump == NO_TRUMP:
                self.score(side, self.change(side), "Doubled for botifarra")
            for double in range(self.doubles):
                self.score(side, self.change(side), DOUBLES[double])

    def score_range(self) -> tuple[int, int]:
        return 0, HALF << (1 + len(DOUBLES))

    def copy_from(self, other: Deal) -> None:
        super().copy_from(other)
        source = cast(Butifarra, other)
        self.maker, self.doubles, self.one_passed = source.maker, source.doubles, source.one_passed

    def facts(self) -> dict[str, object]:
        return super().facts() | {
            "maker": None if self.maker == NOBODY else self.maker,
            "doubles": DOUBLES[: self.doubles],
            "next_double": DOUBLES[self.doubles] if self.phase is DOUBLING else None,
            "no_trumps_name": "Botifarra",
            "multiplier": self.multiplier(),
        }


_STYLE = (
    "In the eastern style, a card that does not take the lead must be your lowest, or a counter for partner."
)

GAMES = (
    Game(
        "butifarra",
        "Butifarra",
        Butifarra,
        house_rules=(target(101), Option("style", "eastern", _STYLE, ("eastern", "western"))),
        presets={"Eastern": {"style": "eastern"}, "Western": {"style": "western"}},
        summary="Catalonia's partnership game, with the Spanish pack, strict play and three doubles.",
        family="Manille",
        difficulty=2,
        clockwise=False,
        aliases=("Botifarra",),
    ),
)
