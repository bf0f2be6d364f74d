"""Don, Welsh Don and Phat: counters are pegged trick by trick, and eight more for "game"."""

from typing import Final, final

from mypy_extensions import i64

from eldest.engine.bits import first
from eldest.engine.following import FOLLOW
from eldest.engine.game import Game, Setup
from eldest.engine.options import Option, target
from eldest.engine.packs import FRENCH
from eldest.engine.ranking import ACE_HIGH, NO_TRUMP, rankings
from eldest.engine.trick_deal import UNDECIDED, TrickDeal

GAME: Final = 8
# What a side loses in league play, for faults that only real cards allow.
OUT_OF_TURN: Final = 19
REVOKE: Final = 52
FOR_GAME: Final = rankings(FRENCH, values="A:4 K:3 Q:2 J:1 T:10")[NO_TRUMP]


class Don(TrickDeal):
    def __init__(
        self, setup: Setup, hand_size: int = 9, trumps: str = "5:10 9:9 A:4 K:3 Q:2 J:1", plain: str = "5:5"
    ) -> None:
        order = "59AKQJT876432" if setup.word("trump_order") == "five_nine" else ACE_HIGH
        ranked = rankings(FRENCH, trump_ranks=order, values=plain, trump_values=trumps)
        super().__init__(setup, FRENCH, hand_size, ranked, FOLLOW, teams=True)
        self.carries: Final = setup.flag("carry")

    def let_see(self, seat: i64, slot: i64, count: i64) -> None:
        """Eldest's partner leaves his cards face down until the pitch."""
        if self.trump != UNDECIDED or seat != self.partner(self.eldest()):
            super().let_see(seat, slot, count)

    def play_card(self, card: i64) -> None:
        super().play_card(card)
        if self.tricks.played == 1:
            waiting = self.partner(self.eldest())
            self.let_see(waiting, waiting * self.hand_size, self.hand_size)

    def on_trick(self, seat: i64, cards: i64) -> None:
        ranking = self.tricks.ranking
        counters = cards & ranking.counters
        while counters:
            card = first(counters)
            reason = "Trump counter" if ranking.suit[card] == self.trump else "Plain counter"
            self.score(self.side(seat), ranking.value[card], reason, 1 << card)
            counters &= counters - 1
        self.goes_out(self.side(seat))

    def for_game(self, side: i64) -> i64:
        return FOR_GAME.total(self.pile(side))

    def settle(self) -> None:
        ours, theirs = self.for_game(0), self.for_game(1)
        self.note(0, ours, "Count for game", self.pile(0) & FOR_GAME.counters)
        self.note(1, theirs, "Count for game", self.pile(1) & FOR_GAME.counters)
        self.peg_game(ours, theirs)

    def peg_game(self, ours: i64, theirs: i64) -> None:
        if ours != theirs:
            side: i64 = 0 if ours > theirs else 1
            self.score(side, GAME, "Game, by {} to {}", 0, max(ours, theirs), min(ours, theirs))
            if self.carry:
                self.score(side, self.carry, "Game carried over from a level deal")
            self.carry = 0
        elif self.carries:
            self.carry += GAME

    def score_range(self) -> tuple[int, int]:
        return 0, self.rankings[0].total(self.rankings[0].counters) + GAME

    def facts(self) -> dict[str, object]:
        for_game = [self.for_game(0), self.for_game(1)]
        return super().facts() | {"pegged": True, "for_game": for_game, "carry": self.carry}


@final
class Phat(Don):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, 13, trumps="9:18 5:10 A:4 K:3 Q:2 J:1", plain="9:9 5:5")


def _trump_order(default: str) -> Option:
    about = "How trumps rank: with the Five and the Nine on top, or from the Ace down like any suit."
    return Option("trump_order", default, about, ("five_nine", "natural"))


_CARRY = Option("carry", False, "When the count for game is level, its 8 points go on to the next deal.")

GAMES = (
    Game(
        "don",
        "Don",
        Don,
        house_rules=(target(91), _trump_order("five_nine")),
        presets={"The book's": {"trump_order": "five_nine"}, "The leagues'": {"trump_order": "natural"}},
        question=(
            "Which trump order do you play?",
            {
                "The book's": "The Five, then the Nine, then the Ace",
                "The leagues'": "Ace high, like any suit",
            },
        ),
        summary="The Lancashire pub game: pitch trumps, catch the Five and the Nine, and peg to 91.",
        family="Don",
        aliases=("Lancashire Don", "Nine Card Don"),
    ),
    Game(
        "welsh-don",
        "Welsh Don",
        Don,
        house_rules=(target(121), _trump_order("natural")),
        summary="Don as South Wales plays it: Aces high, so the Five and the Nine need looking after.",
        family="Don",
    ),
    Game(
        "phat",
        "Phat",
        Phat,
        house_rules=(target(121), _trump_order("natural"), _CARRY),
        presets={"Twice round": {"target": 121}, "Three times round": {"target": 181}},
        summary="Norwich's richer Don, with the whole pack dealt and every Nine and Five worth having.",
        family="Don",
        aliases=("Fat",),
    ),
)
