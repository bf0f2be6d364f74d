"""Cards and packs. Inside the engine a card is its code, a small number; `Card` is its public face."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from eldest.engine.errors import EldestError, quote, suggest

_FILLERS = frozenset({"of", "the", "de", "di", "il", "la", "el"})
_LONGEST_NAME = 4  # In words: "the King of cups".


def fold(text: str) -> str:
    """Text without case, accents or the invisible marks that phones add."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))


def words_of(text: str) -> list[str]:
    """The folded words of a text. Commas and the like only separate."""
    return re.findall(r"[^\s,;.'\"‘’“”]+", fold(text))


def _squeeze(words: Iterable[str]) -> str:
    return "".join(word for word in words if word not in _FILLERS)


@dataclass(frozen=True, eq=False, repr=False)
class Card:
    """A card. `str(card)` is its canonical text, and it compares equal to that text."""

    code: int
    text: str
    rank: str
    """`A`, `2` … `K`; empty for a tarot trump, a Fool or a Joker."""
    suit: str
    """The printed suit's letter; `T` for a tarot trump, and empty for a Fool or a Joker."""
    label: str
    """As a sentence has it: `10♥`, `Knight of cups`."""
    name: str
    """In full, for reading aloud: `Ten of hearts`."""
    aliases: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Card({self.text!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card | str) and self.text == str(other)

    def __hash__(self) -> int:
        return hash(self.text)


@dataclass(frozen=True)
class Suit:
    letter: str
    name: str
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Pack:
    """The cards that a game is played with."""

    art: str
    """Which pictures the cards have: french, spanish, piedmontese or bolognese."""
    suits: tuple[Suit, ...]
    rank_names: Mapping[str, tuple[str, ...]]
    """Each rank's letter, with its name and the other ways to write it."""
    cards: tuple[Card, ...]
    """By code. Packs cut from a larger one keep its codes, so `deck` may leave some of these out."""
    deck: tuple[int, ...]
    """The codes of the cards in play, in order, each as often as the pack has it."""
    shared: int = 62
    """In a set of cards, every code from this one up has the same bit. See `Tricks`."""

    def without(self, texts: str) -> "Pack":
        gone = self.codes(texts)
        return self.with_deck(code for code in self.deck if code not in gone)

    def with_deck(self, deck: Iterable[int]) -> "Pack":
        return Pack(self.art, self.suits, self.rank_names, self.cards, tuple(sorted(deck)), self.shared)

    @cached_property
    def distinct(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(self.deck))

    @cached_property
    def _codes(self) -> dict[str, int]:
        return {card.text: card.code for card in self.cards}

    def code(self, text: str) -> int:
        """The code for a card's canonical text."""
        return self._codes[text]

    def codes(self, texts: str) -> list[int]:
        return [self._codes[text] for text in texts.split()]

    def texts(self, codes: Iterable[int]) -> list[str]:
        return [self.cards[code].text for code in codes]

    def bits(self, codes: Iterable[int]) -> int:
        """Cards as a set in one word."""
        return sum({1 << min(code, self.shared) for code in codes})

    def mask(self, texts: str) -> int:
        return self.bits(self.codes(texts))

    def of_rank(self, ranks: str) -> int:
        """The set of the cards with any of these ranks."""
        return self.bits(code for code in self.distinct if self.cards[code].rank in set(ranks))

    def spread(self, bits: int) -> int:
        """A set with a bit of its own for every card, however high its code."""
        return bits | ((1 << len(self.cards)) - (1 << self.shared)) if bits >> self.shared else bits

    @cached_property
    def _spellings(self) -> dict[str, int]:
        spellings: dict[str, int] = {}
        suits = {suit.letter: suit for suit in self.suits}
        for card in (self.cards[code] for code in self.distinct):
            names = [card.text, card.label, card.name, *card.aliases]
            spellings.update((_squeeze(words_of(name)), card.code) for name in names)
            if card.rank:
                suit = suits[card.suit]
                for rank in map(fold, (card.rank, *self.rank_names[card.rank])):
                    for sign in map(fold, (suit.letter, suit.name, *suit.aliases)):
                        spellings[rank + sign] = card.code
                        spellings.setdefault(sign + rank, card.code)
        return spellings

    def find(self, words: Sequence[str]) -> int | None:
        """The card that these folded words name, if any."""
        return self._spellings.get(_squeeze(words))

    def find_suit(self, words: Sequence[str]) -> str | None:
        word = _squeeze(words)
        return next((s.letter for s in self.suits if word in map(fold, (s.letter, s.name, *s.aliases))), None)

    def find_rank(self, words: Sequence[str]) -> str | None:
        word = _squeeze(words)
        for rank, names in self.rank_names.items():
            if any(word in (name, name + "s") for name in map(fold, (rank, *names))):
                return rank
        return None

    def read(self, text: str) -> list[int]:
        """The cards in a text, however they are written: `10h, ♥9 the Queen of clubs`."""
        words, found, at = words_of(text), [], 0
        while at < len(words):
            for length in range(min(_LONGEST_NAME, len(words) - at), 0, -1):
                if (code := self.find(words[at : at + length])) is not None:
                    found.append(code)
                    at += length
                    break
            else:
                raise EldestError(self.no_such_card(words[at]))
        return found

    def no_such_card(self, word: str) -> str:
        cards = [self.cards[code] for code in self.distinct]
        hint = suggest(word, (card.text for card in cards if len(card.text) > 3))
        examples = " ".join(card.text for card in cards[:: len(cards) // 3 + 1])
        return f"{quote(word)} is not a card in this pack.{hint or f' Cards are written like {examples}.'}"
