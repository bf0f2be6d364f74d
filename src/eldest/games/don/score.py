"""What is pegged after the last trick. An outcome's `points` are each side's count for "game"."""

from typing import Final, final

from mypy_extensions import i64

from eldest.engine.bits import only
from eldest.engine.counters import HIGHEST, LOWEST, Counter, TrumpCounters
from eldest.engine.outcome import Outcome, Scoring
from eldest.engine.packs import FRENCH
from eldest.engine.ranking import NO_TRUMP, rankings
from eldest.engine.scorecard import Scorecard
from eldest.messages import Message

FOR_GAME: Final = rankings(FRENCH, values="A:4 K:3 Q:2 J:1 T:10")[NO_TRUMP]
GAME: Final = 8

HIGH_LOW_JACK: Final = (
    Counter("high", HIGHEST, 1, Message("don-high")),
    Counter("low", LOWEST, 1, Message("don-low")),
    Counter("jack", "J", 1, Message("don-jack")),
)
GAME_AFTER_HONOURS: Final = 5

# What a side loses in league play, for faults that only real cards allow.
OUT_OF_TURN: Final = 19
REVOKE: Final = 52

_GAME: Final = Message("don-game", more=0, fewer=0)
_CARRIED: Final = Message("don-game-carried")


@final
class NothingMore(Scoring):
    """All has been pegged in the play."""

    def __init__(self, pegged: int) -> None:
        super().__init__(0, pegged)

    def score(self, outcome: Outcome, card: Scorecard) -> None:
        pass


@final
class ForGame(Scoring):
    """Any `honours` are pegged first, and a side may win on the way. A level count's points may `carry`."""

    def __init__(self, pegged: int, honours: TrumpCounters | None = None, carry: bool = False) -> None:
        super().__init__(0, pegged + GAME)
        self.honours: Final = honours
        self.game: Final[i64] = GAME if honours is None else GAME_AFTER_HONOURS
        self.carries: Final = carry

    def score(self, outcome: Outcome, card: Scorecard) -> None:
        if self.honours is not None:
            for at in range(outcome.captures):
                side, honour = outcome.takers[at], outcome.counters[at]
                card.score(
                    side, self.honours.points[honour], self.honours.messages[honour], only(outcome.cards[at])
                )
                if card.goes_out(side):
                    return
        ours, theirs = outcome.points[0], outcome.points[1]
        if ours != theirs:
            side = i64(theirs > ours)
            card.score(side, self.game, _GAME, 0, max(ours, theirs), min(ours, theirs))
            if card.carry:
                card.score(side, card.carry, _CARRIED)
            card.carry = 0
        elif self.carries:
            card.carry += self.game
