"""What a pack's ranks, suits and cards are called in some languages."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from eldest.engine.typed.words import ONLY_ENGLISH, Languages, fold, phrases, squeezed
from eldest.messages import Message

if TYPE_CHECKING:
    from eldest.engine.cards import Card, Pack

_LONGEST_NAME = 60  # In letters.
_UNITS = ("", "i", "ii", "iii", "iv iiii", "v", "vi", "vii", "viii", "ix viiii")
# Unicode has a row of sixteen for each suit, and matches the Latin suits to the French ones in this order.
_FIRST_PICTURE = 0x1F0A0
_PICTURED_RANKS = " A23456789TJNQK"
_PICTURED_SUITS = {"french": "SHDC"}
_PICTURED_FOOL = 0x1F0E0
_PICTURED_OTHERS = {"Joker": "🂿🃏🃟", "Fool": chr(_PICTURED_FOOL), "Matto": chr(_PICTURED_FOOL)}


class Reading(NamedTuple):
    text: str
    """A card's canonical text."""
    suit_at: Literal["start", "end", ""] = ""
    """Where its suit was spelt out, so that the ranks beside it can share it."""


def _romans(number: int) -> list[str]:
    """Old packs print IIII as well as IV."""
    return ["x" * (number // 10) + units for units in _UNITS[number % 10].split(" ")]


class Lexicon:
    def __init__(self, pack: "Pack", languages: Languages) -> None:
        self.languages = languages
        self.ranks: dict[str, set[str]] = defaultdict(set)
        self.plurals: dict[str, set[str]] = defaultdict(set)
        self.suits: dict[str, set[str]] = defaultdict(set)
        self._french = pack.art == "french"
        self._texts = {card.text for card in pack.cards}
        self._names: dict[str, set[str]] = defaultdict(set)
        # These count only as one word, or `X I` would be `XI`, and `re e fante` would start with a King of swords.
        self._single_words: dict[str, set[str]] = defaultdict(set)
        self._remembered = lru_cache(maxsize=2048)(self._look_up)
        for rank, name in pack.ranks.items():
            self._add_rank(rank, name)
        for suit in pack.suits:
            self._add_suit(suit.letter, suit.message)
        for card in pack.cards:
            self._add_card(card, _PICTURED_SUITS.get(pack.art, "SCDB"))

    def _spellings(self, name: Message, *forms: str) -> Iterator[str]:
        for language in self.languages:
            known = name.attributes(language)
            for text in (name.render(language), *(known.get(form, "") for form in ("typed", *forms))):
                yield from (squeezed(phrase.split(), self.languages) for phrase in phrases(text))

    def _add_rank(self, rank: str, name: Message) -> None:
        for spelling in (fold(rank), *self._spellings(name, "index")):
            self.ranks[spelling].add(rank)
            if len(spelling) > 2:
                self.plurals[spelling + "s"].add(rank)
        for language in self.languages:
            self.plurals[fold(name.attributes(language)["plural"])].add(rank)

    def _add_suit(self, letter: str, name: Message) -> None:
        for spelling in (fold(letter), *self._spellings(name, "of", "sign")):
            self.suits[spelling].add(letter)
        for language in self.languages:
            own = fold(name.attributes(language).get("letter", ""))
            for index, ranks in self.ranks.items():
                if own and (index.isdigit() or index.upper() in ranks):
                    self._single_words[index + own] |= {rank + letter for rank in ranks}

    def _add_card(self, card: "Card", suits: str) -> None:
        self._single_words[fold(card.text)].add(card.text)
        if card.rank:
            pictures = chr(_FIRST_PICTURE + 16 * suits.index(card.suit) + _PICTURED_RANKS.index(card.rank))
        elif isinstance(name := card.message.arguments.get("name"), Message):
            number = int(card.text[1:])
            self._add_trump(card.text, name, number)
            pictures = chr(_PICTURED_FOOL + number)
        else:
            for spelling in self._spellings(card.message):
                self._names[spelling].add(card.text)
            pictures = _PICTURED_OTHERS.get(card.text, "")
        for picture in pictures:
            self._single_words[picture].add(card.text)

    def _add_trump(self, text: str, name: Message, number: int) -> None:
        names, trumps = list(self._spellings(name)), list(self._spellings(Message("card-trumps"), "of"))
        spellings = [*names, fold(text), str(number)]
        spellings += [word + str(number) for word in (*names, *trumps)]
        if self.languages != ONLY_ENGLISH:
            spellings += [f"{number}{word}" for word in trumps]
            for roman in _romans(number):
                self._single_words[roman].add(text)
                spellings += [word + roman for word in (*names, *trumps)]
        for spelling in spellings:
            self._names[spelling].add(text)

    def key(self, words: Sequence[str]) -> str:
        return squeezed(words, self.languages)

    def cards(self, words: Sequence[str]) -> set[Reading]:
        """Every card that these folded words may name, whether or not it is in play."""
        return self._remembered(tuple(words)) if sum(map(len, words)) < _LONGEST_NAME else set()

    def _look_up(self, words: tuple[str, ...]) -> set[Reading]:
        key = self.key(words)
        texts = self._names.get(key) or (self._single_words.get(key) if key in words else None)
        if texts and len(words) == 1:
            return {Reading(text) for text in texts & self._texts}
        # "Kings" is a rank, and not the King of spades. Nor is "tres" a "tre" of spades.
        if len(words) == 1 and (key in self.plurals or key in self.ranks):
            return set()
        suited = {reading for reading in self._suited(key, len(words) > 1) if reading.text in self._texts}
        return {Reading(text) for text in texts & self._texts} if texts else suited

    def _suited(self, key: str, spaced: bool) -> Iterator[Reading]:
        for cut in range(1, min(len(key), 16)):
            for rank, suit, first in ((key[:cut], key[cut:], False), (key[cut:], key[:cut], True)):
                if rank not in self.ranks or suit not in self.suits:
                    continue
                letter = len(suit) == 1 and suit.isalpha()
                # Beside a suit's letter, another language's word is too easily something else: `AS H 10`.
                if letter and self.languages != ONLY_ENGLISH and (self._french if rank[1:] else first):
                    continue
                texts = [one + other for one in self.ranks[rank] for other in self.suits[suit]]
                shared = spaced or not letter
                yield from (Reading(text, ("start" if first else "end") if shared else "") for text in texts)
