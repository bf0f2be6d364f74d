"""A game's moves as text: writing them, and reading what people type."""

import re
from typing import Final, final

from mypy_extensions import i64

from eldest.engine.cards import Card, Pack, words_of
from eldest.engine.moves import Move

LONGEST_MOVE: Final = 400
"""In characters."""

_SYNONYMS: Final = {
    "no bid": "pass",
    "botifarra": "trump none",
    "butifarra": "trump none",
    "no trump": "trump none",
    "notrump": "trump none",
    "trump no": "trump none",
    "contro": "double",
    "recontro": "double",
    "sant vicenc": "double",
    "sant vicens": "double",
    "trump botifarra": "trump none",
    "trump butifarra": "trump none",
    "trump no trump": "trump none",
}
_NUMBERS: Final = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)


@final
class Vocabulary:
    """Every move that a game can ever have, by code and by text."""

    def __init__(self, pack: Pack, texts: dict[int, str]) -> None:
        cards: dict[str, Card] = {card.text: card for card in pack.cards}
        self.pack: Final = pack
        self.moves: Final = [
            Move(code, text, next((cards[word] for word in text.split() if word in cards), None))
            for code, text in sorted(texts.items())
        ]
        self._by_code: Final[list[Move | None]] = [None] * (max(texts) + 1)
        for move in self.moves:
            self._by_code[move.code] = move
        self._by_text: Final = {text: move for move in self.moves for text in (move.text, move.text.lower())}
        self.verbs: Final = frozenset([move.verb for move in self.moves])

    def get(self, code: i64) -> Move | None:
        return self._by_code[code] if 0 <= code < len(self._by_code) else None

    def find(self, text: str) -> Move | None:
        """The move that a text means, whatever its case and spacing and however it names a card."""
        if (move := self._by_text.get(text)) is not None or len(text) > LONGEST_MOVE:
            return move
        words = self._plain_words(text)
        if (move := self._by_text.get(" ".join(words))) is not None or len(words) > 8:
            return move
        for start in range(min(len(words), 3)):
            for end in range(len(words), start, -1):
                for middle in self._meanings(words[start:end]):
                    move = self._by_text.get(" ".join([*words[:start], middle.lower(), *words[end:]]))
                    if move is not None:
                        return move
        return None

    def _plain_words(self, text: str) -> list[str]:
        line = " ".join(words_of(text)).replace("trumps", "trump")
        line = re.sub(r"^(\S+) (?:are|is) trump$", r"trump \1", line)
        words = _SYNONYMS.get(line, line).split()
        if words and words[0] not in self.verbs and self.pack.find(words) is None:
            joined = re.fullmatch(f"({'|'.join(map(re.escape, sorted(self.verbs)))})(.+)", words[0])
            words[:1] = joined.groups() if joined else words[:1]
        return words[1:] if words[:1] in (["play"], ["lead"]) else words

    def _meanings(self, words: list[str]) -> list[str]:
        """The canonical words that these may stand for. `ask hearts` is short for `ask suit H`."""
        code = self.pack.find(words)
        card = None if code is None else self.pack.cards[code].text
        meanings: list[str] = []
        for kind, text in (
            ("card", card),
            ("suit", self.pack.find_suit(words)),
            ("rank", self.pack.find_rank(words)),
        ):
            if text:
                meanings += [text, f"{kind} {text}"]
        numbers = _NUMBERS.split()
        if len(words) == 1 and words[0] in numbers:
            meanings.append(str(numbers.index(words[0])))
        elif len(words) == 1 and words[0].isdecimal():
            meanings.append(str(int(words[0])))
        return meanings
