"""The score sheets of Pedro and Cinch: the bidder, the bid, and who took each counter."""

from eldest.engine.counters import HIGHEST, LOWEST, Counter, TrumpCounters
from eldest.engine.game import Game
from eldest.engine.phases.auction import Auction
from eldest.games.pedro import cinch
from eldest.games.pedro.play import LowToHolder, OnlyTrumps
from eldest.messages import Listing, Message, Text
from eldest.scoring.deal_scorer import DealScorer, table_of
from eldest.scoring.fields import Choice, Field, Form, Impossible, Number, OneOf, Order, Question, deal_form

UNDEALT = "none"
_MOSTLY_UNDEALT = 10
"""With more cards than this out of play, a counter is taken to be among them unless the scorer says not."""

_CARDS = {
    "A": "pedro-sheet-the-ace",
    "2": "pedro-sheet-the-two",
    "T": "pedro-sheet-the-ten",
    "5": "pedro-sheet-the-five",
    "9": "pedro-sheet-the-nine",
    "3": "pedro-sheet-the-three",
    "Joker": "pedro-sheet-the-joker",
    HIGHEST: "pedro-sheet-highest",
    LOWEST: "pedro-sheet-lowest",
}


class PedroScorer(DealScorer):
    def prepare(self) -> None:
        rules = self.rules
        assert isinstance(rules.counters, TrumpCounters)
        self.counters = rules.counters
        self.named = {counter.name: counter for counter in self.counters.named}
        # In Cinch the stock is all taken up, and no counter may be discarded.
        all_drawn = self.counters is cinch.COUNTERS
        self.undealt = 0 if all_drawn else len(rules.pack.deck) - self.setup.players * rules.hand_size

    def _may_be_undealt(self, counter: Counter) -> bool:
        """Some trump is always the highest, and one is the lowest unless the Joker is the only trump dealt."""
        always = counter.trump == HIGHEST or (counter.trump == LOWEST and "snoozer" not in self.named)
        return self.undealt > 0 and not always

    def _hint(self, counter: Counter) -> Message:
        card = _CARDS.get(counter.trump)
        if counter.name == "low" and isinstance(table_of(self.setup).play, LowToHolder | OnlyTrumps):
            card = "pedro-sheet-two-played"
        if card is None:
            return Message("pedro-sheet-worth", count=counter.points)
        return Message("pedro-sheet-card-worth", card=Message(card), count=counter.points)

    def _counter_field(self, counter: Counter) -> Field:
        choices, default = self.heading.side_choices, None
        if self._may_be_undealt(counter):
            choices.append(Choice(UNDEALT, Message("pedro-sheet-not-dealt")))
            default = UNDEALT if self.undealt > _MOSTLY_UNDEALT else None
        return OneOf(counter.name, counter.message, choices, hint=self._hint(counter), default=default)

    def forms(self) -> list[Form]:
        auction = table_of(self.setup).the(Auction)
        fields = [
            Question("bidder", Message("pedro-sheet-who-bid"), self.heading.player_choices),
            Number("bid", Message("pedro-sheet-bid"), auction.least, auction.top),
            *map(self._counter_field, self.named.values()),
        ]
        if self.counters.as_captured:
            choices = [Choice(name, counter.message) for name, counter in self.named.items()]
            fields.append(Order("order", Message("pedro-sheet-order"), choices, optional=True))
        return [deal_form(fields, Message("pedro-sheet-help"))]

    def on_deal(self, bidder: int, bid: int, order: list[str] | None = None, **takers: int | str) -> Text:
        taken = {name: side for name, side in takers.items() if isinstance(side, int)}
        known = [name for name in order or () if name in taken]
        bidders = self.card.side(bidder)
        self._check_undealt(taken, bidders)
        outcome = self.outcome()
        outcome.bidder, outcome.bid = bidder, bid
        self.counters.record(outcome, taken, known)
        self.score(outcome)
        if self.counters.as_captured:
            self._check_going_out(taken, known)
        took = outcome.points[bidders]
        said = "pedro-sheet-made" if took >= bid else "pedro-sheet-failed"
        return Message(said, name=self.names[bidder], bid=bid, points=took)

    def _check_undealt(self, taken: dict[str, int], bidders: int) -> None:
        missing = [counter.message for name, counter in self.named.items() if name not in taken]
        if len(missing) > self.undealt:
            raise Impossible(
                Message("pedro-sheet-too-many-undealt", count=self.undealt, counters=Listing(missing))
            )
        lone_joker = taken == dict.fromkeys(("high", "snoozer"), bidders)
        if self.named["low"].trump == LOWEST and "low" not in taken and not lone_joker:
            raise Impossible(Message("pedro-sheet-no-low"), "low")

    def _check_going_out(self, taken: dict[str, int], known: list[str]) -> None:
        """With two sides past the target, the known part of the order must be enough to put one of them out."""
        card = self.card
        past = [side for side in range(card.sides) if card.scores[side] >= card.target]
        needs = {side: card.target - card.scores_before[side] for side in past}
        so_far = {
            side: sum(self.named[name].points for name in known if taken[name] == side) for side in past
        }
        if len(past) > 1 and all(so_far[side] < needs[side] for side in past):
            race = [
                Message("pedro-sheet-needed", name=self.side_names[side], points=needs[side]) for side in past
            ]
            raise Impossible(Message("pedro-sheet-who-went-out", needs=Listing(race)), "order")


def scorer_for(game: Game) -> type[PedroScorer]:
    return PedroScorer
