"""Scarto: the plainest tarot, for three, each playing for the cards in his own tricks."""

from typing import Final, cast, final

from mypy_extensions import i64

from eldest.engine.bits import has
from eldest.engine.deal import Deal
from eldest.engine.events import Scored
from eldest.engine.game import Game, Setup
from eldest.engine.options import ROUNDS
from eldest.engine.packs import PIEDMONTESE
from eldest.games.tarot.common import Tarot, tarot_ranking

FOOL: Final = 56
BAGATTO: Final = 57
ANGEL: Final = 76
WORLD: Final = 77
PAR: Final = 26

RANKING: Final = tarot_ranking(
    PIEDMONTESE, "T98765432A", [ANGEL, WORLD, *range(ANGEL - 1, BAGATTO - 1, -1)], "T20 T1 Fool"
)


def threes(pile: list[int]) -> list[tuple[int, tuple[int, ...]]]:
    """A pile counted as at the table: each three with its points, and the Fool by itself.

    Counters are spread over the threes. A last group that is short is made up with imaginary blanks.
    """
    cards = sorted([card for card in pile if card != FOOL], key=lambda card: -int(RANKING.value[card]))
    groups = (len(cards) + 2) // 3
    counted = [tuple(cards[start::groups]) for start in range(groups)]
    lines = [(1 + sum([int(RANKING.value[card]) for card in three]), three) for three in counted]
    return [*lines, (int(RANKING.value[FOOL]), (FOOL,))] if FOOL in pile else lines


@final
class Scarto(Tarot):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, PIEDMONTESE, 25, RANKING, FOOL, teams=False)
        self.lone_bagatto = False

    def take_up(self, seat: i64) -> None:
        super().take_up(seat)
        self.lone_bagatto = self.tricks.spill[seat] == 1

    def never_face_down(self, card: i64) -> bool:
        return RANKING.value[card] == 4 and card != BAGATTO

    def must_keep(self, card: i64) -> str:
        if self.never_face_down(card):
            return "a King, the Angel or the Fool may never be discarded"
        if card == BAGATTO and not self.lone_bagatto:
            return "the Bagatto may be discarded only if it is your one trump"
        return ""

    def captured(self, side: i64) -> i64:
        trumps = self.tricks.won_spill[side]
        honours: i64 = (4 if has(trumps, 0) else 0) + (4 if has(trumps, ANGEL - BAGATTO) else 0)
        return super().captured(side) + honours + self.tricks.taken[side]

    def count_piles(self) -> None:
        for seat in range(self.players):
            if self.log is not None:
                for points, cards in threes(self.pile_cards(seat)):
                    reason = (
                        "The Fool" if cards == (FOOL,) else "Three" if len(cards) == 3 else "Two and a blank"
                    )
                    self.log.add(Scored(seat, points, reason, (), cards, False))
            self.score_count(seat, self.captured(seat) + (1 if seat == self.dealer else 0))
        self.note_stakes()

    def score_count(self, seat: i64, count: i64) -> None:
        self.score(seat, count - PAR, "A count of {}, less {}", 0, count, PAR)

    def note_stakes(self) -> None:
        if self.log is None or self.number != self.length:
            return
        scores = list(self.scores)
        above = len([score for score in scores if score > min(scores)])
        for seat in range(self.players):
            if above and scores[seat] == min(scores):
                others = "each of the others" if above == 2 else "the winner"
                self.note(seat, 0, f"Finishes last, and owes {others} one stake")

    def score_range(self) -> tuple[int, int]:
        return -PAR, 2 * PAR

    def copy_from(self, other: Deal) -> None:
        super().copy_from(other)
        self.lone_bagatto = cast(Scarto, other).lone_bagatto


GAMES = (
    Game(
        "scarto",
        "Scarto",
        Scarto,
        players=(3,),
        house_rules=(ROUNDS,),
        summary="The easiest way into tarot: 78 cards from Piedmont, no bidding, everyone alone.",
        family="Tarot",
        difficulty=2,
        clockwise=False,
    ),
)
