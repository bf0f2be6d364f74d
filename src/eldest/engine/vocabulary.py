"""A game's moves as text: writing them, and reading what people type."""

from typing import Final, final

from mypy_extensions import i64

from eldest.engine.cards import Card, Pack
from eldest.engine.moves import Move
from eldest.engine.typed.moves import MoveReader

LONGEST_MOVE: Final = 400
"""In characters."""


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
        self._reader: MoveReader | None = None

    def get(self, code: i64) -> Move | None:
        return self._by_code[code] if 0 <= code < len(self._by_code) else None

    def find(self, text: str) -> Move | None:
        """The move that a text means, whatever its language, case and spacing, and however it names a card."""
        if (move := self._by_text.get(text)) is not None or len(text) > LONGEST_MOVE:
            return move
        return self.reader().find(text)

    def reader(self) -> MoveReader:
        if self._reader is None:
            self._reader = MoveReader(self.pack, self._by_text, self.verbs)
        return self._reader
