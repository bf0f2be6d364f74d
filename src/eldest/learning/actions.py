"""Moves as numbered actions. Most moves are one action; a family may spell one out in several."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from eldest.engine.errors import IllegalMove, quote
from eldest.engine.game import Setup
from eldest.engine.moves import Move


@dataclass(frozen=True)
class Spelling:
    """What a family's part "actions" may say of its moves, as the result of its `spelling(setup)`."""

    card_calls: tuple[str, ...] = ()
    """The verbs of moves that name a card, and are counted in the observation as calls."""
    steps: tuple[str, ...] = ()
    """The names of the actions that spell out a move which is not in the vocabulary."""
    spell: Callable[[Move], Iterable[str]] = lambda move: ()
    """Such a move as steps."""
    most_steps: int = 0
    """No deal takes more of them."""


class Actions:
    """The action space: every move of the vocabulary in order, then the steps of any others."""

    def __init__(self, setup: Setup) -> None:
        part = setup.game.part("actions")
        self.spelling: Spelling = part.spelling(setup) if part else Spelling()
        self._moves: list[Move] = setup.vocabulary.moves
        self.by_code = {move.code: number for number, move in enumerate(self._moves)}
        self.most_steps = setup.blank.most_moves() + self.spelling.most_steps
        self.names = (*(move.text for move in self._moves), *self.spelling.steps)
        self._steps = {name: number for number, name in enumerate(self.spelling.steps, len(self._moves))}

    def of(self, move: Move) -> tuple[int, ...]:
        if (number := self.by_code.get(move.code)) is not None:
            return (number,)
        return tuple(self._steps[step] for step in self.spelling.spell(move))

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
