"""`Encoding`: the public conversions between a game's views and moves, and numbers."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from eldest.engine.errors import IllegalMove, quote
from eldest.engine.game import Setup
from eldest.engine.moves import Move
from eldest.engine.view import View
from eldest.learning.actions import Actions
from eldest.learning.observation import Observer, Part


class Encoding:
    """The numbers for one game, count of players and set of options.

    `pending` is the actions already taken towards a move of several, which only a Panguingue meld is.
    """

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self.space = Actions(setup)
        self.observer = Observer(setup, self.space)
        self.actions: tuple[str, ...] = self.space.names
        """The name of each action, by its number."""
        self.cards: tuple[str, ...] = tuple(setup.pack.texts(setup.pack.distinct))
        """The name of each card, by its number in the observation."""
        self.size: int = self.observer.size
        self.layout: Mapping[str, Part] = self.observer.layout
        self.most_steps: int = self.space.most_steps
        """No deal takes more actions."""

    def observe(self, view: View, pending: Sequence[int] = ()) -> NDArray[np.float32]:
        return self.observer.observe(view, pending)

    def parts(self, observation: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
        """An observation's parts by name, each in its own shape."""
        return {name: observation[p.start : p.stop].reshape(p.shape) for name, p in self.layout.items()}

    def legal_actions(self, view: View, pending: Sequence[int] = ()) -> list[int]:
        return self.space.legal(view.legal, pending)

    def mask(self, view: View, pending: Sequence[int] = ()) -> NDArray[np.int8]:
        return self.space.mask(view.legal, pending)

    def to_actions(self, move: Move | str) -> tuple[int, ...]:
        known = self._setup.blank.read(str(move))
        if known is None:
            raise IllegalMove(f"{quote(str(move))} is not a move in {self._setup.game.title}.")
        return self.space.of(known)

    def to_move(self, view: View, actions: Sequence[int]) -> Move | None:
        """The move that the actions make up, or None while more are needed. Raises `IllegalMove`."""
        return self.space.move(view.legal, actions)

    def __reduce__(self) -> tuple[object, ...]:
        return encoding_of, (self._setup,)


@lru_cache(maxsize=64)
def encoding_of(setup: Setup) -> Encoding:
    return Encoding(setup)
