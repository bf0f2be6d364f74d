"""A trained policy as a bot, for the arena and the table."""

from collections.abc import Callable
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from eldest.engine.moves import Move
from eldest.engine.view import View
from eldest.learning.numbers import encoding_of


class PolicyBot:
    """Plays by `policy(observation, action_mask)`, which returns an action."""

    def __init__(self, policy: Callable[[NDArray[np.float32], NDArray[np.int8]], SupportsIndex]) -> None:
        self._policy = policy

    def choose(self, view: View) -> Move:
        numbers = encoding_of(view.setup)
        taken: list[int] = []
        while True:
            taken.append(int(self._policy(numbers.observe(view, taken), numbers.mask(view, taken))))
            if (move := numbers.to_move(view, taken)) is not None:
                return move
