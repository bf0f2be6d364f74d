"""The itemised result of a finished deal."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from eldest.engine.cards import Card
from eldest.engine.deal import Deal
from eldest.engine.events import Scored
from eldest.engine.game import Setup
from eldest.messages import Text, said


@dataclass(frozen=True)
class Item:
    """Points for a side, and what they are for."""

    seats: tuple[int, ...]
    points: int
    text: str
    cards: tuple[Card, ...] = ()
    message: Text = field(default="", repr=False, compare=False)
    """The text, for any language."""

    def to_dict(self) -> dict[str, Any]:
        text, cards = said("text", self.message or self.text), [card.text for card in self.cards]
        return {"seats": list(self.seats), "points": self.points, **text, "cards": cards}


@dataclass(frozen=True)
class Result:
    """How a deal changed the score. Each seat's `change` is the sum of its `items`."""

    number: int
    dealer: int
    change: tuple[int, ...]
    scores: tuple[int, ...]
    """After the deal."""
    items: tuple[Item, ...]
    working: tuple[Item, ...]
    """The counts and remarks behind the items, which are not themselves scored."""
    table: dict[str, Any]
    """The table at the end, as in `View.to_dict`."""

    def to_dict(self) -> dict[str, Any]:
        return {
            "number": self.number,
            "dealer": self.dealer,
            "change": list(self.change),
            "scores": list(self.scores),
            "items": [item.to_dict() for item in self.items],
            "working": [item.to_dict() for item in self.working],
            "table": self.table,
        }


def margins(change: Sequence[int], sides: Sequence[Sequence[int]]) -> tuple[float, ...]:
    """By seat: its side's change of score, less the mean change of the other sides."""
    total = sum(change[seats[0]] for seats in sides)
    return tuple(own - (total - own) / (len(sides) - 1) for own in change)


def item_of(setup: Setup, event: Scored) -> Item:
    cards = tuple(setup.pack.cards[card] for card in event.cards)
    return Item(setup.sides[event.side], event.points, str(event.reason), cards, event.reason)


def result_of(deal: Deal) -> Result:
    """The result of a deal that was finished with a log."""
    assert deal.log is not None
    setup = deal.setup
    scored = [event for event in deal.log.public if isinstance(event, Scored)]
    return Result(
        number=deal.number,
        dealer=deal.dealer,
        change=setup.by_seat([deal.change(side) for side in range(deal.sides)]),
        scores=setup.by_seat(list(deal.scores)),
        items=tuple(item_of(setup, event) for event in scored if event.counted),
        working=tuple(item_of(setup, event) for event in scored if not event.counted),
        table=deal.facts(),
    )
