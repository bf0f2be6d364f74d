"""Reads a list of cards. What could be read in two ways is refused with both readings."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING

from eldest.engine.errors import Ambiguous, EldestError, quoted, suggestion
from eldest.engine.typed.lexicon import Lexicon, Reading
from eldest.engine.typed.words import EVERY_LANGUAGE, ONLY_ENGLISH, WORD, Languages, fold, listed_in, widening
from eldest.messages import Listing, Message, Text, sentences

if TYPE_CHECKING:
    from eldest.engine.cards import Pack

_LONGEST_NAME = 5  # In words: "la Rueda de la Fortuna".
_SIGNS = "♠♤♥♡❤♦♢♣♧"
_SIGN = re.compile(f"([{_SIGNS}])")
_INDEX = re.compile("10|.")
_ITEM_NUMBER = re.compile(r"(?<!\S)(\d{1,3})[.)](?!\d)")
_NUMERAL = re.compile(r"\d+|[xvi]+")


class Gap(IntEnum):
    """What comes before a word. A list of ranks may run on past a comma, but not past a break."""

    SPACE = 0
    COMMA = 1
    BREAK = 2


@dataclass(eq=False)
class Piece:
    """A card, a rank with no suit, or a word that may be either: in a tarot pack `3` is also a trump."""

    word: str
    gap: Gap
    card: str = ""
    suit_at: str = ""
    is_rank: bool = False


class CardReader:
    def __init__(self, pack: "Pack") -> None:
        self._pack = pack
        self._in_play = {pack.cards[code].text: code for code in pack.distinct}
        self._lexicons: dict[Languages, Lexicon] = {}

    def _within(self, widest: Languages) -> Iterator[Lexicon]:
        for languages in widening():
            if languages not in self._lexicons:
                self._lexicons[languages] = Lexicon(self._pack, languages)
            yield self._lexicons[languages]
            if languages == widest:
                return

    def card(self, words: Sequence[str], widest: Languages = EVERY_LANGUAGE) -> Reading | None:
        """The card in play that these folded words name, if any."""
        for lexicon in self._within(widest):
            found = sorted(reading for reading in lexicon.cards(words) if reading.text in self._in_play)
            if len(texts := dict.fromkeys(reading.text for reading in found)) > 1:
                raise self._two_ways(" ".join(words), [[text] for text in texts])
            if found:
                return found[0]
        return None

    def suit(self, words: Sequence[str], widest: Languages = EVERY_LANGUAGE) -> str | None:
        found = (lexicon.suits.get(lexicon.key(words)) for lexicon in self._within(widest))
        return next((min(letters) for letters in found if letters), None)

    def ranks(self, words: Sequence[str], widest: Languages = EVERY_LANGUAGE) -> set[str]:
        """The ranks that these words may name, in the singular or the plural: `10s` too."""
        for lexicon in self._within(widest):
            key = lexicon.key(words)
            if found := lexicon.ranks.get(key) or lexicon.plurals.get(key):
                return found
            if found := lexicon.ranks.get(key.removesuffix("s")) or lexicon.ranks.get(key.removesuffix("es")):
                return found
        return set()

    def _is_rank(self, word: str, widest: Languages = EVERY_LANGUAGE) -> bool:
        return any(word in lexicon.ranks for lexicon in self._within(widest))

    def read(self, text: str) -> list[int]:
        with suppress(KeyError):
            return [self._in_play[word] for word in text.split()]
        return [self._in_play[card] for card in self._texts(_unnumbered(text))]

    def _texts(self, text: str) -> list[str]:
        # Plain English cards are read before any other language's words can get in their way.
        with suppress(EldestError):
            pieces = self._pieces(text, ONLY_ENGLISH)
            if all(piece.card for piece in pieces) and not any(_runs(pieces)):
                return [piece.card for piece in pieces]
        if cards := self._by_suit(fold(text)):
            return cards
        pieces = self._pieces(text, EVERY_LANGUAGE)
        for run, owner, neighbour in list(_runs(pieces)):
            self._share_suit(run, owner, neighbour)
        if stray := next((piece for piece in pieces if not piece.card), None):
            raise EldestError(self.no_such_card([stray.word]))
        return [piece.card for piece in pieces]

    def _pieces(self, text: str, widest: Languages) -> list[Piece]:
        words, gaps = self._words(text, widest)
        # `AS` among small letters is the canonical card, and not the French or Spanish word for an Ace.
        canonical = (
            set() if text.isupper() else {fold(word) for word in WORD.findall(text) if word in self._in_play}
        )
        pieces: list[Piece] = []
        at, after_suit = 0, False
        suits_lead = widest != ONLY_ENGLISH and not self.suit(words[-1:])
        while at < len(words):
            word, gap = words[at], gaps[at]
            is_rank = word not in canonical and self._is_rank(word, widest)
            room = next(
                (n for n in range(1, _LONGEST_NAME) if gaps[at + n : at + n + 1] != [Gap.SPACE]),
                _LONGEST_NAME,
            )
            # In `hearts A K spades Q`, the King is a heart.
            if after_suit and is_rank and room > 2 and not gap and suits_lead:
                room = 1 if self.suit(words[at + 1 : at + 2]) and self._is_rank(words[at + 2]) else room
            length, reading = self._longest(words[at : at + room], widest)
            if reading:
                pieces.append(Piece(word, gap, *reading, is_rank=is_rank and length == 1))
            elif is_rank:
                pieces.append(Piece(word, gap, is_rank=True))
            else:
                pieces += self._run_together(words[at : at + room], gap, widest)
            after_suit = bool(pieces) and (
                pieces[-1].suit_at == "start" or (after_suit and pieces[-1].is_rank)
            )
            at += length
        return pieces

    def _words(self, text: str, widest: Languages) -> tuple[list[str], list[Gap]]:
        """The words but for the `and` in a list, and the gap before each."""
        folded = fold(text)
        found = list(WORD.finditer(folded))
        capital_i = "I" in WORD.findall(text) and not text.isupper()
        words, gaps, end = [], [], 0
        for at, match in enumerate(found):
            between = folded[end : match.start()]
            if match[0] in listed_in("typed-and", widest):
                # Catalan's `i` is also the first trump, among numerals or where a list has no room for an "and".
                near = [other[0] for other in found[max(at - 1, 0) : at + 2]]
                numeral = (
                    capital_i or len(near) < 3 or between.strip() or all(map(_NUMERAL.fullmatch, near[::2]))
                )
                if not (numeral and self.card([match[0]], widest)):
                    continue
            parts = [match[0]] if widest == ONLY_ENGLISH else self._indices(match[0])
            words += parts
            comma = Gap.COMMA if re.search(r"[,，、&\w]", between) else Gap.SPACE
            gaps.append(Gap.BREAK if re.search("[;|/\n]", between) else comma)
            gaps += [Gap.SPACE] * (len(parts) - 1)
            end = match.end()
        return words, gaps

    def _indices(self, word: str) -> list[str]:
        """`akq10♥` as `a k q 10 ♥`. Any other word stays whole."""
        ranks = word.rstrip(_SIGNS)
        indices = _INDEX.findall(ranks) if len(word) < 16 and not ranks.isdigit() else []
        if len(indices) < 2 or not all(
            index == "10" or index.upper() in self._pack.ranks for index in indices
        ):
            return [word]
        return [word] if self._is_rank(ranks) or self.card([word]) else [*indices, *word[len(ranks) :]]

    def _longest(self, words: list[str], widest: Languages) -> tuple[int, Reading | None]:
        for length in range(len(words), 0, -1):
            if reading := self.card(words[:length], widest):
                return length, reading
            if widest != ONLY_ENGLISH and (lacked := self._lacked(words[:length])):
                raise EldestError(lacked)
        return 1, None

    def _run_together(self, words: list[str], gap: Gap, widest: Languages) -> list[Piece]:
        """`A♠K♠10♥` or `askh`. The article before a rank is nothing."""
        word = words[0]
        if len(word) < 400:
            parts = re.findall(r"1[0-2].|..", word)
            if len(parts) > 1 and "".join(parts) == word:
                cards = [self.card([part], widest) for part in parts]
                if all(cards):
                    return [Piece(word, gap, card.text) for card in cards if card]
        if widest == ONLY_ENGLISH:
            raise EldestError()
        if word in listed_in("typed-articles", widest) and words[1:] and self._is_rank(words[1]):
            return []
        raise EldestError(self.no_such_card(words))

    def _suit_word(self, letter: str) -> str:
        return str(self._pack.suit_message(letter))

    def _share_suit(self, run: list[Piece], owner: Piece, neighbour: Piece | None) -> None:
        """`1 2 3 of cups` are cups. With commas, or straight after a trump, the numbers might be trumps too."""
        suit, before = self._suit_word(owner.card[1]), owner.suit_at == "end"
        shared = [self.card([piece.word, suit]) for piece in run]
        # Those between the suit and a rank that is nothing else can only be ranks.
        outwards = list(zip(run, shared, strict=True))[:: -1 if before else 1]
        sure = max((at + 1 for at, (piece, _) in enumerate(outwards) if not piece.card), default=0)
        doubtful = [piece for piece, card in outwards[sure:] if card and _NUMERAL.fullmatch(piece.word)]
        inner = [*run[1:], owner] if before else run
        by_trump = neighbour and neighbour.card[:1] == "T" and neighbour.card[1:].isdigit()
        if doubtful and (any(piece.gap for piece in inner) or by_trump):
            suited = [card.text if card else piece.card for piece, card in zip(run, shared, strict=True)]
            apart = [
                piece.card if piece in doubtful else text for piece, text in zip(run, suited, strict=True)
            ]
            readings = [[*cards, owner.card] if before else [owner.card, *cards] for cards in (suited, apart)]
            raise self._two_ways(
                " ".join(piece.word for piece in run), [list(filter(None, r)) for r in readings]
            )
        for piece, card in zip(run, shared, strict=True):
            if not card and not piece.card:
                raise EldestError(self.no_such_card([piece.word, suit]))
            piece.card = card.text if card else piece.card

    def _by_suit(self, text: str) -> list[str]:
        """A hand as a newspaper prints it, each suit's sign before its ranks. Nothing if it is not one."""
        before, *parts = _SIGN.split(text)
        if WORD.search(before):
            return []
        pairs = [
            [index, sign]
            for sign, ranks in zip(parts[::2], parts[1::2], strict=True)
            for index in _INDEX.findall("".join(WORD.findall(ranks)))
        ]
        if not all(self._is_rank(index) for index, _ in pairs):
            return []
        cards = [self.card(pair) for pair in pairs]
        return [card.text for card in cards if card] if all(cards) else []

    def _two_ways(self, typed: str, readings: list[list[str]]) -> Ambiguous:
        cards = self._pack.cards
        names = [
            Listing([cards[self._in_play[text]].name_message for text in each], ", ") for each in readings
        ]
        ways = [
            Message("reading-way", cards=named, texts=" ".join(each))
            for named, each in zip(names, readings, strict=True)
        ]
        return Ambiguous(
            Message(
                "reading-two-ways",
                typed=quoted(typed.upper() if len(typed) <= 3 else typed),
                ways=Listing(ways, "or"),
            )
        )

    def _lacked(self, words: Sequence[str]) -> Message | None:
        for lexicon in self._within(EVERY_LANGUAGE):
            if lacked := lexicon.cards(words):
                card = self._pack.cards[self._pack.code(min(lacked).text)]
                return Message("reading-not-in-pack", card=card.message, size=len(self._pack.deck))
        return None

    def no_such_card(self, words: Sequence[str]) -> Text:
        """Why the first of these words starts no card."""
        if lacked := self._lacked(words):
            return lacked
        pack = self._pack
        cards = [pack.cards[code] for code in pack.distinct]
        examples = " ".join(card.text for card in cards[:: len(cards) // 3 + 1])
        # "Lord of hearts" is better quoted whole.
        whole = len(words) > 2 and (
            words[1] in listed_in("typed-articles", EVERY_LANGUAGE) or words[1] == "d"
        )
        word = " ".join(words[:3]) if whole else words[0]
        if "?" in word or "\ufffd" in word:
            hint = Message("reading-sign-lost", examples=examples)
        else:
            names = [card.name_message.arguments.get("name", card.name_message) for card in cards]
            known = (
                [name.render(code) for name in names if isinstance(name, Message) for code in languages]
                for languages in widening()
                if len(word) > 3
            )
            close = next(filter(None, (suggestion(word, each) for each in known)), None)
            hint = close or Message("reading-examples", examples=examples)
        return sentences(
            Message("reading-no-card", typed=quoted(word.upper() if len(word) <= 3 else word)), hint
        )


def _unnumbered(text: str) -> str:
    """`1. KS 2. QS` without its numbers, which in a tarot pack would be trumps."""
    before, *parts = _ITEM_NUMBER.split(text)
    numbers, items = parts[::2], parts[1::2]
    counts_up = len(numbers) > 1 and numbers == [str(number + 1) for number in range(len(numbers))]
    return ";".join(items) if counts_up and not before.strip() and all(map(WORD.search, items)) else text


def _runs(pieces: list[Piece]) -> Iterator[tuple[list[Piece], Piece, Piece | None]]:
    """Each run of ranks beside a spelt-out suit: the run, the card with the suit, and what touches its far end."""
    at = 0
    while at < len(pieces):
        end = at + 1
        if pieces[at].is_rank:
            while end < len(pieces) and pieces[end].is_rank and pieces[end].gap < Gap.BREAK:
                end += 1
            before = pieces[at - 1] if at and pieces[at].gap < Gap.BREAK else None
            after = pieces[end] if end < len(pieces) and pieces[end].gap < Gap.BREAK else None
            if after and after.suit_at == "end":
                yield pieces[at:end], after, None if pieces[at].gap else before
            elif before and before.suit_at == "start":
                yield pieces[at:end], before, after if after and not after.gap else None
        at = end
