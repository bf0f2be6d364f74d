"""Finds the move that a typed text means."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from eldest.engine.cards import Pack
from eldest.engine.errors import Ambiguous, quoted
from eldest.engine.moves import Move
from eldest.engine.typed.words import EVERY_LANGUAGE, Languages, listed_in, phrases, widening, words_of
from eldest.messages import ENGLISH, Listing, Message
from eldest.messages.catalogues import entries, files, first_word

_MOST_WORDS = 8
_LONGEST_PHRASE = 3
_SYNONYMS = re.compile(r"(?:typed-move|\w+-typed)-(.+)")


@cache
def _synonyms(languages: Languages) -> dict[str, set[str]]:
    """Each phrase in a `typed.ftl`, the families' too, with the canonical words that it may stand for."""
    found: dict[str, set[str]] = {}
    for word, paths in files(ENGLISH).items():
        for id in entries(ENGLISH, word) if any(path.stem == "typed" for path in paths) else ():
            if meant := _SYNONYMS.fullmatch(id):
                for phrase in listed_in(id, languages):
                    found.setdefault(phrase, set()).add(meant[1].replace("-", " "))
    return found


def own_words(canonical: str, language: str, family: str) -> str:
    """How a language types a word or a move: the first way in its catalogue, and a family's before the usual."""
    ending = canonical.replace(" ", "-")
    for id in (f"{family}-typed-{ending}", f"typed-move-{ending}") if language != ENGLISH else ():
        if id in entries(ENGLISH, first_word(id)):
            return Message(id).render(language).partition(",")[0]
    return canonical


@cache
def _numbers(languages: Languages) -> dict[str, int]:
    lists = [phrases(Message("typed-numbers").render(language)) for language in languages]
    return {name: number for names in lists for number, name in enumerate(names)}


class MoveReader:
    def __init__(self, pack: Pack, by_text: Mapping[str, Move], verbs: frozenset[str]) -> None:
        self._cards = pack.reader
        self._by_text = by_text
        self._verbs = verbs
        self._words = {word for text in by_text for word in text.split()} | {"play"}
        self._joined = re.compile(f"({'|'.join(map(re.escape, sorted(verbs)))})(.+)")

    def find(self, text: str) -> Move | None:
        words = words_of(text)
        if move := self._by_text.get(" ".join(words)):
            return move
        for languages in widening() if 0 < len(words) <= _MOST_WORDS else ():
            for line in (self._translated(words, languages), words):
                if move := self._search(self._verb_first(line, languages), languages):
                    return move
        return None

    def is_verb(self, word: str) -> bool:
        return self._translated([word], EVERY_LANGUAGE)[0] in self._verbs if word else False

    def _translated(self, words: list[str], languages: Languages) -> list[str]:
        """`troef harten` as `trump harten`. Only what this game has a use for is translated."""
        line, at = [], 0
        while at < len(words):
            meant, length = words[at], 1
            for size in range(min(_LONGEST_PHRASE, len(words) - at), 0, -1):
                known = _synonyms(languages).get(" ".join(words[at : at + size]), ())
                if usable := [each for each in known if self._words.issuperset(each.split())]:
                    meant, length = min(usable), size
                    break
            line += meant.split()
            at += length
        return line

    def _verb_first(self, words: list[str], languages: Languages) -> list[str]:
        if words[:2] == ["trump", "trump"] or words[0] == "play":
            return words[1:]
        if words[:2] == ["trump", "none"] or words[0] in self._verbs:
            return words
        if words[-1] == "trump" and "trump" in self._verbs:
            return ["trump", *words[:-1]]
        joined = (
            None
            if self._cards.card(words, languages)
            else self._joined.fullmatch(words[0].replace("trumps", "trump"))
        )
        if joined:
            return [*joined.groups(), *words[1:]][joined[1] == "play" :]
        return words

    def _search(self, words: list[str], languages: Languages) -> Move | None:
        if move := self._by_text.get(" ".join(words)):
            return move
        for start in range(min(len(words), 3)):
            for end in range(len(words), start, -1):
                if start and words[0] not in self._verbs:
                    return None
                if not self._words.issuperset(words[end:]):
                    break
                for meanings in self._meanings(words[start:end], languages):
                    texts = (" ".join([*words[:start], each.lower(), *words[end:]]) for each in meanings)
                    moves = sorted({self._by_text[text].text for text in texts if text in self._by_text})
                    if len(moves) > 1:
                        typed = quoted(" ".join(words))
                        raise Ambiguous(Message("reading-two-ways", typed=typed, ways=Listing(moves, "or")))
                    if moves:
                        return self._by_text[moves[0]]
        return None

    def _meanings(self, words: list[str], languages: Languages) -> Iterator[list[str]]:
        """The canonical words that these may stand for, the likeliest first. `ask hearts` is `ask suit H`."""
        if card := self._cards.card(words, languages):
            yield [card.text, f"card {card.text}"]
        if suit := self._cards.suit(words, languages):
            yield [suit, f"suit {suit}"]
        yield [text for rank in self._cards.ranks(words, languages) for text in (rank, f"rank {rank}")]
        if (name := " ".join(words)) in _numbers(languages):
            yield [str(_numbers(languages)[name])]
        elif name.isdecimal():
            yield [str(int(name))]
