"""Scores and the results of deals, as `check` and `play` print them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from rich.text import Text

from eldest.cli.cards import show_cards
from eldest.cli.output import one_line
from eldest.engine.errors import listing
from eldest.engine.game import Setup


@dataclass(frozen=True)
class Company:
    """The people at a table, and how to speak of them."""

    setup: Setup
    names: Sequence[str] | None = None
    you: int | None = None

    def name(self, seat: int) -> str:
        if seat == self.you:
            return "You"
        given = one_line(self.names[seat][:60]) if self.names else ""
        taken = given == "You" and self.you is not None
        return given if given and not taken else f"Seat {seat}"

    def side(self, seats: Sequence[int]) -> str:
        if not self.names and self.you is None and len(seats) > 1:
            return f"Seats {listing(seats)}"
        return listing(self.name(seat) for seat in sorted(seats, key=lambda seat: seat != self.you))

    def does(self, seats: Sequence[int], verb: str) -> str:
        """`Ann deals`, but `You deal` and `Ann and Cat win`."""
        ending = "" if len(seats) > 1 or self.side(seats) == "You" else "es" if verb.endswith("ss") else "s"
        return f"{self.side(seats)} {verb}{ending}"

    def score_line(self, scores: Sequence[int]) -> str:
        return " · ".join(f"{self.side(side)}: {scores[side[0]]}" for side in self.setup.sides)

    def item(self, item: dict[str, Any], scored: bool = True) -> Text:
        points = f"{item['points']:+}" if scored else f"({item['points']})" if item["points"] else ""
        words = Text(f"{points:>8}  {item['text']}", "" if scored else "dim")
        return Text.assemble(words, "  " if item["cards"] else "", show_cards(self.setup.pack, item["cards"]))

    def result(self, result: dict[str, Any], working: bool = True) -> Iterator[Text]:
        """Side by side: the counts in brackets, and then what was scored."""
        if not result["items"] and not result.get("working"):
            yield Text("  Nobody scores.")
            return
        for side in self.setup.sides:
            counts = [item for item in result.get("working", ()) if working and side[0] in item["seats"]]
            items = [item for item in result["items"] if side[0] in item["seats"]]
            yield Text(f"  {self.side(side)}: {sum(item['points'] for item in items):+}", "bold")
            yield from (self.item(item, scored=False) for item in counts)
            yield from map(self.item, items)
