"""Peneech: a new trump suit for every trick, and honours pegged as they fall."""

from typing import Final, final

from mypy_extensions import i64

from eldest.engine.bits import first
from eldest.engine.deal import Phase
from eldest.engine.following import FOLLOW_OR_TRUMP, FOLLOW_OR_TRUMP_IF_ABLE
from eldest.engine.game import Game, Setup
from eldest.engine.moves import OWN, Moves
from eldest.engine.options import Option, target
from eldest.engine.packs import FRENCH
from eldest.engine.ranking import rankings
from eldest.engine.trick_deal import PLAYING, TrickDeal

KEEP: Final = OWN
REDEAL: Final = OWN + 1

KEEPING: Final = Phase("keep", "keep your hand or, with no honour, call a redeal")

PENEECH: Final = 31  # The Seven of diamonds.
PLAYED: Final[i64] = 7
TURNED: Final[i64] = 14
DIAMONDS: Final = 2
HAND: Final = 7
HONOURS: Final[i64] = FRENCH.of_rank("AKQJ")


def _peneech_is_the_highest_diamond(suits: list[list[int]], trump: int) -> None:
    suits[DIAMONDS].remove(PENEECH)
    suits[DIAMONDS].insert(0, PENEECH)


@final
class Peneech(TrickDeal):
    def __init__(self, setup: Setup) -> None:
        cotton, honours = setup.word("scoring") == "cotton", "A:5 K:4 Q:3 J:2"
        ranked = rankings(
            FRENCH,
            values="" if cotton else honours,
            trump_values=honours,
            adjust=_peneech_is_the_highest_diamond,
        )
        following = FOLLOW_OR_TRUMP_IF_ABLE if setup.flag("must_trump") else FOLLOW_OR_TRUMP
        super().__init__(setup, FRENCH, HAND, ranked, following)
        self.cotton: Final = cotton

    def vocabulary(self) -> dict[int, str]:
        return super().vocabulary() | {KEEP: "keep", REDEAL: "redeal"}

    def begin(self) -> None:
        super().begin()
        self.set_upcard(self.turn_up())
        self.phase = KEEPING

    def legal(self, out: Moves) -> None:
        if self.phase is KEEPING:
            out.add_range(KEEP, 0, 0 if self.tricks.hands[self.turn] & HONOURS else 1)
        else:
            super().legal(out)

    def apply(self, move: i64) -> None:
        if move == REDEAL:
            self.note(self.turn, 0, "Called a redeal, holding no honour")
            self.finish()
        elif move == KEEP:
            self.ask(self.after(self.turn), PLAYING if self.turn == self.dealer else KEEPING)
        else:
            self.play_card(move)

    def why_not(self, move: i64) -> str:
        if self.phase is KEEPING and move == REDEAL:
            honours = self.name_cards(self.tricks.hands[self.turn] & HONOURS)
            return f"Only a hand with no Ace, King, Queen or Jack may be redealt: you hold {honours}."
        return super().why_not(move)

    def next_dealer(self) -> i64:
        return self.eldest() if self.tricks.played else self.dealer

    def value(self, card: i64) -> i64:
        """What a card pegs if it is played to this trick."""
        return PLAYED if card == PENEECH and self.trump == DIAMONDS else super().value(card)

    def upcard_value(self) -> i64:
        return TURNED if self.upcard == PENEECH else super().value(self.upcard)

    def on_trick(self, seat: i64, cards: i64) -> None:
        while cards:
            card = first(cards)
            cards &= cards - 1
            if self.value(card):
                self.score(seat, self.value(card), "The Peneech" if card == PENEECH else "Honour", 1 << card)
        if not self.cotton:
            self._peg_upcard(seat)
        pegs_next = self.cotton or self.tricks.finished == HAND
        if pegs_next or not self.goes_out(seat):
            self.set_upcard(self.turn_up())
        if pegs_next:
            self._peg_upcard(seat)
            self.goes_out(seat)

    def _peg_upcard(self, seat: i64) -> None:
        self.needed = self.drawn
        if self.upcard_value():
            self.score(seat, self.upcard_value(), "Turn-up", 1 << self.upcard)

    def captured(self, side: i64) -> i64:
        return self.change(side)

    def settle(self) -> None:
        seat: i64 = 0 if self.tricks.taken[0] > self.tricks.taken[1] else 1
        taken = self.tricks.taken[seat]
        cards = taken * (2 if self.cotton else 3)
        self.score(seat, cards - HAND, "{} tricks make {} cards, less seven", 0, taken, cards)

    def facts(self) -> dict[str, object]:
        return super().facts() | {"pegged": True}

    def score_range(self) -> tuple[int, int]:
        return 0, self.rankings[0].total(HONOURS) + TURNED + 2 * HAND

    def sort_key(self, card: int) -> int:
        """By suit alone: trumps change with every trick, and the hand should lie still."""
        plain = self.rankings[-1]
        return [0, 1, 3, 2][plain.suit[card]] * 50 - plain.strength[card]


_SCORING = "Cotton (1674) counts only trump honours, pegs each turn-up a trick early, and two cards a trick."

GAMES = (
    Game(
        "peneech",
        "Peneech",
        Peneech,
        players=(2,),
        house_rules=(
            target(61),
            Option("must_trump", True, "A player who cannot follow suit must trump if he can."),
            Option("scoring", "standard", _SCORING, ("standard", "cotton")),
        ),
        presets={"Standard": {"scoring": "standard"}, "Cotton, 1674": {"scoring": "cotton"}},
        summary="A lively game for two from Restoration England, with new trumps for every trick.",
        family="Peneech",
        aliases=("Penneech",),
    ),
)
