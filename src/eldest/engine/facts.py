"""What the engine's phases put on the table for everyone to see. A family's own facts are in its `facts` part.

A view's `table` has the facts of all its game's phases together. Cards are their canonical texts.
"""

from typing import Any, Literal, NotRequired, TypedDict


class MessageData(TypedDict):
    """A sentence as its id in the catalogues, for a client to say in its own language."""

    id: str
    arguments: dict[str, Any]


class Played(TypedDict):
    seat: int
    card: str


class Captures(TypedDict):
    points: int
    counters: list[str]


class TrickFacts(TypedDict):
    trump: str | None
    trump_order: list[str]
    turn_up: str | None
    trick: list[Played]
    winning: int | None
    last_trick: list[Played]
    tricks: list[int]
    captured: list[Captures]


class TrumpCounterFacts(TypedDict):
    counters_are_trumps: bool
    off_five: NotRequired[str | None]


class AuctionFacts(TypedDict):
    bidder: int | None
    bid: int | Literal["all"] | None
    passed: list[bool]
    forced: bool
    made: bool | None


class TurnUpFacts(TypedDict):
    turn_up_taken: bool


class DoublingFacts(TypedDict):
    maker: int | None
    doubles: list[str]
    doubles_message: list[MessageData]
    next_double: str | None
    next_double_message: MessageData | None
    multiplier: int


class DiscardFacts(TypedDict, total=False):
    keep: int
    keep_at_least: int


class WidowFacts(TypedDict):
    widow: int


class PegFacts(TypedDict):
    pegged: bool


class NameFacts(TypedDict, total=False):
    """The table's own words for no trumps, for a match to this target, and for a deal won outright."""

    no_trumps_name: str
    no_trumps_name_message: MessageData
    match_name: str
    match_name_message: MessageData
    feat: str | None
    feat_message: MessageData | None


FACTS = (
    TrickFacts,
    TrumpCounterFacts,
    AuctionFacts,
    TurnUpFacts,
    DoublingFacts,
    DiscardFacts,
    WidowFacts,
    PegFacts,
    NameFacts,
)
