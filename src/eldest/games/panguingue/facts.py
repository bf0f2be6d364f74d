"""A view's `table` in Pan."""

from typing import TypedDict

from eldest.engine.facts import MessageData

ChipFacts = TypedDict(
    "ChipFacts", {"in": list[bool], "paid": list[int], "tops": int, "winner": int | None, "void": bool}
)


class LaidMeld(TypedDict):
    cards: list[str]
    name: str
    name_message: MessageData
    value: int


class MeldFacts(TypedDict):
    melds: list[list[LaidMeld]]
    values: list[int]
    stock: int
    discard: str | None
    discard_is_dead: bool
    card: str | None
    taken: bool
    forced: bool


FACTS = (ChipFacts, MeldFacts)
