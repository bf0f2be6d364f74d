"""The ways to make trumps before the play."""

from typing import Final, final

from mypy_extensions import i64

from eldest.engine.bits import first, rest
from eldest.engine.cards import Pack
from eldest.engine.deal import Decision
from eldest.engine.facts import TurnUpFacts
from eldest.engine.moves import OWN, TRUMP, Moves, number_of, verb_of
from eldest.engine.outcome import Outcome
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.base import Phase
from eldest.engine.ranking import NO_TRUMP
from eldest.messages import Message, Text

NAMING: Final = Decision("trump", Message("rules-task-trump"), "trumps")

DELEGATE: Final = OWN

# Choices of trumps, as bits.
ANY_SUIT: Final = 0b01111
ANY_SUIT_OR_NONE: Final = 0b11111


def trump_moves(pack: Pack, none: bool = False) -> dict[int, str]:
    moves = {TRUMP + index: f"trump {suit.letter}" for index, suit in enumerate(pack.suits)}
    return moves | {TRUMP + NO_TRUMP: "trump none"} if none else moves


def suits_held(deal: PhasedDeal) -> i64:
    """By the seat to move, as bits."""
    suits: i64 = 0
    for suit in range(4):
        if deal.own_cards() & deal.tricks.ranking.members[suit]:
            suits |= 1 << suit
    return suits


@final
class NameTrumps(Phase):
    """One seat names trumps, and is then the deal's `maker`. A dealer may be let `delegate` that to his partner."""

    def __init__(
        self, by: int, or_none: bool = False, must_hold: bool = False, delegate: bool = False
    ) -> None:
        self.by: Final[i64] = by
        self.or_none: Final = or_none
        self.must_hold: Final = must_hold
        self.delegate: Final = delegate

    def choices(self, deal: PhasedDeal) -> i64:
        if self.must_hold:
            return suits_held(deal)
        return ANY_SUIT_OR_NONE if self.or_none else ANY_SUIT

    def may_delegate(self, deal: PhasedDeal) -> bool:
        return self.delegate and deal.turn == deal.dealer

    def vocabulary(self, deal: PhasedDeal) -> dict[int, str]:
        return trump_moves(deal.pack, self.or_none) | ({DELEGATE: "delegate"} if self.delegate else {})

    def enter(self, deal: PhasedDeal) -> None:
        deal.ask(deal.seat(self.by), NAMING)

    def legal(self, deal: PhasedDeal, out: Moves) -> None:
        suits = self.choices(deal)
        while suits:
            out.add(TRUMP + first(suits))
            suits = rest(suits)
        if self.may_delegate(deal):
            out.add(DELEGATE)

    def apply(self, deal: PhasedDeal, move: i64) -> None:
        if move == DELEGATE:
            deal.turn = deal.partner(deal.turn)
            return
        deal.maker = deal.turn
        deal.set_trump(number_of(move))
        if self.must_hold:
            deal.tell_holds(deal.turn, deal.trumps(), 1)
        deal.next_phase()

    def why_not(self, deal: PhasedDeal, move: i64) -> Text | None:
        if verb_of(move) != TRUMP:
            return None
        return deal.refusal(Message("rules-name-a-suit-held", suit=deal.pack.suits[number_of(move)].message))


@final
class TurnUp(Phase):
    """The top card of the stock fixes trumps."""

    def enter(self, deal: PhasedDeal) -> None:
        deal.set_upcard(deal.turn_up())
        deal.next_phase()


@final
class DealersLastCard(Phase):
    """The dealer's last card is shown, and fixes trumps. He takes it into his hand at the first lead."""

    def enter(self, deal: PhasedDeal) -> None:
        deal.set_upcard(deal.show((deal.dealer + 1) * deal.hand_size - 1))
        deal.next_phase()

    def facts(self, deal: PhasedDeal) -> TurnUpFacts:
        return {"turn_up_taken": deal.tricks.played > 0}

    def report(self, deal: PhasedDeal, outcome: Outcome) -> None:
        outcome.turn_up = deal.value(deal.upcard)
