"""Cards and moves in colour. Each is shown in a form that can be typed back."""

import re
from collections.abc import Iterable

from rich.text import Text

from eldest.cli.language import spoken, words
from eldest.engine.cards import Card, Pack
from eldest.engine.game import Setup
from eldest.engine.typed.moves import own_words
from eldest.messages import ENGLISH, Argument, Listing, Message

# Black suits keep the terminal's own colour, which shows on a light ground and on a dark one.
_FRENCH = {"H": "bold red", "D": "bold red", "S": "bold", "C": "bold"}
_LATIN = {"S": "bold blue", "B": "bold green", "C": "bold red", "D": "bold yellow"}
# A control character cannot come from a user, whose text has been made safe.
_PLACE = re.compile("\x01([0-9]+)\x01")


def suit_style(pack: Pack, suit: str) -> str:
    return (_FRENCH if pack.art == "french" else _LATIN).get(suit, "bold magenta")


def short_name(pack: Pack, card: Card) -> str:
    """`10♥`; in a Latin pack `KC` or `10D`, with a Spanish card's number for its rank; `Star(16)`."""
    if pack.art == "french" or not card.rank:
        return words(card.message).replace(" (", "(").replace(" ", "-")
    if pack.art != "spanish":
        return pack.rank_message(card.rank).attributes(spoken())["index"] + card.suit
    letter = pack.suit_message(card.suit).attributes(spoken()).get("letter", card.suit)
    return pack.rank_message(card.rank).attributes()["index"] + letter


def show_card(pack: Pack, text: str, dim: bool = False) -> Text:
    card = pack.cards[pack.code(text)]
    style = suit_style(pack, card.suit)
    return Text.assemble((short_name(pack, card), style.replace("bold", "dim") if dim else style))


def show_cards(pack: Pack, texts: Iterable[str]) -> Text:
    return Text(" ").join(show_card(pack, text) for text in texts)


def show_suit(pack: Pack, letter: str) -> Text:
    suit = pack.suit_message(letter)
    sign = f"{suit.attributes()['sign']} " if pack.art == "french" else ""
    return Text.assemble((sign + words(suit), suit_style(pack, letter)))


def typed_as(setup: Setup, canonical: str) -> str:
    """A move's word in the player's language."""
    return own_words(canonical, spoken(), setup.game.home.name if setup.game.home else "")


def show_move(setup: Setup, text: str, verb: str = "") -> Text:
    """A move, or what follows its `verb`, with its cards in colour."""
    pack, whole = setup.pack, f"{verb} {text}".strip()
    if text and " " in whole and (own := typed_as(setup, whole)) != whole:
        return Text(own)
    cards, shown, before = {card.text for card in pack.cards}, [], verb
    for word in text.split():
        if word in cards:
            shown.append(show_card(pack, word))
        elif spoken() == ENGLISH:
            shown.append(Text(word))
        elif before in ("trump", "suit"):
            shown.append(Text(words(pack.suit_message(word))))
        elif before == "rank":
            name = words(pack.rank_message(word))
            # Typed back, an Ace's name "as" would be the card AS.
            shown.append(Text(word if name.upper() in cards else name))
        elif word not in ("card", "suit", "rank"):
            shown.append(Text(typed_as(setup, word)))
        before = word
    return Text(" ").join(shown)


def styled(pack: Pack, message: Message | Listing | str, style: str = "", **parts: Text) -> Text:
    """A message in words. `parts` are more arguments, in colours of their own, and any list of cards is too."""
    cards, places = {card.message: card.text for card in pack.cards}, list[Text]()

    def place(part: Text) -> str:
        places.append(part)
        return f"\x01{len(places) - 1}\x01"

    def marked(value: Argument, listed: bool = False) -> Argument:
        if isinstance(value, Listing):
            return Listing((marked(item, True) for item in value.items), value.joint)
        if isinstance(value, Message) and listed and value in cards:
            return place(show_card(pack, cards[value]))
        if isinstance(value, Message):
            return Message(value.id, **{name: marked(each) for name, each in value.arguments.items()})
        return value

    if isinstance(message, Message):
        message = Message(
            message.id, **message.arguments, **{name: place(part) for name, part in parts.items()}
        )
    whole = marked(message)
    assert isinstance(whole, Message | Listing | str)
    pieces = _PLACE.split(words(whole))
    return Text.assemble(
        *(places[int(piece)] if at % 2 else (piece, style) for at, piece in enumerate(pieces))
    )
