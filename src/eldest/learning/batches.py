"""`Batch`: many deals of one game, stepped together, as NumPy arrays."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from eldest.engine.errors import BadOption, IllegalMove, quote
from eldest.engine.game import Setup
from eldest.engine.options import whole_number
from eldest.engine.rng import Rng
from eldest.learning.numbers import encoding_of
from eldest.learning.observation import shared
from eldest.learning.stepping import Stepper

MOST_CELLS = 2**27
"""The most numbers in all the observations of all the seats, which then take 256 MiB."""
# Games are stepped so many at a time, so that Ctrl-C and other threads get in.
_SLICE = 1024


class Seen(NamedTuple):
    """A row for each game. The arrays are the caller's own: a later step does not change them."""

    observation: NDArray[np.float32]
    """What the seat to move sees, laid out as by the batch's `encoding`."""
    mask: NDArray[np.int8]
    """1 for each legal action."""
    seat: NDArray[np.int64]
    """The seat to move."""
    reward: NDArray[np.float32]
    """For each seat, its margin in the deal that the step finished, and otherwise 0."""
    done: NDArray[np.bool_]
    """Whether the step finished a deal. The observation, mask and seat are then the next deal's."""


class Batch:
    """Every deal starts from a score of nothing, with a random dealer. Make one with `eldest.learning.batch`."""

    def __init__(self, setup: Setup, size: object, seed: object) -> None:
        self.encoding = encoding_of(setup)
        most, count = MOST_CELLS // (setup.players * self.encoding.size), whole_number(size)
        if count is None or not 1 <= count <= most:
            raise BadOption(
                f"The size of a batch of {setup.game.title} must be from 1 to {most:,}, not {quote(size)}."
            )
        self.size = count
        self.players = setup.players
        self._sides = len(setup.sides)
        stepper = self._stepper = Stepper(self.encoding.observer.plan, count, Rng(seed))
        self._cells = shared(stepper.cells, np.int16).reshape(count, setup.players, -1)
        self._totals = shared(stepper.totals, np.int64).reshape(count, setup.players, -1)
        self._masks = shared(stepper.masks, np.int8).reshape(count, -1)
        self._seats = shared(stepper.seats, np.int64)
        self._done = shared(stepper.done, np.bool_)
        self._changes = shared(stepper.changes, np.int64).reshape(count, -1)
        self._games = np.arange(count)
        self._dealt = False

    def reset(self, seed: int | None = None) -> Seen:
        """Start a new deal in every game. With no seed, the cards go on from the batch's own."""
        if seed is not None:
            self._stepper.rng.copy_from(Rng(seed))
        for first in range(0, self.size, _SLICE):
            self._stepper.reset(first, min(first + _SLICE, self.size))
        self._dealt = True
        return self._seen()

    def step(self, actions: ArrayLike) -> Seen:
        """Take one action in each game. If any is illegal, this raises `IllegalMove` and takes none."""
        listed = self._checked(actions).tolist()
        for first in range(0, self.size, _SLICE):
            self._stepper.step(listed, first, min(first + _SLICE, self.size))
        return self._seen()

    def _checked(self, given: ArrayLike) -> NDArray[np.integer]:
        if not self._dealt:
            raise IllegalMove("A batch must be reset before its first step.")
        actions = np.asarray(given)
        if actions.shape != (self.size,) or actions.dtype.kind not in "iu":
            raise IllegalMove(
                f"A step takes {self.size} whole numbers, one for each game, "
                f"not an array of {actions.dtype} with the shape {actions.shape}."
            )
        known = (actions >= 0) & (actions < len(self.encoding.actions))
        legal = known & (self._masks[self._games, actions * known] == 1)
        if not legal.all():
            game = int(legal.argmin())
            raise IllegalMove(
                f"Action {actions[game]} is not legal in game {game}. "
                f"The legal actions are {np.flatnonzero(self._masks[game]).tolist()}."
            )
        return actions

    def _seen(self) -> Seen:
        reward = np.zeros((self.size, self.players), np.float32)
        if self._done.any():
            changes = self._changes[self._done]
            others = changes[:, : self._sides].sum(axis=1, keepdims=True) - changes
            reward[self._done] = changes - others / (self._sides - 1)
        observation = self._cells[self._games, self._seats].astype(np.float32)
        observation[:, self._stepper.plan.totals_at] = self._totals[self._games, self._seats]
        return Seen(observation, self._masks.copy(), self._seats.copy(), reward, self._done.copy())
