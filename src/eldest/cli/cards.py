"""Cards in colour. Each is shown in a form that can be typed back."""

from collections.abc import Iterable

from rich.text import Text

from eldest.engine.cards import Card, Pack

# Black suits keep the terminal's own colour, which shows on a light ground and on a dark one.
_FRENCH = {"H": "bold red", "D": "bold red", "S": "bold", "C": "bold"}
_LATIN = {"S": "bold blue", "B": "bold green", "C": "bold red", "D": "bold yellow"}


def suit_style(pack: Pack, suit: str) -> str:
    return (_FRENCH if pack.art == "french" else _LATIN).get(suit, "bold magenta")


def short_name(pack: Pack, card: Card) -> str:
    """`10♥`; in a Latin pack `KC` or `10D`, with a Spanish card's number for its rank; `Star(16)`."""
    if pack.art == "french" or not card.rank:
        return card.label.replace(" (", "(").replace(" ", "-")
    rank = card.label.split()[0] if pack.art == "spanish" else card.rank.replace("T", "10")
    return rank + card.suit


def show_card(pack: Pack, text: str, dim: bool = False) -> Text:
    card = pack.cards[pack.code(text)]
    style = suit_style(pack, card.suit)
    return Text.assemble((short_name(pack, card), style.replace("bold", "dim") if dim else style))


def show_cards(pack: Pack, texts: Iterable[str]) -> Text:
    return Text(" ").join(show_card(pack, text) for text in texts)


def show_suit(pack: Pack, letter: str) -> Text:
    suit = next(suit for suit in pack.suits if suit.letter == letter)
    sign = f"{suit.message.attributes()['sign']} " if pack.art == "french" else ""
    return Text.assemble((sign + suit.name, suit_style(pack, letter)))
