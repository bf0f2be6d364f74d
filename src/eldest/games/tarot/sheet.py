"""The tarot games' score sheets. Scarto's asks for the counts; Ottocento's for each declaration, then a pile."""

from eldest.engine.game import Game
from eldest.engine.packs import BOLOGNESE
from eldest.games.tarot.combinations import MOOR, combinations
from eldest.games.tarot.counter import enter_pile, pairs_in
from eldest.games.tarot.ottocento import HAND
from eldest.games.tarot.ottocento_score import ALL_COMBINATIONS, CARD_POINTS, LAST_TRICK, declare
from eldest.games.tarot.scarto import PAR
from eldest.messages import Message, Text, sentences
from eldest.scoring.deal_scorer import DealScorer
from eldest.scoring.fields import Cards, Choice, Form, Impossible, Number, Numbers, OneOf, Question, deal_form
from eldest.scoring.piles import rest_of

_BY_CARDS, _BY_POINTS = {"by": ["cards"]}, {"by": ["points"]}


class ScartoScorer(DealScorer):
    def forms(self) -> list[Form]:
        total, hint = 3 * PAR, Message("tarot-sheet-counts-help")
        return [
            deal_form(
                [Numbers("counts", Message("tarot-sheet-counts"), 0, total, self.names, total, hint=hint)]
            )
        ]

    def on_deal(self, counts: list[int]) -> Text:
        if not counts[self.dealer]:
            raise Impossible(Message("tarot-sheet-dealer-counts", name=self.names[self.dealer]), "counts")
        self.score(self.outcome(counts))
        return self.shares(counts)


class OttocentoScorer(DealScorer):
    def prepare(self) -> None:
        self.declared: dict[int, list[int]] = {}

    def forms(self) -> list[Form]:
        sides, setup = self.heading.side_choices, self.heading.setup
        by = OneOf(
            "by",
            Message("tarot-sheet-enter-by"),
            [
                Choice("cards", Message("tarot-sheet-by-cards")),
                Choice("points", Message("tarot-sheet-by-points")),
            ],
            default="cards",
        )
        declaring = [
            Question("player", Message("tarot-sheet-who-declares"), self.heading.player_choices),
            by,
            Cards("cards", Message("tarot-sheet-cards-shown"), setup, when=_BY_CARDS),
            Number("points", Message("tarot-sheet-points-declared"), 1, ALL_COMBINATIONS, when=_BY_POINTS),
        ]
        smaller = Message("tarot-sheet-whose-pile-help")
        whole = Message("tarot-sheet-pile-help")
        count = [
            Question("last_trick", Message("tarot-sheet-who-won-last"), sides),
            by,
            Question("side", Message("tarot-sheet-whose-pile"), sides, hint=smaller, when=_BY_CARDS),
            Cards(
                "cards",
                Message("tarot-sheet-pile"),
                setup,
                Message("tarot-sheet-pile-empty"),
                hint=whole,
                default=[],
                when=_BY_CARDS,
            ),
            Numbers(
                "combinations",
                Message("tarot-sheet-combinations"),
                0,
                ALL_COMBINATIONS,
                self.side_names,
                when=_BY_POINTS,
            ),
            Numbers(
                "card_points",
                Message("tarot-card-points"),
                0,
                CARD_POINTS,
                self.side_names,
                CARD_POINTS,
                when=_BY_POINTS,
            ),
        ]
        return [
            Form(
                "declare",
                Message("tarot-sheet-declaration"),
                declaring,
                hint=Message("tarot-sheet-declaration-help"),
            ),
            Form("count", Message("sheet-form-end-deal"), count, ends_deal=True),
        ]

    def on_declare(self, player: int, by: str, cards: list[int] | None, points: int | None) -> Text:
        card, side, name = self.card, self.card.side(player), self.names[player]
        if player in self.declared:
            raise Impossible(Message("tarot-sheet-already-declared", name=name), "player")
        before = card.scores[side]
        if cards is None:
            card.score(side, points or 0, Message("tarot-sheet-declared-item"))
            card.goes_out(side)
        else:
            self._check_shown(cards)
            declare(card, side, BOLOGNESE.bits(cards), cards.count(MOOR))
        self.declared[player] = cards or []
        return Message("tarot-sheet-declared", name=name, points=card.scores[side] - before)

    def _check_shown(self, cards: list[int]) -> None:
        if len(cards) > HAND:
            raise Impossible(Message("tarot-sheet-too-many-shown", count=len(cards), size=HAND), "cards")
        if not combinations(BOLOGNESE.bits(cards), cards.count(MOOR)):
            raise Impossible(Message("tarot-sheet-no-combination"), "cards")
        shown = [card for theirs in self.declared.values() for card in theirs] + cards
        for card in cards:
            if shown.count(card) > BOLOGNESE.deck.count(card):
                raise Impossible(
                    Message("tarot-sheet-already-shown", card=BOLOGNESE.cards[card].message), "cards"
                )

    def on_count(
        self,
        last_trick: int,
        by: str,
        side: int | None,
        cards: list[int] | None,
        combinations: list[int] | None,
        card_points: list[int] | None,
    ) -> Text:
        card = self.card
        before = list(card.scores)
        if side is not None and cards is not None:
            self._count_piles({side: cards, 1 - side: rest_of(BOLOGNESE, cards)}, last_trick)
        elif combinations and card_points:
            self._check_points(combinations, card_points, last_trick)
            for each in range(card.sides):
                card.score(each, combinations[each], Message("tarot-sheet-combinations"))
                card.score(each, card_points[each], Message("tarot-card-points"))
            card.score(last_trick, LAST_TRICK, Message("tarot-last-trick"))
        change = [now - was for now, was in zip(card.scores, before, strict=True)]
        return Message("tarot-sheet-the-count", shares=self.shares(change))

    def _check_points(self, combinations: list[int], card_points: list[int], last_trick: int) -> None:
        for side, name in enumerate(self.side_names):
            if card_points[side] == 1 or (
                not card_points[side] and (combinations[side] or side == last_trick)
            ):
                raise Impossible(Message("tarot-sheet-must-have-a-trick", name=name), "card_points")

    def _count_piles(self, piles: dict[int, list[int]], last_trick: int) -> None:
        card = self.card
        taken = {}
        for side, pile in piles.items():
            pairs, dealt = pairs_in(pile), side == card.side(self.dealer)
            taken[side] = pairs // 2
            if all(piles.values()) and pairs % 2 != dealt:
                size = Message("tarot-sheet-pile-size", name=self.side_names[side], count=len(pile))
                why = "tarot-sheet-pile-with-discards" if dealt else "tarot-sheet-pile-without-discards"
                raise Impossible(sentences(size, Message(why, dealer=self.names[self.dealer])), "cards")
        if not taken[last_trick]:
            raise Impossible(
                Message("tarot-sheet-no-trick-no-last", name=self.side_names[last_trick]), "last_trick"
            )
        outcome = self.outcome()
        outcome.last_trick = last_trick
        # A side with no trick loses the Matto and the discards.
        whole = piles if all(taken.values()) else {last_trick: list(BOLOGNESE.deck)}
        for side, pile in whole.items():
            enter_pile(outcome, side, pile)
        self.score(outcome)


def scorer_for(game: Game) -> type[DealScorer]:
    return ScartoScorer if game.name == "scarto" else OttocentoScorer
