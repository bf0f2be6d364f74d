"""Peneech's own phases and counters: a new trump suit for every trick, and honours pegged as they fall."""

from typing import Final, final

from mypy_extensions import i64

from eldest.engine.bits import first, only, rest
from eldest.engine.counters import Counters
from eldest.engine.deal import Decision
from eldest.engine.facts import PegFacts
from eldest.engine.following import Following
from eldest.engine.moves import OWN, Moves
from eldest.engine.outcome import Outcome, Scoring
from eldest.engine.packs import FRENCH
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.base import Phase
from eldest.engine.phases.play import Play
from eldest.engine.scorecard import Scorecard
from eldest.engine.trick_deal import TrickDeal
from eldest.messages import Listing, Message, Text

KEEP: Final = OWN
REDEAL: Final = OWN + 1

KEEPING: Final = Decision("keep", Message("peneech-task-keep"))

HAND: Final = 7
PENEECH: Final[i64] = FRENCH.code("7D")
DIAMONDS: Final = 2
HONOURS: Final[i64] = FRENCH.of_rank("AKQJ")
HONOUR_VALUES: Final = "A:5 K:4 Q:3 J:2"
# What the Peneech pegs when it is played as a trump, and when it is turned up.
PLAYED: Final[i64] = 7
TURNED: Final[i64] = 14

_REDEAL: Final = Message("peneech-redeal")
_PENEECH: Final = Message("peneech-peneech")
_HONOUR: Final = Message("peneech-honour")
_TURN_UP: Final = Message("peneech-turn-up")
_CARDS: Final = Message("peneech-cards", tricks=0, cards=0)


@final
class Honours(Counters):
    """By Cotton's rules, an honour that is played counts only if it is a trump."""

    def __init__(self, cotton: bool) -> None:
        super().__init__("" if cotton else HONOUR_VALUES, trumps=HONOUR_VALUES)

    def value(self, deal: TrickDeal, card: i64) -> i64:
        """What a card pegs if it is played to this trick."""
        return PLAYED if card == PENEECH and deal.trump == DIAMONDS else super().value(deal, card)

    def captured(self, deal: TrickDeal, side: i64) -> i64:
        return deal.change(side)


def upcard_value(deal: TrickDeal) -> i64:
    return TURNED if deal.upcard == PENEECH else deal.tricks.ranking.value[deal.upcard]


@final
class KeepOrRedeal(Phase):
    """A hand with no honour may end the deal at once."""

    def vocabulary(self, deal: PhasedDeal) -> dict[int, str]:
        return {KEEP: "keep", REDEAL: "redeal"}

    def enter(self, deal: PhasedDeal) -> None:
        deal.ask(deal.eldest(), KEEPING)

    def legal(self, deal: PhasedDeal, out: Moves) -> None:
        out.add(KEEP)
        if not deal.own_cards() & HONOURS:
            out.add(REDEAL)

    def apply(self, deal: PhasedDeal, move: i64) -> None:
        if move == REDEAL:
            deal.note(deal.turn, 0, _REDEAL)
            deal.finish()
        elif deal.turn == deal.dealer:
            deal.next_phase()
        else:
            deal.turn = deal.after(deal.turn)

    def why_not(self, deal: PhasedDeal, move: i64) -> Text | None:
        if move != REDEAL:
            return None
        return Message("peneech-no-redeal", cards=Listing(deal.name_cards(deal.own_cards() & HONOURS)))


@final
class TurnUpForEachTrick(Play):
    """The winner pegs the trick's honours and its turn-up. By Cotton's rules it is the next turn-up instead."""

    def __init__(self, following: Following, cotton: bool) -> None:
        super().__init__(following)
        self.cotton: Final = cotton

    def on_trick(self, deal: PhasedDeal, seat: i64, cards: i64) -> None:
        cards &= HONOURS | only(PENEECH)
        while cards:
            card, cards = first(cards), rest(cards)
            if points := deal.value(card):
                deal.score(seat, points, _PENEECH if card == PENEECH else _HONOUR, only(card))
        if not self.cotton:
            self._peg_upcard(deal, seat)
        pegs_next = self.cotton or deal.tricks.finished == HAND
        if pegs_next or not deal.goes_out(seat):
            deal.set_upcard(deal.turn_up())
        if pegs_next:
            self._peg_upcard(deal, seat)
            deal.goes_out(seat)

    def _peg_upcard(self, deal: PhasedDeal, seat: i64) -> None:
        deal.needed = deal.drawn
        if points := upcard_value(deal):
            deal.score(seat, points, _TURN_UP, only(deal.upcard))

    def report(self, deal: PhasedDeal, outcome: Outcome) -> None:
        """The honours have been pegged, so the piles are not counted."""

    def next_dealer(self, deal: PhasedDeal) -> i64:
        """After a redeal, the same."""
        return deal.eldest() if deal.tricks.played else deal.dealer

    def sort_key(self, deal: PhasedDeal, card: int) -> int:
        """By suit alone: trumps change with every trick, and the hand should lie still."""
        return deal.rankings[-1].sort_key(card)

    def facts(self, deal: PhasedDeal) -> PegFacts:
        return {"pegged": True}


@final
class CardsAboveSeven(Scoring):
    """Whoever won more tricks pegs the cards in them above seven. Cotton leaves the turn-ups out of them."""

    def __init__(self, cotton: bool) -> None:
        honours = sum([int(entry[2:]) for entry in HONOUR_VALUES.split()]) * 4
        super().__init__(0, honours + TURNED + 2 * HAND)
        self.cards_a_trick: Final[i64] = 2 if cotton else 3

    def score(self, outcome: Outcome, card: Scorecard) -> None:
        seat = i64(outcome.tricks[1] > outcome.tricks[0])
        cards = outcome.tricks[seat] * self.cards_a_trick
        card.score(seat, cards - HAND, _CARDS, 0, outcome.tricks[seat], cards)
