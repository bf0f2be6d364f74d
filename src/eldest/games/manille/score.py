"""How the partnership games of the Manille family score. `half` is half of the points in a deal."""

from collections.abc import Sequence
from typing import Final, final

from mypy_extensions import i64

from eldest.engine.bits import only
from eldest.engine.outcome import Outcome, Scoring
from eldest.engine.ranking import NO_TRUMP
from eldest.engine.scorecard import Scorecard
from eldest.messages import Message

_POINTS_TAKEN: Final = Message("manille-points-taken")
_EXCESS: Final = Message("manille-excess", points=0, half=0)
_THE_DEAL: Final = Message("manille-the-deal", more=0, fewer=0)
_CARRIED: Final = Message("manille-doubled-after-level")
_LEVEL: Final = Message("manille-level-carries")
_TURN_UP: Final = Message("manille-turn-up")


class Halves(Scoring):
    def __init__(self, half: int, most: int) -> None:
        super().__init__(0, most)
        self.half: Final[i64] = half


@final
class ByDeals(Halves):
    def __init__(self, half: int) -> None:
        super().__init__(half, 1)

    def score(self, outcome: Outcome, card: Scorecard) -> None:
        for side in range(card.sides):
            if outcome.points[side] > self.half:
                card.score(side, 1, _THE_DEAL, 0, outcome.points[side], outcome.points[1 - side])


@final
class ByPoints(Halves):
    def __init__(self, half: int) -> None:
        super().__init__(half, 2 * half)

    def score(self, outcome: Outcome, card: Scorecard) -> None:
        for side in range(card.sides):
            card.score(side, outcome.points[side], _POINTS_TAKEN)


class ByExcess(Halves):
    """The side with more than half scores the excess."""

    def __init__(self, half: int, most: int = 0) -> None:
        super().__init__(half, most or half)

    def score(self, outcome: Outcome, card: Scorecard) -> None:
        for side in range(card.sides):
            if outcome.points[side] > self.half:
                card.score(
                    side, outcome.points[side] - self.half, _EXCESS, 0, outcome.points[side], self.half
                )


@final
class DoubledExcess(ByExcess):
    """Doubled for no trumps, and once more for each call. With `carry`, so is the next deal after a level one."""

    def __init__(self, half: int, no_trumps: Message, calls: Sequence[Message], carry: bool = False) -> None:
        super().__init__(half, half << (1 + len(calls) + int(carry)))
        self.no_trumps: Final = no_trumps
        self.calls: Final = list(calls)
        self.carries: Final = carry

    def score(self, outcome: Outcome, card: Scorecard) -> None:
        if outcome.points[0] == self.half:
            if self.carries:
                card.note(0, 0, _LEVEL)
                card.carry = 1
            return
        super().score(outcome, card)
        side = i64(outcome.points[1] > self.half)
        if outcome.trump == NO_TRUMP:
            card.double(side, self.no_trumps)
        for double in range(outcome.doubles):
            card.double(side, self.calls[double])
        if card.carry:
            card.double(side, _CARRIED)
            card.carry = 0


@final
class TurnUpAndExcess(ByExcess):
    """The turn-up scores for the dealer before the play. If it would win the match, it waits for the deal's score."""

    def __init__(self, half: int) -> None:
        super().__init__(half, half + 5)

    def open(self, outcome: Outcome, card: Scorecard, turned: i64 = -1) -> None:
        """Call this when the first card is led, and `score` after the last."""
        if outcome.turn_up and not self._is_held_back(outcome, card):
            card.score(card.side(outcome.dealer), outcome.turn_up, _TURN_UP, only(turned))

    def score(self, outcome: Outcome, card: Scorecard) -> None:
        super().score(outcome, card)
        if self._is_held_back(outcome, card) and max(card.scores[0], card.scores[1]) < card.target:
            card.score(card.side(outcome.dealer), outcome.turn_up, _TURN_UP)

    def _is_held_back(self, outcome: Outcome, card: Scorecard) -> bool:
        return card.scores_before[card.side(outcome.dealer)] + outcome.turn_up >= card.target
