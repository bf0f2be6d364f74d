"""Moves. Inside the engine a move is a code: a verb plus a number under 256, such as a card or a bid."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from eldest.engine.cards import Card, Pack

PLAY: Final = 0x000
PASS: Final = 0x100
BID: Final = 0x200
TRUMP: Final = 0x300
DISCARD: Final = 0x400
DONE: Final = 0x500
OWN: Final = 0x600
"""A game's own verbs count up from here, in steps of 0x100."""

UNSEEN: Final = 0xFF
"""In place of a card that the reader may not see."""


def verb_of(move: i64) -> i64:
    return move & ~0xFF


def number_of(move: i64) -> i64:
    """The card, bid or suit in a move."""
    return move & 0xFF


def card_moves(pack: Pack, verb: int, pattern: str) -> dict[int, str]:
    """One move for each card, with the card in the place of the pattern's `{}`."""
    return {verb + code: pattern.format(pack.cards[code].text) for code in pack.distinct}


def number_moves(verb: int, word: str, least: int, most: int) -> dict[int, str]:
    return {verb + number: f"{word} {number}" for number in range(least, most + 1)}


@final
class Move:
    """A move. `str(move)` is its canonical text, and it compares equal to that text."""

    def __init__(self, code: i64, text: str, card: Card | None = None) -> None:
        self.code: Final = code
        self.text: Final = text
        self.card: Final = card

    @property
    def verb(self) -> str:
        """The first word, or `play` when the move plays a card."""
        word = self.text.partition(" ")[0]
        return "play" if self.card is not None and word == self.card.text else word

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Move({self.text!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (Move, Card, str)) and self.text == str(other)

    def __lt__(self, other: "Move") -> bool:
        return self.text < other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[object, ...]:
        return Move, (self.code, self.text, self.card)


@final
class Moves:
    """A list of move codes that is cleared and filled again, since a fresh list each time is slow."""

    def __init__(self) -> None:
        self.codes = vec[i64]([0] * 32)
        self.size: i64 = 0

    def clear(self) -> None:
        self.size = 0

    def add(self, move: i64) -> None:
        if self.size < len(self.codes):
            self.codes[self.size] = move
        else:
            self.codes = append(self.codes, move)
        self.size += 1

    def add_range(self, verb: i64, least: i64, most: i64) -> None:
        for number in range(least, most + 1):
            self.add(verb + number)

    def at(self, index: i64) -> i64:
        return self.codes[index]

    def has(self, move: i64) -> bool:
        index: i64 = 0
        while index < self.size and self.codes[index] != move:
            index += 1
        return index < self.size

    def to_list(self) -> list[int]:
        return [self.codes[index] for index in range(self.size)]
