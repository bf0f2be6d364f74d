"""How Ottocento scores: a declaration at once, and after the play each pile's combinations and card points."""

from typing import Final, final

from mypy_extensions import i64

from eldest.engine.events import Scored
from eldest.engine.outcome import Outcome, Scoring
from eldest.engine.packs import BOLOGNESE
from eldest.engine.scorecard import Scorecard
from eldest.games.tarot.combinations import MOOR, Combination, combinations
from eldest.messages import Message

LAST_TRICK: Final = 6
CARD_POINTS: Final = 87
ALL_COMBINATIONS: Final = combinations(BOLOGNESE.bits(BOLOGNESE.deck), BOLOGNESE.deck.count(MOOR))

_CARD_POINTS: Final = Message("tarot-card-points")
_LAST_TRICK: Final = Message("tarot-last-trick")


def _score_combinations(card: Scorecard, side: i64, cards: i64, moors: i64, declared: bool) -> i64:
    lines: list[Combination] | None = None if card.log is None else []
    points = combinations(cards, moors, lines)
    card.scores[side] += points
    if card.log is not None and lines is not None:
        for line in lines:
            name = Message("tarot-declared", line=line.name) if declared else line.name
            card.log.add(Scored(side, line.points, name, line.cards))
    return points


def declare(card: Scorecard, side: i64, cards: i64, moors: i64) -> None:
    """Score the cards that a player has shown. A side that reaches the target by them wins at once."""
    if _score_combinations(card, side, cards, moors, True):
        card.goes_out(side)


@final
class CombinationsAndCards(Scoring):
    """It reads each side's pile and its card `points`, and who won the last trick."""

    def __init__(self) -> None:
        # No declaration is worth more than the pack's combinations.
        super().__init__(0, 3 * ALL_COMBINATIONS + CARD_POINTS + LAST_TRICK)

    def score(self, outcome: Outcome, card: Scorecard) -> None:
        for side in range(card.sides):
            _score_combinations(card, side, outcome.piles[side], outcome.spills[side], False)
            card.score(side, outcome.points[side], _CARD_POINTS)
        card.score(outcome.last_trick, LAST_TRICK, _LAST_TRICK)
