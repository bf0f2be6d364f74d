"""Cards and packs. Inside the engine a card is its code, a small number; `Card` is its public face."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from eldest.engine.typed.cards import CardReader
from eldest.engine.typed.words import BETWEEN_ITEMS, WORD, fold, words_of
from eldest.messages import Message

__all__ = ["BETWEEN_ITEMS", "WORD", "Card", "Pack", "Suit", "fold", "words_of"]


@dataclass(frozen=True, eq=False, repr=False)
class Card:
    """A card. `str(card)` is its canonical text, and it compares equal to that text."""

    code: int
    text: str
    rank: str
    """`A`, `2` … `K`; empty for a tarot trump, a Fool or a Joker."""
    suit: str
    """The printed suit's letter; `T` for a tarot trump, and empty for a Fool or a Joker."""
    message: Message
    """As a sentence has it: `10♥`, `Knight of cups`."""
    name_message: Message
    """In full, for reading aloud: `Ten of hearts`."""

    @property
    def label(self) -> str:
        return str(self.message)

    @property
    def name(self) -> str:
        return str(self.name_message)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Card({self.text!r})"

    def __eq__(self, other: object) -> bool:
        # A move knows whether it is the playing of this card.
        return self.text == str(other) if isinstance(other, Card | str) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.text)


@dataclass(frozen=True)
class Suit:
    letter: str
    message: Message

    @property
    def name(self) -> str:
        return str(self.message)


@dataclass(frozen=True, eq=False)
class Pack:
    """The cards that a game is played with."""

    art: str
    """Which pictures the cards have: french, spanish, piedmontese or bolognese."""
    suits: tuple[Suit, ...]
    ranks: Mapping[str, Message]
    """Each rank's letter, with its name."""
    cards: tuple[Card, ...]
    """By code. Packs cut from a larger one keep its codes, so `deck` may leave some of these out."""
    deck: tuple[int, ...]
    """The codes of the cards in play, in order, each as often as the pack has it."""
    shared: int = 62
    """In a set of cards, every code from this one up has the same bit. See `Tricks`."""

    def rank_message(self, rank: str) -> Message:
        """`King`, with the forms `plural`, `index` and `short`."""
        return self.ranks[rank]

    def suit_message(self, letter: str) -> Message:
        """`hearts`, or `trumps` for a tarot's `T`."""
        return next((suit.message for suit in self.suits if suit.letter == letter), Message("card-trumps"))

    def without(self, texts: str) -> "Pack":
        gone = self.codes(texts)
        return self.with_deck(code for code in self.deck if code not in gone)

    def with_deck(self, deck: Iterable[int]) -> "Pack":
        return replace(self, deck=tuple(sorted(deck)))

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
    def reader(self) -> CardReader:
        return CardReader(self)

    def read(self, text: str) -> list[int]:
        """The cards in a text, however they are written: `10h, ♥9 dame de trèfle`, or `♠ AKQ ♥ 10 9`."""
        return self.reader.read(text)

    def find_suit(self, words: Sequence[str]) -> str | None:
        """The letter of the suit that these folded words name, if any."""
        return self.reader.suit(words)
