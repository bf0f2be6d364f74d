"""Several moves in one text: `bid 8, pass, pass`, `AS KS 10 of spades`, `discard 4C 5C 6C`."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from re import Match
from typing import NamedTuple

from eldest.engine.errors import Ambiguous, IllegalMove
from eldest.engine.game import Setup
from eldest.engine.moves import Move
from eldest.engine.typed.words import BETWEEN_ITEMS, WORD, fold
from eldest.engine.vocabulary import LONGEST_MOVE

_LONGEST = 6
"""In words, but for a move that lists cards: "discard the King of cups"."""
_MOST_LISTED = 60


class Typed(NamedTuple):
    """One move's part of a text."""

    text: str
    offset: int = 0
    verb: str = ""
    """For a bare card, the verb that the cards before it had."""

    def meaning(self, legal: Iterable[Move]) -> str:
        """A bare card shares the verb before it for as long as that verb is what the game wants."""
        shares = self.verb and any(move.verb == self.verb for move in legal)
        return f"{self.verb} {self.text}" if shares else self.text


def split_moves(setup: Setup, text: str, verb: str = "") -> Iterator[Typed]:
    """The moves in a text. Whatever is no move comes last, for the engine to refuse."""
    if not verb and _read(setup, text):
        yield Typed(text)
        return
    words, at = list(WORD.finditer(text)), 0
    while at < len(words):
        for end in _possible_ends(setup, text, words, at):
            part = text[words[at].start() : words[end - 1].end()]
            try:
                if len(part) <= LONGEST_MOVE and (move := setup.blank.read(part)):
                    break
            except Ambiguous:
                yield Typed(part, words[at].start())
                return
            except IllegalMove:
                continue
        else:
            yield Typed(_refused(setup, text, words, at), words[at].start())
            return
        yield Typed(part, words[at].start(), verb if move.card and move.card == move.text else "")
        if move.verb != "play":
            verb = move.verb if move.card and move.text == f"{move.verb} {move.card}" else ""
        at = end


def _read(setup: Setup, text: str) -> Move | None:
    with suppress(IllegalMove):
        return setup.blank.read(text) if len(text) <= LONGEST_MOVE else None
    return None


def _is_verb(setup: Setup, word: Match[str]) -> bool:
    return setup.vocabulary.reader().is_verb(fold(word[0]))


def _next_verb(setup: Setup, words: list[Match[str]], at: int) -> int:
    last = min(len(words), at + _MOST_LISTED)
    return next((end for end in range(at + 1, last) if _is_verb(setup, words[end])), last)


def _next_comma(text: str, words: list[Match[str]], at: int) -> int:
    last = min(len(words), at + _LONGEST)
    ends = range(at + 1, last)
    return next(
        (end for end in ends if BETWEEN_ITEMS.search(text, words[end - 1].end(), words[end].start())), last
    )


def _lists_cards(setup: Setup, word: str) -> bool:
    """Whether a word starts a move that is too varied for the vocabulary, as a meld is."""
    try:
        setup.blank.read(word)
    except IllegalMove as error:
        return not isinstance(error, Ambiguous)
    return False


def _possible_ends(setup: Setup, text: str, words: list[Match[str]], at: int) -> Iterable[int]:
    """Where the move that starts at a word may end, the longest first."""
    if _lists_cards(setup, words[at][0]):
        return [_next_verb(setup, words, at)]
    return range(_next_comma(text, words, at), at, -1)


def _refused(setup: Setup, text: str, words: list[Match[str]], at: int) -> str:
    end = _next_verb(setup, words, at)
    if not _lists_cards(setup, words[at][0]):
        end = min(end, _next_comma(text, words, at))
        # A stray word is quoted without the good moves after it.
        if not _is_verb(setup, words[at]):
            end = next((stop for stop in range(at + 1, end) if _read(setup, words[stop][0])), end)
    return text[words[at].start() : words[end - 1].end()]
