"""`Play`: the tricks. It is the last phase of every game, and the one that a family most often refines."""

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from eldest.engine.events import Event, Holds
from eldest.engine.following import Following
from eldest.engine.moves import Moves
from eldest.engine.outcome import Outcome
from eldest.engine.phases.base import ELDEST, Phase
from eldest.engine.rng import Rng
from eldest.engine.trick_deal import PLAYING

if TYPE_CHECKING:
    from eldest.engine.phased_deal import PhasedDeal


@mypyc_attr(allow_interpreted_subclasses=True)
class Play(Phase):
    """If no phase before it has made trumps, the first card led does.

    After the first trick, a subclass may refine only a lead: a playout leaves the other cards to `following`.
    """

    def __init__(self, following: Following, led_by: int = ELDEST) -> None:
        self.following: Final = following
        self.led_by: Final[i64] = led_by

    def enter(self, deal: "PhasedDeal") -> None:
        deal.ask(deal.seat(self.led_by), PLAYING)

    def legal(self, deal: "PhasedDeal", out: Moves) -> None:
        deal.list_cards(out)

    def apply(self, deal: "PhasedDeal", move: i64) -> None:
        deal.play_card(move)

    def allowed(self, deal: "PhasedDeal", hand: i64) -> i64:
        """The cards of `hand` that the seat to move could play, if that were its hand."""
        return deal.may_follow(hand)

    def duty(self, deal: "PhasedDeal", card: i64) -> str:
        """The id of the message that forbids a card that is held."""
        return self.following.duty(deal.tricks, deal.turn, card)

    def on_trick(self, deal: "PhasedDeal", seat: i64, cards: i64) -> None:
        """A seat has taken a trick, and is to lead."""

    def on_last_trick(self, deal: "PhasedDeal") -> None:
        """The piles are about to be counted."""

    def report(self, deal: "PhasedDeal", outcome: Outcome) -> None:
        deal.counters.report(deal, outcome)

    # What few games need.

    def may_look(self, deal: "PhasedDeal", seat: i64) -> bool:
        """Whether a seat may see the cards that it is being dealt."""
        return True

    def sort_key(self, deal: "PhasedDeal", card: int) -> int:
        return deal.tricks.ranking.sort_key(card)

    def next_dealer(self, deal: "PhasedDeal") -> i64:
        return deal.eldest()

    def presume(self, events: tuple[Event, ...], unseen: list[int], rng: Rng) -> list[Holds]:
        """See `Deal.presume`."""
        return []
