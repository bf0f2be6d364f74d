"""`Counters`: which cards are worth capturing, and how much."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from eldest.engine.bits import first, only, rest
from eldest.engine.cards import Pack
from eldest.engine.deal import NOBODY
from eldest.engine.facts import TrumpCounterFacts
from eldest.engine.outcome import Outcome
from eldest.engine.ranking import NO_TRUMP, Order, Ranking
from eldest.engine.trick_deal import NO_CARD, UNDECIDED, TrickDeal
from eldest.messages import Message


@mypyc_attr(allow_interpreted_subclasses=True)
class Counters:
    """Values are written by rank or card, `A:4 Joker:15`. They hold in every suit, unless `trumps` has its own."""

    def __init__(self, values: str = "", trumps: str = "", per_trick: int = 0) -> None:
        self.values: Final = values
        self.trump_values: Final = trumps
        self.per_trick: Final[i64] = per_trick

    @final
    def count(self, ranking: Ranking, pile: i64, spill: i64, tricks: i64) -> i64:
        """The points in a pile of so many tricks."""
        return ranking.total(pile) + ranking.spill_total(spill) + self.per_trick * tricks

    def value(self, deal: TrickDeal, card: i64) -> i64:
        return deal.tricks.ranking.value[card]

    def captured(self, deal: TrickDeal, side: i64) -> i64:
        return self.count(deal.tricks.ranking, deal.pile(side), deal.pile_spill(side), deal.tricks_of(side))

    def report(self, deal: TrickDeal, outcome: Outcome) -> None:
        """Count the piles in an outcome."""
        ranking = deal.tricks.ranking
        for side in range(deal.sides):
            outcome.points[side] = self.count(
                ranking, outcome.piles[side], outcome.spills[side], outcome.tricks[side]
            )

    def explain(self, deal: TrickDeal, side: i64) -> None:
        """Note how a side's count came about."""

    def facts(self, deal: TrickDeal) -> Mapping[str, object]:
        return {}


HIGHEST: Final = "highest"
"""The highest trump dealt. Until the deal is over, only the top trump is sure to be that."""
LOWEST: Final = "lowest"
"""The lowest trump dealt, but never a Joker."""
OFF_FIVE: Final = "off"
"""The trump that has another suit's sign."""


class Counter(NamedTuple):
    name: str
    trump: str
    """A rank, a card such as `Joker`, `HIGHEST`, `LOWEST` or `OFF_FIVE`."""
    points: int
    message: Message


def _card_for(counter: Counter, pack: Pack, ranking: Ranking) -> int:
    trumps = [pack.cards[card] for card in ranking.order[ranking.trump]]
    ranked = [card for card in trumps if card.rank]
    own = (pack.suits[ranking.trump].letter, "")
    named = {(card.rank or card.text) if card.suit in own else OFF_FIVE: card for card in trumps}
    return (named | {HIGHEST: trumps[0], LOWEST: ranked[-1]})[counter.trump].code


@final
class TrumpCounters(Counters):
    """Trumps with names of their own. They count in the order given, or else `as_captured`."""

    def __init__(self, pack: Pack, order: Order, named: Sequence[Counter], as_captured: bool = False) -> None:
        fixed = [counter for counter in named if counter.trump not in (HIGHEST, LOWEST, OFF_FIVE)]
        super().__init__(trumps=" ".join([f"{counter.trump}:{counter.points}" for counter in fixed]))
        trumps = [counter.trump for counter in named]
        self.named: Final = list(named)
        self.messages: Final = [counter.message for counter in named]
        self.size: Final[i64] = len(named)
        self.points: Final = vec[i64]([counter.points for counter in named])
        self.total: Final[i64] = sum([counter.points for counter in named])
        self.as_captured: Final = as_captured
        self.highest: Final[i64] = trumps.index(HIGHEST) if HIGHEST in trumps else -1
        self.lowest: Final[i64] = trumps.index(LOWEST) if LOWEST in trumps else -1
        self.off_five: Final[i64] = trumps.index(OFF_FIVE) if OFF_FIVE in trumps else -1
        # By trump suit × size + counter.
        by_trump = order.rankings(pack, "", self.trump_values)[:NO_TRUMP]
        self._cards: Final = vec[i64](
            [_card_for(each, pack, ranking) for ranking in by_trump for each in named]
        )
        self._jokers: Final[i64] = pack.bits([card for card in pack.deck if not pack.cards[card].rank])

    def cards_with(self, trump: int) -> list[int]:
        """The card that each counter is with a trump suit, if the whole pack is in play."""
        return [self._cards[trump * self.size + counter] for counter in range(self.size)]

    def card(self, deal: TrickDeal, counter: i64) -> i64:
        """The card that a counter is, as far as everyone knows. It may not have been dealt."""
        tricks = deal.tricks
        if (counter == self.highest or counter == self.lowest) and tricks.finished == deal.hand_size:
            dealt = tricks.gone & tricks.ranking.trumps
            if counter == self.highest:
                return tricks.ranking.highest(dealt)
            return tricks.ranking.lowest(dealt & ~self._jokers) if dealt & ~self._jokers else NO_CARD
        return self._cards[deal.trump * self.size + counter]

    def value(self, deal: TrickDeal, card: i64) -> i64:
        return self._worth(deal, 1 << card)

    def captured(self, deal: TrickDeal, side: i64) -> i64:
        return self._worth(deal, deal.pile(side))

    def _worth(self, deal: TrickDeal, cards: i64) -> i64:
        points: i64 = 0
        if deal.trump != UNDECIDED and cards & deal.trumps():
            for counter in range(self.size):
                if cards & only(self.card(deal, counter)):
                    points += self.points[counter]
        return points

    def report(self, deal: TrickDeal, outcome: Outcome) -> None:
        self._clear(outcome)
        if self.as_captured:
            self._report_by_trick(deal, outcome)
            return
        sides: i64 = len(outcome.piles)
        for counter in range(self.size):
            card = self.card(deal, counter)
            taker, bit = NOBODY, only(card)
            for side in range(sides):
                taker = side if outcome.piles[side] & bit else taker
            if taker != NOBODY:
                self._take(outcome, counter, taker, card)

    def _report_by_trick(self, deal: TrickDeal, outcome: Outcome) -> None:
        tricks = deal.tricks
        high, low = self.card(deal, self.highest), self.card(deal, self.lowest)
        counters = tricks.ranking.counters | only(high) | only(low)
        for trick in range(tricks.finished):
            cards = tricks.piles[trick] & counters
            while cards:
                card, cards = first(cards), rest(cards)
                for counter in range(self.size):
                    its = self._cards[deal.trump * self.size + counter]
                    if card == (high if counter == self.highest else low if counter == self.lowest else its):
                        self._take(outcome, counter, deal.side(tricks.takers[trick]), card)

    def record(self, outcome: Outcome, takers: Mapping[str, int], order: Sequence[str] = ()) -> None:
        """Enter, by name, the side that took each counter dealt. `order` names the first ones captured."""
        self._clear(outcome)
        names = [counter.name for counter in self.named]
        for name in dict.fromkeys([*(order if self.as_captured else ()), *names]):
            if takers.get(name, NOBODY) != NOBODY:
                self._take(outcome, names.index(name), takers[name], NO_CARD)

    def _clear(self, outcome: Outcome) -> None:
        outcome.captures = 0
        for side in range(len(outcome.points)):
            outcome.points[side] = 0

    def _take(self, outcome: Outcome, counter: i64, side: i64, card: i64) -> None:
        outcome.capture(counter, side, card)
        outcome.points[side] += self.points[counter]

    def facts(self, deal: TrickDeal) -> TrumpCounterFacts:
        facts: TrumpCounterFacts = {"counters_are_trumps": True}
        if self.off_five >= 0:
            named = deal.trump != UNDECIDED
            facts["off_five"] = deal.pack.cards[self.card(deal, self.off_five)].text if named else None
        return facts
