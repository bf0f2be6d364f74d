"""Manille: the Ten is highest, every trick counts, and you must beat an opponent's card if you can."""

from collections.abc import Mapping
from typing import Final

from mypy_extensions import i64

from eldest.engine.cards import Pack
from eldest.engine.following import HEAD
from eldest.engine.game import Game, Setup
from eldest.engine.options import Option, Value, target
from eldest.engine.packs import FRENCH_32
from eldest.engine.ranking import Ranking, rankings
from eldest.engine.trick_deal import TrickDeal

HALF: Final = 34


def manille_rankings(pack: Pack) -> list[Ranking]:
    return rankings(pack, "TAKQJ987", values="T:5 A:4 K:3 Q:2 J:1")


def points_taken(deal: TrickDeal, side: i64) -> i64:
    """In this family a side counts its counters, and one for each trick."""
    return deal.tricks.ranking.total(deal.pile(side)) + deal.tricks_of(side)


def note_points(deal: TrickDeal, side: i64) -> None:
    if deal.log is not None:
        ranking, pile = deal.tricks.ranking, deal.pile(side)
        deal.note(side, ranking.total(pile), "Counters", pile & ranking.counters)
        deal.note(side, deal.tricks_of(side), "Tricks")


class Manille(TrickDeal):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, FRENCH_32, 8, manille_rankings(FRENCH_32), HEAD, teams=True)
        self.by_points: Final = setup.word("scoring") == "points"
        self.by_excess: Final = setup.word("scoring") == "excess"

    def begin(self) -> None:
        super().begin()
        self.set_upcard(self.show((self.dealer + 1) * self.hand_size - 1))

    def captured(self, side: i64) -> i64:
        return points_taken(self, side)

    def score_range(self) -> tuple[int, int]:
        return 0, 2 * HALF if self.by_points else HALF if self.by_excess else 1

    def settle(self) -> None:
        ours = self.captured(0)
        for side in range(self.sides):
            note_points(self, side)
            self.score_points(side, 2 * HALF - ours if side else ours)

    def score_points(self, side: i64, points: i64) -> None:
        if self.by_points:
            self.score(side, points, "Points taken")
        elif points > HALF and self.by_excess:
            self.score(side, points - HALF, "{} points, less {}", 0, points, HALF)
        elif points > HALF:
            self.score(side, 1, "The deal, by {} points to {}", 0, points, 2 * HALF - points)

    def facts(self) -> dict[str, object]:
        """The dealer takes the turn-up into his hand at the first lead."""
        return super().facts() | {"turn_up_taken": self.tricks.played > 0}


_TARGETS: Final = {"deals": 2, "points": 100, "excess": 50}

HOUSE_RULES = (
    Option(
        "scoring",
        "deals",
        "What a deal scores: 1 for the winners, all points, or points over 34.",
        (*_TARGETS,),
    ),
    target(2),
)
PRESETS: dict[str, Mapping[str, Value]] = {
    "Best of three deals": {"scoring": "deals", "target": 2},
    "Points to 100": {"scoring": "points", "target": 100},
    "Points to 200": {"scoring": "points", "target": 200},
    "Excess to 50": {"scoring": "excess", "target": 50},
}


def defaults(players: int, options: Mapping[str, Value]) -> Mapping[str, Value]:
    return {"target": _TARGETS[str(options["scoring"])]}


GAMES = (
    Game(
        "manille",
        "Manille",
        Manille,
        house_rules=HOUSE_RULES,
        defaults=defaults,
        presets=PRESETS,
        summary="The old café game of France: Tens are top, and you must win the trick if you can.",
        family="Manille",
        clockwise=False,
        aliases=("Manille muette",),
    ),
)
