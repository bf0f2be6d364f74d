"""The Pedro and Cinch families: the bidder, the bid, and who took each counter."""

from typing import Any, TypeVar

from eldest.engine.errors import listing
from eldest.games.pedro.cinch import CinchFamily, off_five
from eldest.games.pedro.pitch import ACE, FIVE, JACK, NINE, TEN, THREE, TWO, Pitch
from eldest.games.pedro.sancho import JOKER, SanchoPedro
from eldest.scoring.fields import Choice, Field, Form, Impossible, Number, OneOf, Order
from eldest.scoring.keepers.base import Keeper
from eldest.scoring.piles import give_pile, plural

P = TypeVar("P", bound=Pitch)

UNDEALT = "none"

# Spades stand in for trumps, so a rank is also a card. The Ace and the Two stand in for High and Low.
_COUNTERS = {
    "high": ("High", "the Ace", ACE),
    "low": ("Low", "the Two", TWO),
    "jack": ("Jack", "", JACK),
    "game": ("Game", "the Ten", TEN),
    "pedro": ("Pedro", "the Five", FIVE),
    "off_five": ("Off-five", "", off_five(0)),
    "sancho": ("Sancho", "the Nine", NINE),
    "dom": ("Dom", "the Three", THREE),
    "snoozer": ("Snoozer", "the Joker", JOKER),
}


class PitchKeeper(Keeper[P]):
    stand_ins = True

    def prepare(self) -> None:
        deal = self.deal
        deal.set_trump(0)
        self.counters = {
            name: card
            for name, (*_, card) in _COUNTERS.items()
            if card in deal.pack.distinct and deal.value(card)
        }

    def undealt(self) -> int:
        """How many cards stay out of play."""
        return self.deal.stock_size()

    def may_be_undealt(self, name: str) -> bool:
        return self.undealt() > 0

    def describe(self, name: str) -> str:
        return _COUNTERS[name][1]

    def counter_field(self, name: str) -> Field:
        choices = self.heading.side_choices + [Choice(UNDEALT, "Not dealt")] * self.may_be_undealt(name)
        hint = ", ".join(
            filter(None, [self.describe(name), plural(self.deal.value(self.counters[name]), "point")])
        )
        default = UNDEALT if self.may_be_undealt(name) and self.undealt() > 10 else None
        return OneOf(name, _COUNTERS[name][0], choices, hint=hint, default=default)

    def fields(self) -> list[Field]:
        return [
            OneOf("bidder", "Who won the bidding?", self.heading.player_choices),
            Number("bid", "The bid", 1, self.deal.auction.top),
            *map(self.counter_field, self.counters),
        ]

    def forms(self) -> list[Form]:
        return [
            Form("deal", "Deal", self.fields(), ends_deal=True, hint="Say who took each counter in trumps.")
        ]

    def on_deal(self, bidder: int, bid: int, order: list[str] | None = None, **takers: Any) -> str:
        deal = self.deal
        taken = {name: side for name, side in takers.items() if side != UNDEALT}
        if len(takers) - len(taken) > self.undealt():
            missing = listing(_COUNTERS[name][0] for name in takers if name not in taken)
            raise Impossible(
                f"Only {plural(self.undealt(), 'card')} stayed undealt, so not all of {missing}."
            )
        deal.bidder, deal.bid = bidder, bid
        self.settle(taken, order or [])
        took = deal.captured(deal.side(bidder))
        return f"{self.names[bidder]} bid {bid} and {'made it with' if deal.made() else 'failed with'} {took}"

    def settle(self, taken: dict[str, int], order: list[str]) -> None:
        for name, side in taken.items():
            give_pile(self.deal, side, [self.counters[name]])
        self.deal.settle()


class CinchKeeper(PitchKeeper[CinchFamily]):
    def undealt(self) -> int:
        """The stock is all taken up, and no counter may be discarded."""
        return 0

    def describe(self, name: str) -> str:
        return (
            "whoever played the Two" if name == "low" and self.deal.low_to_holder else super().describe(name)
        )


class SanchoKeeper(PitchKeeper[SanchoPedro]):
    """High and Low are whatever was dealt, and points count towards going out in the order of capture."""

    def may_be_undealt(self, name: str) -> bool:
        return (
            super().may_be_undealt(name) and name != "high" and (name != "low" or "snoozer" in self.counters)
        )

    def describe(self, name: str) -> str:
        ends = {"high": "the highest trump dealt", "low": "the lowest trump dealt"}
        return ends.get(name) or super().describe(name)

    def fields(self) -> list[Field]:
        choices = [Choice(name, _COUNTERS[name][0]) for name in self.counters]
        return [*super().fields(), Order("order", "The order of capture", choices, optional=True)]

    def settle(self, taken: dict[str, int], order: list[str]) -> None:
        deal, tricks = self.deal, self.deal.tricks
        cards = dict(self.counters)
        if "low" not in taken:
            if taken != dict.fromkeys(("high", "snoozer"), deal.side(deal.bidder)):
                reason = "Some trump is always Low, unless the bidder led the Joker and no other was dealt."
                raise Impossible(reason, "low")
            cards["high"] = JOKER
        known = [name for name in order if name in taken]
        in_order = {cards[name]: taken[name] for name in (*known, *taken)}
        tricks.reset(deal.sides)
        for card, side in in_order.items():
            give_pile(deal, side, [card])
            tricks.piles[tricks.finished], tricks.takers[tricks.finished] = 1 << card, side
            tricks.gone |= 1 << card
            tricks.finished += 1
        deal.settle()
        self._check_going_out(taken, known)

    def _check_going_out(self, taken: dict[str, int], known: list[str]) -> None:
        """With two sides past the target, the known part of the order must be enough to put one of them out."""
        deal = self.deal
        needs = {
            s: deal.target - deal.scores_before[s] for s in range(deal.sides) if deal.scores[s] >= deal.target
        }
        so_far = {s: sum(deal.value(self.counters[n]) for n in known if taken[n] == s) for s in needs}
        if len(needs) > 1 and all(so_far[side] < need for side, need in needs.items()):
            race = listing(f"{self.side_names[side]} needed {need}" for side, need in needs.items())
            raise Impossible(
                f"Who went out first? {race}. Give the counters in the order they were taken.", "order"
            )
