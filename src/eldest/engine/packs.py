"""The packs. What their cards are called is in each language's `card.ftl`."""

from collections.abc import Iterable, Mapping, Sequence

from eldest.engine.cards import Card, Pack, Suit
from eldest.messages import Message

_RANKS = {
    "A": Message("card-ace"),
    "2": Message("card-two"),
    "3": Message("card-three"),
    "4": Message("card-four"),
    "5": Message("card-five"),
    "6": Message("card-six"),
    "7": Message("card-seven"),
    "8": Message("card-eight"),
    "9": Message("card-nine"),
    "T": Message("card-ten"),
    "J": Message("card-jack"),
    "Q": Message("card-queen"),
    "K": Message("card-king"),
}
_SPANISH_RANKS = {rank: _RANKS[rank] for rank in "234568"} | {
    "7": Message("card-spanish-seven"),
    "9": Message("card-spanish-nine"),
    "A": Message("card-spanish-ace"),
    "J": Message("card-spanish-jack"),
    "N": Message("card-spanish-knight"),
    "K": Message("card-spanish-king"),
}
_TAROT_RANKS = _RANKS | {
    "J": Message("card-tarot-jack"),
    "N": Message("card-tarot-knight"),
    "Q": Message("card-tarot-queen"),
    "K": Message("card-tarot-king"),
}

_FRENCH_SUITS = (
    Suit("S", Message("card-spades")),
    Suit("H", Message("card-hearts")),
    Suit("D", Message("card-diamonds")),
    Suit("C", Message("card-clubs")),
)
_LATIN_SUITS = (
    Suit("S", Message("card-swords")),
    Suit("B", Message("card-batons")),
    Suit("C", Message("card-cups")),
    Suit("D", Message("card-coins")),
)

_PIEDMONTESE_TRUMPS = {
    1: "card-bagatto",
    2: "card-popess",
    3: "card-empress",
    4: "card-emperor",
    5: "card-pope",
    6: "card-lovers",
    7: "card-chariot",
    8: "card-justice",
    9: "card-hermit",
    10: "card-wheel",
    11: "card-strength",
    12: "card-hanged-man",
    13: "card-death",
    14: "card-temperance",
    15: "card-devil",
    16: "card-tower",
    17: "card-star",
    18: "card-moon",
    19: "card-sun",
    20: "card-angel",
    21: "card-world",
}
_BOLOGNESE_TRUMPS = {
    5: "card-love",
    6: "card-chariot",
    7: "card-temperance",
    8: "card-justice",
    9: "card-strength",
    10: "card-wheel",
    11: "card-old-man",
    12: "card-traitor",
    13: "card-death",
    14: "card-devil",
    15: "card-thunderbolt",
    16: "card-star",
}

_Face = tuple[str, str, str, Message, Message]
"""A `Card` but for its code."""


def _suited(
    suits: Sequence[Suit], order: str, ranks: Mapping[str, Message], label: str = "card-name"
) -> Iterable[_Face]:
    for suit in suits:
        for rank in order:
            parts = {"rank": ranks[rank], "suit": suit.message}
            yield (
                rank + suit.letter,
                rank,
                suit.letter,
                Message(label, **parts),
                Message("card-name", **parts),
            )


def _named(text: str, suit: str, name: str) -> _Face:
    return text, "", suit, Message(name), Message(name)


def _numbered(trumps: Mapping[int, str]) -> Iterable[_Face]:
    for number, name in trumps.items():
        label = Message("card-trump", name=Message(name), number=number)
        yield f"T{number}", "", "T", label, label


def _pack(
    art: str, suits: tuple[Suit, ...], ranks: Mapping[str, Message], faces: Iterable[_Face], shared: int = 62
) -> Pack:
    cards = tuple(Card(code, *face) for code, face in enumerate(faces))
    return Pack(art, suits, ranks, cards, tuple(range(len(cards))), shared)


FRENCH_WITH_JOKER = _pack(
    "french",
    _FRENCH_SUITS,
    _RANKS,
    [*_suited(_FRENCH_SUITS, "23456789TJQKA", _RANKS, "card-signed"), _named("Joker", "", "card-joker")],
)
FRENCH = FRENCH_WITH_JOKER.without("Joker")
FRENCH_32 = FRENCH.without(" ".join(rank + suit for rank in "23456" for suit in "SHDC"))

SPANISH = _pack(
    "spanish",
    _LATIN_SUITS,
    _SPANISH_RANKS,
    _suited(_LATIN_SUITS, "2345678JNKA9", _SPANISH_RANKS, "card-short"),
)

PIEDMONTESE = _pack(
    "piedmontese",
    _LATIN_SUITS,
    _TAROT_RANKS,
    [
        *_suited(_LATIN_SUITS, "A23456789TJNQK", _TAROT_RANKS),
        _named("Fool", "", "card-fool"),
        *_numbered(_PIEDMONTESE_TRUMPS),
    ],
    shared=57,
)

_ONE_MOOR = _pack(
    "bolognese",
    _LATIN_SUITS,
    _TAROT_RANKS,
    [
        *_suited(_LATIN_SUITS, "A6789TJNQK", _TAROT_RANKS),
        _named("Matto", "", "card-matto"),
        _named("Begato", "T", "card-begato"),
        *_numbered(_BOLOGNESE_TRUMPS),
        _named("Moon", "T", "card-moon"),
        _named("Sun", "T", "card-sun"),
        _named("World", "T", "card-world"),
        _named("Angel", "T", "card-angel"),
        _named("Moor", "T", "card-moor"),
    ],
    shared=58,
)
BOLOGNESE = _ONE_MOOR.with_deck([*_ONE_MOOR.deck, *_ONE_MOOR.codes("Moor Moor Moor")])
