"""The score sheets of the partnership games, which are scored from the points that each side took."""

from collections.abc import Sequence

from eldest.engine.game import Game
from eldest.engine.ranking import NO_TRUMP
from eldest.games.manille.auction_sheet import POINTS, POINTS_HELP, AuctionScorer
from eldest.games.manille.score import DoubledExcess, Halves, TurnUpAndExcess
from eldest.games.manille.turn_up import CAPOTE
from eldest.messages import Listing, Message, Text
from eldest.scoring.deal_scorer import DealScorer, table_of
from eldest.scoring.fields import Choice, Field, Form, Numbers, OneOf, Question, deal_form


def _with_calls(entry: Text, calls: Sequence[Text]) -> Text:
    return Message("manille-sheet-with-calls", entry=entry, calls=Listing(calls, ", ")) if calls else entry


class PartnersScorer(DealScorer):
    @property
    def total(self) -> int:
        scoring = self.rules.score
        assert isinstance(scoring, Halves)
        return 2 * scoring.half

    def points_field(self) -> Field:
        hint = POINTS_HELP if self.rules.counters.per_trick else Message("manille-sheet-counters-only")
        return Numbers("points", POINTS, 0, self.total, self.side_names, self.total, hint=hint)

    def revoke_form(self, hint: Text, more: Sequence[Field] = ()) -> Form:
        who = Question("side", Message("manille-sheet-who-revoked"), self.heading.side_choices)
        return Form("revoke", Message("manille-sheet-revoke"), [who, *more], True, "rare", hint)


class ManilleScorer(PartnersScorer):
    def forms(self) -> list[Form]:
        return [deal_form([self.points_field()])]

    def on_deal(self, points: list[int]) -> Text:
        self.score(self.outcome(points))
        return self.shares(points)


class DoublingScorer(PartnersScorer):
    """Butifarra and Manillen."""

    def prepare(self) -> None:
        scoring = self.rules.score
        assert isinstance(scoring, DoubledExcess)
        self.calls = scoring.calls
        self.botifarra = self.setup.game.name == "butifarra"

    def forms(self) -> list[Form]:
        none = Message("manille-botifarra" if self.botifarra else "manille-sheet-no-trumps")
        trumps = [Choice("suit", Message("manille-sheet-a-suit")), Choice("none", none)]
        names = [Message("manille-sheet-no-doubles"), *self.calls]
        doubles = [Choice(times, name) for times, name in enumerate(names)]
        contract = [
            OneOf("trumps", Message("manille-sheet-trumps"), trumps, default="suit"),
            OneOf("doubles", Message("manille-sheet-doubles"), doubles, default=0),
        ]
        revoke = self.revoke_form(Message("manille-sheet-revoke-help", points=self.total), contract)
        return [deal_form([*contract, self.points_field()]), revoke]

    def on_deal(self, trumps: str, doubles: int, points: list[int]) -> Text:
        return _with_calls(self.shares(points), self._score_contract(trumps, doubles, points))

    def on_revoke(self, side: int, trumps: str, doubles: int) -> Text:
        calls = self._score_contract(trumps, doubles, [0 if each == side else self.total for each in (0, 1)])
        return _with_calls(Message("manille-sheet-revoked", name=self.side_names[side]), calls)

    def _score_contract(self, trumps: str, doubles: int, points: list[int]) -> list[Message]:
        """Returns the calls that are worth writing down."""
        outcome = self.outcome(points)
        outcome.doubles, calls = doubles, self.calls[:doubles][-1:]
        if trumps == "none":
            outcome.trump = NO_TRUMP
            none = "manille-sheet-call-botifarra" if self.botifarra else "manille-sheet-call-no-trumps"
            calls.insert(0, Message(none))
        self.score(outcome)
        return calls

    def remarks(self) -> list[Text]:
        return [Message("manille-sheet-counts-double")] if self.card.carry and not self.card.winners else []


class MalillaScorer(PartnersScorer):
    def forms(self) -> list[Form]:
        table, pack = table_of(self.setup), self.setup.pack
        ranking = table.rankings[0]
        ranks = {ranking.value[card]: pack.rank_message(pack.cards[card].rank) for card in ranking.order[0]}
        turned = [
            Choice(points, Message("manille-sheet-turned-rank", rank=rank, points=points))
            for points, rank in ranks.items()
            if points
        ]
        turned.append(Choice(0, Message("manille-sheet-turned-other")))
        hint = Message("manille-sheet-turn-up-help")
        turn_up = OneOf("turn_up", Message("manille-sheet-turn-up"), turned, hint=hint)
        return [
            deal_form([turn_up, self.points_field()]),
            self.revoke_form(Message("manille-sheet-revoke-loses")),
        ]

    def on_deal(self, turn_up: int, points: list[int]) -> Text:
        scoring, outcome = self.rules.score, self.outcome(points)
        assert isinstance(scoring, TurnUpAndExcess)
        outcome.turn_up = turn_up
        scoring.open(outcome, self.card)
        self.score(outcome)
        return _with_calls(self.shares(points), [CAPOTE] if self.total in points else [])

    def on_revoke(self, side: int) -> Text:
        self.card.award(1 - side)
        return Message("manille-sheet-revoked", name=self.side_names[side])


def scorer_for(game: Game) -> type[DealScorer]:
    scoring = table_of(game.setup()).rules.score
    if isinstance(scoring, DoubledExcess):
        return DoublingScorer
    if isinstance(scoring, TurnUpAndExcess):
        return MalillaScorer
    return ManilleScorer if isinstance(scoring, Halves) else AuctionScorer
