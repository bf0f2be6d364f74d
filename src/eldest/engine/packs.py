"""The packs, with every name by which their cards are known."""

from collections.abc import Mapping, Sequence

from eldest.engine.cards import Card, Pack, Suit
from eldest.messages import Message

_RANKS = {
    "A": ("Ace", "1"),
    "2": ("Two", "deuce"),
    "3": ("Three",),
    "4": ("Four",),
    "5": ("Five",),
    "6": ("Six",),
    "7": ("Seven",),
    "8": ("Eight",),
    "9": ("Nine",),
    "T": ("Ten", "10"),
    "J": ("Jack", "knave"),
    "Q": ("Queen",),
    "K": ("King",),
}
_KNIGHT = ("Knight", "cavalier", "horse", "kn")
_SPANISH_RANKS = {rank: _RANKS[rank] for rank in "2345678"} | {
    "A": ("Ace", "1", "as"),
    "9": ("Nine", "manilla"),
    "J": ("Jack", "10", "sota"),
    "N": (*_KNIGHT, "11", "cavall", "caballo"),
    "K": ("King", "12", "rei", "rey"),
}
_TAROT_RANKS = _RANKS | {
    "A": ("Ace", "1", "asso"),
    "J": ("Jack", "knave", "page", "fante"),
    "N": (*_KNIGHT, "cavallo"),
    "Q": ("Queen", "regina", "donna"),
    "K": ("King", "re"),
}

_FRENCH_SUITS = (
    Suit("S", Message("card-spades"), ("♠", "♤", "spade")),
    Suit("H", Message("card-hearts"), ("♥", "♡", "❤", "heart")),
    Suit("D", Message("card-diamonds"), ("♦", "♢", "diamond")),
    Suit("C", Message("card-clubs"), ("♣", "♧", "club")),
)
_LATIN_SUITS = (
    Suit("S", Message("card-swords"), ("sword", "espases", "espadas", "spade")),
    Suit("B", Message("card-batons"), ("baton", "bastos", "bastoni")),
    Suit("C", Message("card-cups"), ("cup", "copes", "copas", "coppe")),
    Suit("D", Message("card-coins"), ("coin", "oros", "denari")),
)

# Each trump's English name, then its Italian ones, from the lowest up.
_PIEDMONTESE_TRUMPS = (
    "Bagatto,Magician Popess,Papessa Empress,Imperatrice Emperor,Imperatore Pope,Papa Lovers,Amanti "
    "Chariot,Carro Justice,Giustizia Hermit,Eremita Wheel,Ruota Strength,Forza Hanged_Man,Appeso Death,Morte "
    "Temperance,Temperanza Devil,Diavolo Tower,Torre Star,Stelle,Stella Moon,Luna Sun,Sole Angel,Angelo "
    "World,Mondo"
)
_BOLOGNESE_TRUMPS = (
    "Love,Amore Chariot,Carro Temperance,Temperanza Justice,Giustitia,Giustizia Strength,Forza Wheel,Ruota "
    "Old_Man,Vecchio Traitor,Traditore Death,Morte Devil,Diavolo Thunderbolt,Saetta Star,Stella"
)

_FRENCH_NAMES = {
    "A": "card-ace",
    "2": "card-two",
    "3": "card-three",
    "4": "card-four",
    "5": "card-five",
    "6": "card-six",
    "7": "card-seven",
    "8": "card-eight",
    "9": "card-nine",
    "T": "card-ten",
    "J": "card-jack",
    "Q": "card-queen",
    "K": "card-king",
}
_SPANISH_NAMES = _FRENCH_NAMES | {
    "A": "card-spanish-ace",
    "J": "card-spanish-jack",
    "N": "card-spanish-knight",
    "K": "card-spanish-king",
}
_TAROT_NAMES = _FRENCH_NAMES | {
    "J": "card-tarot-jack",
    "N": "card-tarot-knight",
    "Q": "card-tarot-queen",
    "K": "card-tarot-king",
}

_Face = tuple[str, str, str, Message, Message, tuple[str, ...]]


def _suited(
    suits: Sequence[Suit], ranks: str, names: Mapping[str, str], label: str = "card-name"
) -> list[_Face]:
    faces: list[_Face] = []
    for suit in suits:
        for rank in ranks:
            parts = {"rank": Message(names[rank]), "suit": suit.message}
            faces.append(
                (
                    rank + suit.letter,
                    rank,
                    suit.letter,
                    Message(label, **parts),
                    Message("card-name", **parts),
                    (),
                )
            )
    return faces


def _named(text: str, suit: str, *aliases: str) -> _Face:
    name = Message(f"card-{text.lower()}")
    return (text, "", suit, name, name, aliases)


def _numbered(trumps: str, lowest: int) -> list[_Face]:
    faces: list[_Face] = []
    for number, entry in enumerate(trumps.split(), lowest):
        names = entry.replace("_", " ").split(",")
        label = Message(
            "card-trump", name=Message(f"card-{names[0].lower().replace(' ', '-')}"), number=number
        )
        faces.append((f"T{number}", "", "T", label, label, (*names, f"trump {number}", str(number))))
    return faces


def _pack(
    art: str,
    suits: tuple[Suit, ...],
    ranks: Mapping[str, tuple[str, ...]],
    faces: list[_Face],
    shared: int = 62,
) -> Pack:
    cards = tuple(Card(code, *face) for code, face in enumerate(faces))
    return Pack(art, suits, ranks, cards, tuple(range(len(cards))), shared)


FRENCH_WITH_JOKER = _pack(
    "french",
    _FRENCH_SUITS,
    _RANKS,
    [*_suited(_FRENCH_SUITS, "23456789TJQKA", _FRENCH_NAMES, "card-signed"), _named("Joker", "", "Snoozer")],
)
FRENCH = FRENCH_WITH_JOKER.without("Joker")
FRENCH_32 = FRENCH.without(" ".join(rank + suit for rank in "23456" for suit in "SHDC"))

SPANISH = _pack(
    "spanish",
    _LATIN_SUITS,
    _SPANISH_RANKS,
    _suited(_LATIN_SUITS, "2345678JNKA9", _SPANISH_NAMES, "card-short"),
)

PIEDMONTESE = _pack(
    "piedmontese",
    _LATIN_SUITS,
    _TAROT_RANKS,
    [
        *_suited(_LATIN_SUITS, "A23456789TJNQK", _TAROT_NAMES),
        _named("Fool", "", "Matto", "Excuse"),
        *_numbered(_PIEDMONTESE_TRUMPS, 1),
    ],
    shared=57,
)

_ONE_MOOR = _pack(
    "bolognese",
    _LATIN_SUITS,
    _TAROT_RANKS,
    [
        *_suited(_LATIN_SUITS, "A6789TJNQK", _TAROT_NAMES),
        _named("Matto", "", "Fool"),
        _named("Begato", "T", "Bagattino", "Bagatto", "Magician"),
        *_numbered(_BOLOGNESE_TRUMPS, 5),
        _named("Moon", "T", "Luna"),
        _named("Sun", "T", "Sole"),
        _named("World", "T", "Mondo"),
        _named("Angel", "T", "Angelo"),
        _named("Moor", "T", "Moro", "Mori", "Moretto"),
    ],
    shared=58,
)
BOLOGNESE = _ONE_MOOR.with_deck([*_ONE_MOOR.deck, *_ONE_MOOR.codes("Moor Moor Moor")])
