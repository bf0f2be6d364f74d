"""`Keeper`: takes the entries of one deal, and has the game's own `Deal` score them."""

from typing import ClassVar, Generic, TypeVar, cast

from eldest.engine.deal import NOBODY, Deal
from eldest.engine.history import Start, replay
from eldest.engine.options import LARGEST
from eldest.scoring.fields import Form, Impossible, Json, Numbers
from eldest.scoring.heading import Heading

D = TypeVar("D", bound=Deal)


class Keeper(Generic[D]):
    """Each form has a method `on_NAME`, which is given its answers and returns the entry in words.

    Such a method raises `Impossible` before it changes anything but the score.
    """

    pegs: ClassVar[bool] = False
    """Whether the game is scored on a cribbage board."""
    stand_ins: ClassVar[bool] = False
    """Whether the deal is given made-up cards, since the real suits do not matter. They are never shown."""

    def __init__(self, heading: Heading, start: Start) -> None:
        self.heading = heading
        self.names, self.side_names = heading.names, heading.side_names
        self.deal = cast(D, replay(heading.setup.new_deal(), start, (), logged=True))
        self.prepare()

    def prepare(self) -> None:
        """Set up what this deal's entries need."""

    def forms(self) -> list[Form]:
        """The same for every deal, so that a page with no signal can go on."""
        raise NotImplementedError

    def enter(self, form: Form, facts: Json) -> str:
        deal = self.deal
        answers = form.read(facts)
        if deal.winners and not self.completes_the_win(form, answers):
            raise Impossible(f"The {'leg' if self.heading.legs > 1 else 'match'} has already been won.")
        scores, winners = list(deal.scores), deal.winners
        try:
            text: str = getattr(self, f"on_{form.name}")(**answers)
        except Impossible:
            for side, score in enumerate(scores):
                deal.scores[side] = score
            deal.winners = winners
            raise
        if form.ends_deal:
            deal.finish()
        return text

    def completes_the_win(self, form: Form, answers: Json) -> bool:
        """Whether an entry is the rest of the trick with which a side went out."""
        return False

    @property
    def ended(self) -> bool:
        return self.deal.turn == NOBODY

    def next_dealer(self) -> int:
        return self.deal.next_dealer()

    def shares(self, numbers: list[int]) -> str:
        """A number for each side, in words."""
        return ", ".join(f"{name} {number}" for name, number in zip(self.side_names, numbers, strict=True))

    def remarks(self) -> list[str]:
        """What the players should know about the deal in progress."""
        return []

    def debts(self) -> list[tuple[int, int, int]] | None:
        """Who owes whom how many chips, in a game that is played for them."""
        return None


class Plain(Keeper[Deal]):
    """For a game from another package, whose facts are unknown here."""

    def forms(self) -> list[Form]:
        points = Numbers("points", "Points scored", -LARGEST, LARGEST, self.side_names)
        return [Form("deal", "Deal", [points], ends_deal=True)]

    def on_deal(self, points: list[int]) -> str:
        for side, scored in enumerate(points):
            self.deal.score(side, scored, "Points scored")
        return self.shares(points)
