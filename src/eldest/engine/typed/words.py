"""Typed text as words, and the language that settles what they mean."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache

from eldest.messages import ENGLISH, LANGUAGES, Message

# A hyphen before a number is a minus sign, and stays: "bid -1" is no bid of 1. A pictured card is a word by itself.
WORD = re.compile(r"""[🂠-🃵]|(?:(?<!\w)-(?=\d))?[^\s,;:.!/|+_()\[\]'"`´ʼ‘’“”„«»·•…，、\u2010-\u2015🂠-🃵-]+""")
BETWEEN_ITEMS = re.compile(r"[,;|/\n，、]")

Languages = tuple[str, ...]
ONLY_ENGLISH: Languages = (ENGLISH,)
EVERY_LANGUAGE: Languages = tuple(LANGUAGES)

_typist: ContextVar[str] = ContextVar("typist", default=ENGLISH)


@contextmanager
def typed_in(language: str) -> Iterator[None]:
    """Within this, what could be read in two ways is read as in this language. English comes first even so."""
    token = _typist.set(language if language in LANGUAGES else ENGLISH)
    try:
        yield
    finally:
        _typist.reset(token)


def widening() -> tuple[Languages, ...]:
    """The languages in which to look a word up, until it is found."""
    own = _typist.get()
    return (
        (ONLY_ENGLISH, EVERY_LANGUAGE) if own == ENGLISH else (ONLY_ENGLISH, (ENGLISH, own), EVERY_LANGUAGE)
    )


@lru_cache(maxsize=1024)
def _fold_letter(letter: str) -> str:
    if letter in "´ʼ":
        return "'"
    parts = unicodedata.normalize("NFKD", letter).casefold().replace("œ", "oe")
    return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))


def fold(text: str) -> str:
    """Text without case, accents or the invisible marks that phones add."""
    # Letter by letter, since normalising a long run of accents takes quadratic time.
    return text.lower() if text.isascii() else "".join(map(_fold_letter, text))


def words_of(text: str) -> list[str]:
    """The folded words of a text. Commas and the like only separate."""
    return WORD.findall(fold(text))


def phrases(text: str) -> list[str]:
    """What a catalogue lists between commas, folded."""
    return [" ".join(words) for part in text.split(",") if (words := words_of(part))]


@cache
def listed_in(id: str, languages: Languages) -> frozenset[str]:
    return frozenset(phrase for language in languages for phrase in phrases(Message(id).render(language)))


def squeezed(words: Iterable[str], languages: Languages) -> str:
    """Words as one, so that spacing and articles do not matter. But `1 2` is not the Twelve."""
    joined, articles = "", listed_in("typed-articles", languages)
    for word in words:
        if word not in articles:
            joined += f" {word}" if joined[-1:].isdigit() and word[:1].isdigit() else word
    return joined
