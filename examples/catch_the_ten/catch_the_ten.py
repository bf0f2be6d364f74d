"""Catch the Ten, or Scotch Whist: an example of a game in a package of its own."""

from eldest import kit

PACK = kit.FRENCH.without(" ".join(rank + suit for rank in "2345" for suit in "SHDC"))


class HonoursAndCards(kit.Scoring):
    def __init__(self, cards_count: bool) -> None:
        super().__init__(least=0, most=30 + 36)
        self.cards_count = cards_count

    def score(self, outcome: kit.Outcome, card: kit.Scorecard) -> None:
        for side in range(card.sides):
            card.score(side, outcome.points[side], "Trump honours")
            extra = outcome.tricks[side] * card.players - 36 // card.sides
            if extra > 0 and self.cards_count:
                card.score(side, extra, "Cards above those dealt")


def catch_the_ten(setup: kit.Setup) -> kit.Rules:
    return kit.Rules(
        pack=PACK,
        hand_size=36 // setup.players,
        teams=setup.players == 4,
        ranking=kit.Order("AKQJT9876", trumps="JAKQT9876"),
        counters=kit.Counters(trumps="J:11 T:10 A:4 K:3 Q:2"),
        phases=[kit.DealersLastCard(), kit.Play(kit.FOLLOW)],
        score=HonoursAndCards(setup.flag("cards")),
    )


GAME = kit.Game(
    "catch-the-ten",
    "Catch the Ten",
    catch_the_ten,
    players=(3, 4),
    house_rules=(kit.target(41), kit.Option("cards", True, "Each card won above those dealt scores 1.")),
    summary="Whist with 36 cards, in which the Jack of trumps is top and the Ten is the prize.",
    aliases=("Scotch Whist",),
)
