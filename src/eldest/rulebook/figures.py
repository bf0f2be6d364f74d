"""What the directives draw, each as plain Markdown or with places for the browser's cards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape

from eldest.engine.cards import Card
from eldest.engine.game import Setup
from eldest.messages import Listing, Text, render


@dataclass(frozen=True)
class Shown:
    """A card in a figure, with a word or a number under it."""

    card: Card
    note: str = ""
    wins: bool = False


@dataclass(frozen=True)
class Reader:
    """Whom a page is for: the table that he sits at, his language, and whether he has a browser."""

    setup: Setup
    language: str
    in_browser: bool

    def words(self, text: Text | Listing) -> str:
        return render(text, self.language)

    def row(self, caption: Text, cards: Sequence[Shown]) -> str:
        if not self.in_browser:
            labels = (": ".join(filter(None, (self.words(each.card.message), each.note))) for each in cards)
            return f"**{self.words(caption)}.** {' · '.join(labels)}"
        noted = " noted" if any(each.note for each in cards) else ""
        return (
            f'<figure class="rule-cards{noted}"><figcaption>{escape(self.words(caption))}</figcaption>'
            f"<ol>{''.join(map(self._item, cards))}</ol></figure>"
        )

    def _item(self, shown: Shown) -> str:
        wins = ' class="wins"' if shown.wins else ""
        note = f'<span class="rule-note">{escape(shown.note)}</span>' if shown.note else ""
        name = escape(self.words(shown.card.name_message))
        return (
            f'<li{wins}><span role="img" data-card="{shown.card.text}" aria-label="{name}"></span>{note}</li>'
        )

    def table(self, head: Sequence[Text], rows: Iterable[Sequence[Text]]) -> str:
        lines = [head, ["---"] * len(head), *rows]
        return "\n".join(
            "| " + " | ".join(self.words(cell).replace("|", r"\|") for cell in line) + " |" for line in lines
        )
