"""What Oh Hell adds to a view's `table`."""

from typing import TypedDict


class BidFacts(TypedDict):
    bids: list[int | None]


FACTS = (BidFacts,)
