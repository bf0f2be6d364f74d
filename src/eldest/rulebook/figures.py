"""What the directives draw, each as plain Markdown or with places for the browser's cards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape

from eldest.engine.cards import Card


@dataclass(frozen=True)
class Shown:
    """A card in a figure, with a word or a number under it."""

    card: Card
    note: str = ""
    wins: bool = False

    def html(self) -> str:
        wins = ' class="wins"' if self.wins else ""
        note = f'<span class="rule-note">{escape(self.note)}</span>' if self.note else ""
        face = f'<span role="img" data-card="{self.card.text}" aria-label="{escape(self.card.name)}"></span>'
        return f"<li{wins}>{face}{note}</li>"


@dataclass(frozen=True)
class Row:
    caption: str
    cards: Sequence[Shown]

    def markdown(self) -> str:
        cards = (f"{each.card.label}: {each.note}" if each.note else each.card.label for each in self.cards)
        return f"**{self.caption}.** {' · '.join(cards)}"

    def html(self) -> str:
        noted = " noted" if any(each.note for each in self.cards) else ""
        return (
            f'<figure class="rule-cards{noted}"><figcaption>{escape(self.caption)}</figcaption>'
            f"<ol>{''.join(each.html() for each in self.cards)}</ol></figure>"
        )


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join(
        "| " + " | ".join(str(cell).replace("|", r"\|") for cell in line) + " |" for line in lines
    )
