"""`DealScorer`: what a sheet asks about one deal of a game, and how the answers are scored.

A family offers the part "sheet": a module with `scorer_for(game)`, which gives a subclass.
"""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from eldest.engine.bits import count
from eldest.engine.game import Game, Setup
from eldest.engine.log import Log
from eldest.engine.options import LARGEST
from eldest.engine.outcome import Outcome
from eldest.engine.phased_deal import PhasedDeal, Rules
from eldest.engine.scorecard import Scorecard
from eldest.messages import Listing, Message, Text
from eldest.scoring.fields import Form, Impossible, Json, Numbers, deal_form
from eldest.scoring.heading import Heading


class Opening(NamedTuple):
    """How a match stands as a deal begins. Scores are by side."""

    number: int
    dealer: int
    scores: tuple[int, ...]
    carry: int = 0


def table_of(setup: Setup) -> PhasedDeal:
    """The deal that is never dealt, for questions about a trick game's phases and rankings."""
    assert isinstance(setup.blank, PhasedDeal)
    return setup.blank


class DealScorer:
    """Each form has a method `on_NAME`, which is given its answers and returns the entry in words.

    Such a method raises `Impossible` before it changes anything but the score.
    """

    pegs: ClassVar[bool] = False
    """Whether the game is scored on a cribbage board."""

    def __init__(self, heading: Heading, start: Opening) -> None:
        self.heading, self.setup, self.dealer = heading, heading.setup, start.dealer
        self.names, self.side_names = heading.names, heading.side_names
        self.log = Log()
        self.card = card = self.new_card()
        card.log, card.number, card.carry = self.log, start.number, start.carry
        for side, score in enumerate(start.scores):
            card.scores[side] = card.scores_before[side] = score
        self.ended = False
        self.abandoned = False
        """Whether the deal is given up, for the same dealer to deal again."""
        self.prepare()

    def new_card(self) -> Scorecard:
        return Scorecard(self.setup, len(self.setup.sides))

    @property
    def rules(self) -> Rules:
        return table_of(self.setup).rules

    def outcome(self, points: Sequence[int] = (), tricks: Sequence[int] = ()) -> Outcome:
        """An outcome of this deal to fill in, for `score`."""
        outcome = Outcome(self.card.sides, self.dealer)
        for side, taken in enumerate(points):
            outcome.points[side] = taken
        for side, taken in enumerate(tricks):
            outcome.tricks[side] = taken
        return outcome

    def score(self, outcome: Outcome) -> None:
        self.rules.score.score(outcome, self.card)

    def prepare(self) -> None:
        """Set up what this deal's entries need."""

    def forms(self) -> list[Form]:
        """The same for every deal, so that a page with no signal can go on."""
        raise NotImplementedError

    def enter(self, form: Form, facts: Json) -> Text:
        card = self.card
        answers = form.read(facts)
        if card.winners and not self.completes_the_win(form, answers):
            raise Impossible(self._already_over())
        scores, winners = list(card.scores), card.winners
        try:
            text: Text = getattr(self, f"on_{form.name}")(**answers)
        except Impossible:
            for side, score in enumerate(scores):
                card.scores[side] = score
            card.winners = winners
            raise
        self.ended = self.ended or form.ends_deal
        if form.ends_deal and not self.abandoned:
            card.close()
        return text

    def _already_over(self) -> Message:
        if count(self.card.winners) == self.card.sides:
            return Message("sheet-already-drawn")
        return Message("sheet-leg-already-won" if self.heading.legs > 1 else "sheet-match-already-won")

    def completes_the_win(self, form: Form, answers: Json) -> bool:
        """Whether an entry is the rest of the trick with which a side went out."""
        return False

    def next_dealer(self) -> int:
        return self.dealer if self.abandoned else self.card.after(self.dealer)

    def next_opening(self) -> Opening:
        """A deal that was given up is not one of an agreed number."""
        card = self.card
        number = card.number if self.abandoned and card.length else card.number + 1
        return Opening(number, self.next_dealer(), tuple(card.scores), card.carry)

    def shares(self, numbers: Sequence[int]) -> Message:
        """A number for each side, in words."""
        each = zip(self.side_names, numbers, strict=True)
        return listed([Message("sheet-share-of", name=name, number=number) for name, number in each])

    def remarks(self) -> list[Text]:
        """What the players should know about the deal in progress."""
        return []

    def debts(self) -> list[tuple[int, int, int]] | None:
        """Who owes whom how many chips, in a game that is played for them."""
        return None


def listed(shares: Sequence[Text]) -> Message:
    return Message("sheet-shares", shares=Listing(shares, ", "))


class PointsScorer(DealScorer):
    """For a game whose family offers no sheet."""

    def forms(self) -> list[Form]:
        return [
            deal_form([Numbers("points", Message("sheet-points-scored"), -LARGEST, LARGEST, self.side_names)])
        ]

    def on_deal(self, points: list[int]) -> Text:
        for side, scored in enumerate(points):
            self.card.score(side, scored, Message("sheet-points-scored"))
        return self.shares(points)


def scorer_for(game: Game) -> type[DealScorer]:
    part = game.part("sheet")
    scorer: type[DealScorer] = part.scorer_for(game) if part else PointsScorer
    return scorer
