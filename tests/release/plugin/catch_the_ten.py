"""Catch the Ten, or Scotch Whist: an example of a game in a package of its own."""

from eldest.kit import FOLLOW, FRENCH, Game, Option, Setup, TrickDeal, rankings, target

PACK = FRENCH.without(" ".join(rank + suit for rank in "2345" for suit in "SHDC"))
RANKINGS = rankings(PACK, ranks="AKQJT9876", trump_ranks="JAKQT9876", trump_values="J:11 T:10 A:4 K:3 Q:2")


class CatchTheTen(TrickDeal):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, PACK, 36 // setup.players, RANKINGS, FOLLOW, teams=setup.players == 4)

    def begin(self) -> None:
        """The dealer's last card is shown, and fixes trumps."""
        super().begin()
        self.set_upcard(self.show((self.dealer + 1) * self.hand_size - 1))

    def settle(self) -> None:
        for side in range(self.sides):
            self.score(side, self.captured(side), "Trump honours")
            extra = len(self.pile_cards(side)) - 36 // self.sides
            if extra > 0 and self.setup.flag("cards"):
                self.score(side, extra, "Cards above those dealt")

    def score_range(self) -> tuple[int, int]:
        return 0, 30 + 36


GAME = Game(
    "catch-the-ten",
    "Catch the Ten",
    CatchTheTen,
    players=(3, 4),
    house_rules=(target(41), Option("cards", True, "Each card won above those dealt scores 1.")),
    summary="Whist with 36 cards, in which the Jack of trumps is top and the Ten is the prize.",
    aliases=("Scotch Whist",),
)
