"""Scarto: the plainest tarot, for three, each playing for the cards in his own tricks."""

from typing import Final, final

from mypy_extensions import i64

from eldest.engine.counters import Counters
from eldest.engine.events import Scored
from eldest.engine.game import Game, Setup
from eldest.engine.options import ROUNDS
from eldest.engine.outcome import Outcome, Scoring
from eldest.engine.packs import PIEDMONTESE
from eldest.engine.phased_deal import PhasedDeal, Rules
from eldest.engine.phases.discard import Keeping
from eldest.engine.ranking import TAROTS
from eldest.engine.scorecard import Scorecard
from eldest.engine.trick_deal import TrickDeal
from eldest.games.tarot.common import HONOUR, DealerDiscards, PlayWithTheFool, TarotOrder, values
from eldest.messages import Message

FOOL: Final = 56
BAGATTO: Final = 57
ANGEL: Final = 76
WORLD: Final = 77
HAND: Final = 25
PAR: Final = 26

VALUES: Final = values("T20 T1 Fool")
ORDER: Final = TarotOrder(
    PIEDMONTESE, "T98765432A", [ANGEL, WORLD, *range(ANGEL - 1, BAGATTO - 1, -1)], VALUES
)
RANKING: Final = ORDER.ranking

_THE_FOOL: Final = Message("tarot-the-fool")
_THREES: Final = [
    Message("tarot-one-and-two-blanks"),
    Message("tarot-two-and-a-blank"),
    Message("tarot-three"),
]
_COUNT: Final = Message("tarot-count", count=0, par=0)


def threes(pile: list[int]) -> list[tuple[int, tuple[int, ...]]]:
    """A pile counted as at the table: each three with its points, and the Fool by itself.

    Counters are spread over the threes. A last group that is short is made up with imaginary blanks.
    """
    cards = sorted([card for card in pile if card != FOOL], key=lambda card: -int(RANKING.value[card]))
    groups = (len(cards) + 2) // 3
    counted = [tuple(cards[start::groups]) for start in range(groups)]
    lines = [(1 + sum([int(RANKING.value[card]) for card in three]), three) for three in counted]
    return [*lines, (int(RANKING.value[FOOL]), (FOOL,))] if FOOL in pile else lines


def name_of(three: tuple[int, ...]) -> Message:
    return _THE_FOOL if three == (FOOL,) else _THREES[len(three) - 1]


@final
class InThrees(Counters):
    def __init__(self) -> None:
        super().__init__(VALUES, per_trick=1)

    def report(self, deal: TrickDeal, outcome: Outcome) -> None:
        """The dealer's discards are a three of their own."""
        super().report(deal, outcome)
        outcome.points[deal.dealer] += 1

    def explain(self, deal: TrickDeal, side: i64) -> None:
        assert deal.log is not None
        for points, cards in threes(deal.pile_cards(side)):
            deal.log.add(Scored(side, points, name_of(cards), cards, False))


@final
class KeepHonours(Keeping):
    """A King, the Angel and the Fool stay, and so does the Bagatto unless it was the dealer's one trump."""

    def never_face_down(self, deal: PhasedDeal, card: i64) -> bool:
        return RANKING.value[card] == HONOUR and card != BAGATTO

    def must_keep(self, deal: PhasedDeal, card: i64) -> str:
        if self.never_face_down(deal, card):
            return "tarot-keep-honours"
        return "tarot-keep-the-bagatto" if card == BAGATTO and self._trumps_dealt(deal) > 1 else ""

    def _trumps_dealt(self, deal: PhasedDeal) -> i64:
        trumps: i64 = 0
        for slot in range(deal.dealer * HAND, (deal.dealer + 1) * HAND):
            trumps += i64(RANKING.suit[deal.deck[slot]] == TAROTS)
        for slot in range(deal.players * HAND, len(deal.deck)):
            trumps += i64(RANKING.suit[deal.deck[slot]] == TAROTS)
        return trumps


@final
class AbovePar(Scoring):
    """Each scores his count less a third of the pack. Whoever finishes last owes a stake, which is only noted."""

    def __init__(self) -> None:
        super().__init__(-PAR, 2 * PAR)

    def score(self, outcome: Outcome, card: Scorecard) -> None:
        for seat in range(card.players):
            card.score(seat, outcome.points[seat] - PAR, _COUNT, 0, outcome.points[seat], PAR)
        if card.log is not None and card.number == card.length:
            scores = list(card.scores)
            above = len([score for score in scores if score > min(scores)])
            for seat in range(card.players):
                if above and scores[seat] == min(scores):
                    card.note(seat, 0, Message("tarot-owes-a-stake", above=above))


def scarto(setup: Setup) -> Rules:
    return Rules(
        pack=PIEDMONTESE,
        hand_size=HAND,
        ranking=ORDER,
        counters=InThrees(),
        phases=[DealerDiscards(to=HAND, keeping=KeepHonours()), PlayWithTheFool(FOOL)],
        score=AbovePar(),
    )


GAMES = (
    Game(
        "scarto",
        "Scarto",
        scarto,
        players=(3,),
        house_rules=(ROUNDS,),
        summary=Message("tarot-game-scarto"),
        family="Tarot",
        difficulty=2,
        clockwise=False,
        languages=("it-IT",),
        parts=("tricks", "tarot"),
    ),
)
