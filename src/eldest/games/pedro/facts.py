"""What the Pedro family adds to a view's `table`."""

from typing import TypedDict


class PacketFacts(TypedDict):
    packets: list[int]


class FoldFacts(TypedDict):
    folded: list[bool]


FACTS = (PacketFacts, FoldFacts)
