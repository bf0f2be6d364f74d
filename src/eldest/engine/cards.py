"""Cards and packs. Inside the engine a card is its code, a small number; `Card` is its public face."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from eldest.engine.errors import EldestError, quote, suggest
from eldest.messages import Message

_FILLERS = frozenset({"of", "the", "de", "di", "il", "la", "el"})
_LONGEST_NAME = 4  # In words: "the King of cups".

# A hyphen before a number is a minus sign, and stays: "bid -1" is no bid of 1.
WORD = re.compile(r"""(?:(?<!\w)-(?=\d))?[^\s,;:.!/|+_()\[\]'"`´‘’“”„«»·•…，、\u2010-\u2015-]+""")
BETWEEN_ITEMS = re.compile(r"[,;|/\n，、]")
_SUIT_SIGN = re.compile("([♠♤♥♡❤♦♢♣♧])")


@lru_cache(maxsize=1024)
def _fold_letter(letter: str) -> str:
    parts = unicodedata.normalize("NFKD", letter).casefold()
    return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))


def fold(text: str) -> str:
    """Text without case, accents or the invisible marks that phones add."""
    # Letter by letter, since normalising a long run of accents takes quadratic time.
    return text.lower() if text.isascii() else "".join(map(_fold_letter, text))


def words_of(text: str) -> list[str]:
    """The folded words of a text. Commas and the like only separate."""
    return WORD.findall(fold(text))


def _squeeze(words: Iterable[str]) -> str:
    """Words as one, so that spacing does not matter. But two numbers stay two: `1 2` is not the Twelve."""
    joined = ""
    for word in words:
        if word not in _FILLERS:
            joined += f" {word}" if joined[-1:].isdigit() and word[:1].isdigit() else word
    return joined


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
    aliases: tuple[str, ...] = ()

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
        return isinstance(other, Card | str) and self.text == str(other)

    def __hash__(self) -> int:
        return hash(self.text)


@dataclass(frozen=True)
class Suit:
    letter: str
    message: Message
    aliases: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return str(self.message)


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

    def rank_message(self, rank: str) -> Message:
        """`King`, with the forms `plural`, `index` and `short`."""
        return next(
            named
            for card in self.cards
            if card.rank == rank and isinstance(named := card.name_message.arguments["rank"], Message)
        )

    def suit_message(self, letter: str) -> Message:
        """`hearts`, or `trumps` for a tarot's `T`."""
        return next((suit.message for suit in self.suits if suit.letter == letter), Message("card-trumps"))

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
        # "Kings" is a rank, and not the King of spades.
        plural = len(words) == 1 and words[0] in self._plurals
        return None if plural else self._spellings.get(_squeeze(words))

    @cached_property
    def _plurals(self) -> set[str]:
        return {f"{fold(name)}s" for names in self.rank_names.values() for name in names if len(name) > 2}

    def find_suit(self, words: Sequence[str]) -> str | None:
        word = _squeeze(words)
        return next((s.letter for s in self.suits if word in map(fold, (s.letter, s.name, *s.aliases))), None)

    def find_rank(self, words: Sequence[str]) -> str | None:
        word = _squeeze(words)
        for rank, names in self.rank_names.items():
            if any(word in (name, name + "s", name + "es") for name in map(fold, (rank, *names))):
                return rank
        return None

    def read(self, text: str) -> list[int]:
        """The cards in a text, however they are written: `10h, ♥9 the Queen of clubs`, or `♠ AKQ ♥ 10 9`."""
        try:
            return [self._in_play[word] for word in text.split()]
        except KeyError:
            folded = fold(text)
        try:
            return [code for item in BETWEEN_ITEMS.split(folded) for code in self._named(WORD.findall(item))]
        except EldestError:
            if cards := self._by_suit(folded):
                return cards
            raise

    @cached_property
    def _in_play(self) -> dict[str, int]:
        return {self.cards[code].text: code for code in self.distinct}

    def _named(self, words: list[str]) -> list[int]:
        found, at = [], 0
        while at < len(words):
            for length in range(min(_LONGEST_NAME, len(words) - at), 0, -1):
                if (code := self.find(words[at : at + length])) is not None:
                    found.append(code)
                    break
            else:
                found += self._run_together(words[at], words[at + 1 : at + _LONGEST_NAME])
            at += length
        return found

    def _run_together(self, word: str, following: list[str]) -> list[int]:
        """`A♠K♠10♥` or `askh`, and nothing at all for the `and` in a list."""
        parts = re.findall(r"1[0-2].|..", word)
        codes = [code for part in parts if (code := self._spellings.get(part)) is not None]
        if word in ("and", "&") or (len(codes) == len(parts) > 1 and "".join(parts) == word):
            return codes
        # "Lord of hearts" is better quoted whole.
        whole = following[:1] == ["of"] and len(following) > 1
        raise EldestError(self.no_such_card(" ".join([word, *following[:2]]) if whole else word))

    def _by_suit(self, text: str) -> list[int]:
        """A hand as a newspaper prints it, each suit's sign before its ranks. Nothing if it is not one."""
        before, *parts = _SUIT_SIGN.split(text)
        found = []
        for sign, ranks in zip(parts[::2], parts[1::2], strict=True):
            for rank in re.findall("10|.", "".join(WORD.findall(ranks))):
                if (code := self._spellings.get(rank + sign)) is None:
                    return []
                found.append(code)
        return [] if WORD.search(before) else found

    def no_such_card(self, word: str) -> str:
        cards = [self.cards[code] for code in self.distinct]
        examples = " ".join(card.text for card in cards[:: len(cards) // 3 + 1])
        lacked = [card for card in self.cards if word in (fold(card.text), fold(card.label))]
        if lacked:
            return f"{lacked[0].label} is not in this game's pack, which has {len(self.deck)} cards."
        if "?" in word or "\ufffd" in word:
            hint = (
                f" Its suit sign may have been lost: save the file as UTF-8, or use letters, like {examples}."
            )
        else:
            names = [
                name for card in cards for name in (card.text, card.name, *card.aliases) if len(name) > 3
            ]
            hint = suggest(word, names if len(word) > 3 else ()) or f" Cards are written like {examples}."
        return f"{quote(word.upper() if len(word) <= 3 else word)} is not a card in this pack.{hint}"
