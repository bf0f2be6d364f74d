"""`Scorecard`: the score of a match as one deal changes it. It needs no cards, so a score sheet keeps one too."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from eldest.engine.bits import ZERO, places, several
from eldest.engine.events import Scored
from eldest.engine.game import Setup
from eldest.engine.log import Log
from eldest.messages import Message, Text

NOBODY: Final[i64] = -1


def _with_numbers(reason: Text, a: int, b: int) -> Text:
    if isinstance(reason, str):
        return reason.format(a, b)
    blanks = [name for name, value in reason.arguments.items() if value == 0]
    return Message(reason.id, **{**reason.arguments, **dict(zip(blanks, (a, b), strict=False))})


@mypyc_attr(allow_interpreted_subclasses=True)
class Scorecard:
    """Seat `s` is on side `s % sides`. Items are written down only while there is a `log`."""

    def __init__(self, setup: Setup, sides: int) -> None:
        self.setup: Final = setup
        self.players: Final[i64] = setup.players
        self.sides: Final[i64] = sides
        self.target: Final[i64] = setup.number("target")
        # The most deals that the match may have, or 0.
        self.length: Final[i64] = setup.number("deals", setup.number("rounds") * setup.players)
        self.scores: Final = vec[i64]([0] * sides)
        self.scores_before: Final = vec[i64]([0] * sides)
        self.log: Log | None = None
        self.number: i64 = 1
        # What one deal leaves to the next besides the score.
        self.carry: i64 = 0
        # The sides that have won the match, as bits.
        self.winners: i64 = 0
        self._plays_on = False

    # Seats.

    @final
    def after(self, seat: i64) -> i64:
        return seat + 1 if seat + 1 < self.players else ZERO

    @final
    def partner(self, seat: i64) -> i64:
        return partner_of(self, seat)

    @final
    def side(self, seat: i64) -> i64:
        return seat - self.sides if seat >= self.sides else seat

    # Points.

    @final
    def score(self, side: i64, points: i64, reason: Text, cards: i64 = 0, a: i64 = 0, b: i64 = 0) -> None:
        """Add points to a side, for a set of cards.

        A playout must make no message, so the reason is a constant, and `a` and `b` fill those of its arguments
        that are 0. In a plain text they fill any `{}`.
        """
        self.scores[side] += points
        if self.log is None:
            return
        if self.log.in_full:
            self.log.add(Scored(side, points, _with_numbers(reason, a, b), tuple(places(cards))))
        else:
            self.log.add_points(side, points)

    @final
    def note(self, side: i64, points: i64, reason: Text, cards: i64 = 0, a: i64 = 0, b: i64 = 0) -> None:
        """Add a line to the working: a count that is not itself scored."""
        if self.log is not None and self.log.in_full:
            self.log.add(Scored(side, points, _with_numbers(reason, a, b), tuple(places(cards)), False))

    @final
    def double(self, side: i64, reason: Text) -> None:
        """Double what a side has scored in this deal."""
        self.score(side, self.change(side), reason)

    @final
    def change(self, side: i64) -> i64:
        return self.scores[side] - self.scores_before[side]

    # The end of the match.

    @final
    def goes_out(self, side: i64) -> bool:
        """Give the match to a side if it is the first to reach the target. True once anyone has won."""
        if not self.winners and self.scores[side] >= self.target:
            self.award(side)
        return self.winners != 0

    @final
    def award(self, side: i64) -> None:
        """Give the match to a side, whatever the score."""
        self.winners = 1 << side

    @final
    def play_on(self) -> None:
        """Let nobody win by this deal, though the target is reached."""
        self._plays_on = True

    @final
    def close(self) -> None:
        """After a deal. Unless a side has gone out, the top score wins at the target or after the last deal."""
        if self.winners or self._plays_on:
            self._plays_on = False
            return
        top = self.scores[0]
        for side in range(1, self.sides):
            top = max(top, self.scores[side])
        was_last = 0 < self.length <= self.number
        if was_last or 0 < self.target <= top:
            for side in range(self.sides):
                if self.scores[side] == top:
                    self.winners |= 1 << side
            if several(self.winners) and not was_last:
                self.winners = 0


def partner_of(card: Scorecard, seat: i64) -> i64:
    """Or the seat itself, if it plays alone."""
    across = seat + card.sides
    return across if across < card.players else across - card.players
