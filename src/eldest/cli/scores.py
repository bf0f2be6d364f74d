"""Scores and the results of deals, as `check` and `play` print them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from rich.text import Text

from eldest import messages
from eldest.cli.cards import show_cards
from eldest.cli.language import message_in, words
from eldest.cli.output import one_line
from eldest.engine.game import Setup
from eldest.messages import Argument, Listing, Message

YOU = "You"
"""The name of the player's own seat in a saved game."""


@dataclass(frozen=True)
class Seating:
    """The people at a table, and how to speak of them."""

    setup: Setup
    names: Sequence[str] | None = None
    you: int | None = None

    def name(self, seat: int) -> messages.Text:
        given = one_line(self.names[seat][:60]) if self.names else ""
        if seat == self.you or (given == YOU and self.you is None):
            return Message("cli-you")
        return given if given and given != YOU else Message("cli-seat", seat=seat)

    def side(self, seats: Sequence[int]) -> Message | Listing:
        if not self.names and self.you is None and len(seats) > 1:
            return Message("cli-seats", seats=Listing(seats))
        return Listing(self.name(seat) for seat in sorted(seats, key=lambda seat: seat != self.you))

    def subject(self, seats: Sequence[int]) -> dict[str, Argument]:
        """The arguments of a sentence about what some players do."""
        yours = Message("cli-you") in map(self.name, seats)
        person = ("yours" if yours else "several") if len(seats) > 1 else "you" if yours else "one"
        return {"who": self.side(seats), "person": person}

    def ending(self, winners: Sequence[int], won: str) -> Message:
        return (
            Message("cli-drawn")
            if len(winners) == self.setup.players
            else Message(won, **self.subject(winners))
        )

    def labelled(self, values: Iterable[tuple[Argument, Argument]]) -> str:
        return " · ".join(words(Message("cli-labelled", label=label, value=value)) for label, value in values)

    def score_line(self, scores: Sequence[int]) -> str:
        return self.labelled((self.side(side), scores[side[0]]) for side in self.setup.sides)

    def item(self, item: dict[str, Any], scored: bool = True) -> Text:
        points = f"{item['points']:+}" if scored else f"({item['points']})" if item["points"] else ""
        line = Text(f"{points:>8}  {words(message_in(item, 'text'))}", "" if scored else "dim")
        return Text.assemble(line, "  " if item["cards"] else "", show_cards(self.setup.pack, item["cards"]))

    def result(self, result: dict[str, Any], working: bool = True) -> Iterator[Text]:
        """Side by side: the counts in brackets, and then what was scored."""
        if result.get("table", {}).get("feat"):
            yield Text(f"  {words(message_in(result['table'], 'feat'))}", "bold")
        if not result["items"] and not result.get("working"):
            yield Text("  " + words(Message("cli-nobody-scores")))
            return
        for side in self.setup.sides:
            counts = [item for item in result.get("working", ()) if working and side[0] in item["seats"]]
            items = [item for item in result["items"] if side[0] in item["seats"]]
            total = f"{sum(item['points'] for item in items):+}"
            yield Text(f"  {self.labelled([(self.side(side), total)])}", "bold")
            yield from (self.item(item, scored=False) for item in counts)
            yield from map(self.item, items)
