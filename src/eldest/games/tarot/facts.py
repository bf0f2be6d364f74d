"""What the tarots add to a view's `table`."""

from typing import TypedDict


class ShownFacts(TypedDict):
    shown: list[list[str]]


FACTS = (ShownFacts,)
