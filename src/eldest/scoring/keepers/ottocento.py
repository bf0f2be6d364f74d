"""Ottocento: declarations as they are made, then one side's pile, or both sides' own counts."""

from eldest.engine.moves import DONE
from eldest.engine.packs import BOLOGNESE
from eldest.games.tarot.combinations import MATTO, MOOR, combinations
from eldest.games.tarot.ottocento import RANKING, Ottocento
from eldest.scoring.fields import Cards, Choice, Form, Impossible, Number, Numbers, OneOf
from eldest.scoring.keepers.base import Keeper
from eldest.scoring.piles import give_pile, pairs_in, plural, rest_of

CARD_POINTS = RANKING.total(BOLOGNESE.bits(BOLOGNESE.deck)) + len(BOLOGNESE.deck) // 2
MOST = combinations(BOLOGNESE.bits(BOLOGNESE.deck), BOLOGNESE.deck.count(MOOR))
"""The combinations in the whole pack."""

_BY_CARDS, _BY_POINTS = {"by": ["cards"]}, {"by": ["points"]}


class OttocentoKeeper(Keeper[Ottocento]):
    def prepare(self) -> None:
        self.declared: dict[int, list[int]] = {}

    def forms(self) -> list[Form]:
        sides, setup = self.heading.side_choices, self.heading.setup
        by = OneOf(
            "by", "Enter", [Choice("cards", "The cards"), Choice("points", "The points")], default="cards"
        )
        declare = [
            OneOf("player", "Who declares?", self.heading.player_choices),
            by,
            Cards("cards", "The cards shown", setup, when=_BY_CARDS),
            Number("points", "Points declared", 1, MOST, when=_BY_POINTS),
        ]
        smaller = "The smaller pile is quicker: the other is the rest of the pack."
        whole = "With the dealer's discards. It is empty if the side won no trick."
        count = [
            OneOf("last_trick", "Who won the last trick?", sides),
            by,
            OneOf("side", "Whose pile?", sides, hint=smaller, when=_BY_CARDS),
            Cards("cards", "The pile", setup, hint=whole, default=[], when=_BY_CARDS),
            Numbers("combinations", "Combinations", 0, MOST, self.side_names, when=_BY_POINTS),
            Numbers(
                "card_points", "Card points", 0, CARD_POINTS, self.side_names, CARD_POINTS, when=_BY_POINTS
            ),
        ]
        return [
            Form("declare", "Declaration", declare, hint="It scores at once, and can win the match."),
            Form("count", "End the deal", count, ends_deal=True),
        ]

    def on_declare(self, player: int, by: str, cards: list[int] | None, points: int | None) -> str:
        deal, side, name = self.deal, self.deal.side(player), self.names[player]
        if player in self.declared:
            raise Impossible(
                f"{name} has already declared in this deal. Change that entry instead.", "player"
            )
        before = deal.scores[side]
        if cards is None:
            deal.score(side, points or 0, "Declared")
            deal.on_declared(side, points or 0)
        else:
            self._check_shown(cards)
            deal.turn = player
            deal.shown[player], deal.shown_moors[player] = BOLOGNESE.bits(cards), cards.count(MOOR)
            deal.apply(DONE)
        self.declared[player] = cards or []
        return f"{name} declared {deal.scores[side] - before}"

    def _check_shown(self, cards: list[int]) -> None:
        if len(cards) > self.deal.hand_size:
            raise Impossible(f"That is {len(cards)} cards, and a hand has {self.deal.hand_size}.", "cards")
        if not combinations(BOLOGNESE.bits(cards), cards.count(MOOR)):
            raise Impossible("These cards make no cricca and no sequence.", "cards")
        shown = [card for theirs in self.declared.values() for card in theirs] + cards
        for card in cards:
            if shown.count(card) > BOLOGNESE.deck.count(card):
                raise Impossible(f"Another player has already shown the {self.deal.label(card)}.", "cards")

    def on_count(
        self,
        last_trick: int,
        by: str,
        side: int | None,
        cards: list[int] | None,
        combinations: list[int] | None,
        card_points: list[int] | None,
    ) -> str:
        deal = self.deal
        before = list(deal.scores)
        if side is not None and cards is not None:
            self._count_piles({side: cards, 1 - side: rest_of(BOLOGNESE, cards)}, last_trick)
        elif combinations and card_points:
            self._check_points(combinations, card_points, last_trick)
            for each in range(deal.sides):
                deal.score(each, combinations[each], "Combinations")
                deal.score(each, card_points[each], "Card points")
            deal.score_last_trick(last_trick)
        return f"The count: {self.shares([now - was for now, was in zip(deal.scores, before, strict=True)])}"

    def _check_points(self, combinations: list[int], card_points: list[int], last_trick: int) -> None:
        for side, name in enumerate(self.side_names):
            if card_points[side] == 1 or (
                not card_points[side] and (combinations[side] or side == last_trick)
            ):
                raise Impossible(
                    f"{name} must have won a trick, which is 2 card points or more.", "card_points"
                )

    def _count_piles(self, piles: dict[int, list[int]], last_trick: int) -> None:
        deal = self.deal
        taken = {}
        for side, pile in piles.items():
            pairs, dealt = pairs_in(pile, MATTO), side == deal.side(deal.dealer)
            taken[side] = pairs // 2
            if all(piles.values()) and pairs % 2 != dealt:
                whose = f"{self.names[deal.dealer]} dealt, so it has {'the two' if dealt else 'no'} discards"
                raise Impossible(
                    f"The pile of {self.side_names[side]} cannot be {plural(len(pile), 'card')}. {whose}, and four "
                    "cards a trick; one more if it kept the Matto from a lost trick, or one fewer if the others did.",
                    "cards",
                )
        if not taken[last_trick]:
            raise Impossible(f"{self.side_names[last_trick]} won no trick, so not the last.", "last_trick")
        for side, pile in piles.items():
            give_pile(deal, side, pile, taken[side])
        deal.tricks.finished, deal.tricks.takers[0] = 1, last_trick
        deal.count_piles()
