"""A view as one vector. Seats are counted from the viewer, who is 0, and cards in the order of the pack."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from eldest.engine.game import LARGEST_SCORE, Setup
from eldest.engine.view import View
from eldest.learning.actions import Actions
from eldest.learning.planes import TRUMPS, Plan, Planes, planes_for


class Part(NamedTuple):
    """A named stretch of the observation: `observation[start:stop].reshape(shape)`."""

    start: int
    stop: int
    shape: tuple[int, ...]
    low: float
    high: float


class Observer:
    def __init__(self, setup: Setup, actions: Actions) -> None:
        pack, players = setup.pack, setup.players
        calls = [
            move.code
            for move in setup.vocabulary.moves
            if move.card is None or move.verb in actions.spelling.card_calls
        ]
        cards, copies = len(pack.distinct), max(map(pack.deck.count, pack.distinct))
        # Besides the moves: the hand, each card of the stock as it is turned and as it is drawn,
        # and eight answers to questions.
        rows = actions.most_steps + 2 * len(pack.deck) - (2 * players - 1) * setup.blank.hand_size + 8
        self.layout: dict[str, Part] = {}
        self.size = 0
        for name, shape, low, high in (
            ("dealer", (players,), 0, 1),
            ("turn", (players,), 0, 1),
            ("trump", (TRUMPS,), 0, 1),
            ("hand", (cards,), 0, copies),
            ("upcard", (cards,), 0, 1),
            ("table", (players, cards), 0, copies),
            ("given", (players, cards), 0, rows),
            ("won", (players, cards), 0, copies),
            ("calls", (players, len(calls)), 0, rows),
            ("hand_sizes", (players,), 0, len(pack.deck)),
            ("scores", (players,), -2 * LARGEST_SCORE, 2 * LARGEST_SCORE),
            ("match", (2,), 0, LARGEST_SCORE),
            ("history", (rows, 2), 0, max(players + 3, len(actions.names), len(pack.deck))),
        ):
            self.layout[name] = Part(self.size, self.size + math.prod(shape), shape, low, int(high))
            self.size += math.prod(shape)
        starts = {name: part.start for name, part in self.layout.items()}
        self.plan = Plan(setup, actions, calls, starts, self.size)
        self._trumps = {suit.letter: index for index, suit in enumerate(pack.suits)} | {"none": 4, "T": 4}

    def observe(self, view: View, pending: Sequence[int] = ()) -> NDArray[np.float32]:
        planes = planes_for(self.plan, view.seat, view.start)
        planes.tell(view.events)
        trump = self._trumps.get(view.facts.get("trump", ""), -1)
        planes.complete(-1 if view.turn is None else view.turn, trump, list(pending))
        return as_floats(planes)


def as_floats(planes: Planes) -> NDArray[np.float32]:
    floats: NDArray[np.float32] = shared(planes.cells, np.int16).astype(np.float32)
    floats[planes.plan.totals_at] = shared(planes.totals, np.int64)
    return floats


def shared(numbers: Any, kind: type[np.generic]) -> NDArray[Any]:
    """An array over the memory of a `vec`, which follows its changes."""
    return np.frombuffer(numbers, kind)
