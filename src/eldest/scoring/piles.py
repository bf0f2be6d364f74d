"""Real cards, as people list them."""

from collections import Counter
from collections.abc import Iterable

from eldest.engine.cards import Pack
from eldest.engine.errors import EldestError
from eldest.messages import Message

LONGEST_TEXT = 4000


def check_length(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise EldestError(Message("count-too-long", most=LONGEST_TEXT))


def read_cards(pack: Pack, text: str) -> list[int]:
    """The cards in a text, of which there may be no more copies than the pack has."""
    check_length(text)
    cards = pack.read(text)
    check_copies(pack, cards)
    return cards


def check_copies(pack: Pack, cards: Iterable[int]) -> None:
    for card, copies in Counter(cards).items():
        if copies > (most := pack.deck.count(card)):
            raise EldestError(
                Message("count-too-many-copies", card=pack.cards[card].message, count=copies, most=most)
            )


def rest_of(pack: Pack, cards: Iterable[int]) -> list[int]:
    return list((Counter(pack.deck) - Counter(cards)).elements())
