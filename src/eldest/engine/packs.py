"""The packs, with every name by which their cards are known."""

from collections.abc import Mapping, Sequence

from eldest.engine.cards import Card, Pack, Suit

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
    Suit("S", "spades", ("♠", "♤", "spade")),
    Suit("H", "hearts", ("♥", "♡", "❤", "heart")),
    Suit("D", "diamonds", ("♦", "♢", "diamond")),
    Suit("C", "clubs", ("♣", "♧", "club")),
)
_LATIN_SUITS = (
    Suit("S", "swords", ("sword", "espases", "espadas", "spade")),
    Suit("B", "batons", ("baton", "bastos", "bastoni")),
    Suit("C", "cups", ("cup", "copes", "copas", "coppe")),
    Suit("D", "coins", ("coin", "oros", "denari")),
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

_Face = tuple[str, str, str, str, str, tuple[str, ...]]


def _suited(
    suits: Sequence[Suit], ranks: str, names: Mapping[str, tuple[str, ...]], label: str = "{name} of {suit}"
) -> list[_Face]:
    faces: list[_Face] = []
    for suit in suits:
        for rank in ranks:
            name = names[rank][0]
            number = next((alias for alias in names[rank] if alias.isdigit()), rank)
            index = "10" if rank == "T" else rank
            short = label.format(name=name, number=number, index=index, suit=suit.name, sign=suit.aliases[0])
            faces.append((rank + suit.letter, rank, suit.letter, short, f"{name} of {suit.name}", ()))
    return faces


def _named(text: str, suit: str, *aliases: str) -> _Face:
    return (text, "", suit, text, text, aliases)


def _numbered(trumps: str, lowest: int) -> list[_Face]:
    faces: list[_Face] = []
    for number, entry in enumerate(trumps.split(), lowest):
        names = entry.replace("_", " ").split(",")
        label = f"{names[0]} ({number})"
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
    [*_suited(_FRENCH_SUITS, "23456789TJQKA", _RANKS, "{index}{sign}"), _named("Joker", "", "Snoozer")],
)
FRENCH = FRENCH_WITH_JOKER.without("Joker")
FRENCH_32 = FRENCH.without(" ".join(rank + suit for rank in "23456" for suit in "SHDC"))

SPANISH = _pack(
    "spanish",
    _LATIN_SUITS,
    _SPANISH_RANKS,
    _suited(_LATIN_SUITS, "2345678JNKA9", _SPANISH_RANKS, "{number} of {suit}"),
)

PIEDMONTESE = _pack(
    "piedmontese",
    _LATIN_SUITS,
    _TAROT_RANKS,
    [
        *_suited(_LATIN_SUITS, "A23456789TJNQK", _TAROT_RANKS),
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
        *_suited(_LATIN_SUITS, "A6789TJNQK", _TAROT_RANKS),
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
