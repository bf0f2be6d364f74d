"""Moves as numbered actions. Most moves are one action; a Panguingue meld is several."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from eldest.engine.errors import IllegalMove, quote
from eldest.engine.game import Setup
from eldest.engine.moves import Move
from eldest.games.panguingue.deal import Panguingue

_MELD_STEPS = 14
"""Eleven cards, two breaks between melds, and the end."""
_MELDS = 9


class Actions:
    """The action space: every move of the vocabulary in order, then the steps of a meld."""

    def __init__(self, setup: Setup) -> None:
        self._moves: list[Move] = setup.vocabulary.moves
        self.by_code = {move.code: number for number, move in enumerate(self._moves)}
        self.most_steps = setup.blank.most_moves()
        steps: list[str] = []
        if isinstance(setup.blank, Panguingue):
            steps = [*(f"put {card}" for card in setup.pack.texts(setup.pack.distinct)), "put /", "put down"]
            self.most_steps += setup.players * _MELDS * _MELD_STEPS
        self.names = (*(move.text for move in self._moves), *steps)
        self._steps = {name[4:]: number for number, name in enumerate(steps, len(self._moves))}

    def of(self, move: Move) -> tuple[int, ...]:
        if (number := self.by_code.get(move.code)) is not None:
            return (number,)
        return tuple(self._steps[word] for word in (*move.text.split()[1:], "down"))

    def legal(self, legal: Sequence[Move], pending: Sequence[int] = ()) -> list[int]:
        if not self._steps:
            return sorted([self.by_code[move.code] for move in legal])
        done, start = len(pending), tuple(pending)
        return sorted(
            {steps[done] for steps in map(self.of, legal) if steps[:done] == start and steps[done:]}
        )

    def mask(self, legal: Sequence[Move], pending: Sequence[int] = ()) -> NDArray[np.int8]:
        flags = bytearray(len(self.names))
        for action in self.legal(legal, pending):
            flags[action] = 1
        return np.frombuffer(flags, np.int8)

    def move(self, legal: Sequence[Move], actions: Sequence[int]) -> Move | None:
        """The legal move that these actions make up, or None if they are only the start of one."""
        *pending, last = actions
        if not pending and 0 <= last < len(self._moves) and self._moves[last] in legal:
            return self._moves[last]
        if last not in (allowed := self.legal(legal, pending)):
            name = f" ({self.names[last]})" if 0 <= last < len(self.names) else ""
            raise IllegalMove(
                f"Action {quote(last)}{name} is not legal now. The legal actions are {allowed}."
            )
        return next((move for move in legal if self.of(move) == tuple(actions)), None)
