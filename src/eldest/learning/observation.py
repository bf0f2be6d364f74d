"""A view as one vector. Seats are counted from the viewer, who is 0, and cards in the order of the pack."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from eldest.engine.events import Answered, Gave, Moved, Received, Turned, Won
from eldest.engine.game import LARGEST_SCORE, Setup
from eldest.engine.moves import UNSEEN
from eldest.engine.view import View
from eldest.learning.actions import Actions

TRUMPS = 5
"""The four suits, and no trumps or the tarots."""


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
        self._setup, self._actions = setup, actions
        self._index = {code: index for index, code in enumerate(pack.distinct)}
        self._by_text = {pack.cards[code].text: index for code, index in self._index.items()}
        self._trumps = {suit.letter: index for index, suit in enumerate(pack.suits)} | {"none": 4, "T": 4}
        calls = [move for move in setup.vocabulary.moves if move.card is None or move.verb in ("tell", "ask")]
        self._calls = {move.code: index for index, move in enumerate(calls)}
        cards, copies = len(pack.distinct), max(map(pack.deck.count, pack.distinct))
        # Besides the moves: the hand, each card of the stock as it is turned and as it is drawn,
        # and Parlée's eight answers.
        rows = actions.most_steps + 2 * len(pack.deck) - (2 * players - 1) * setup.blank.hand_size + 8
        self._rows = rows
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
            ("calls", (players, len(calls)), 0, 1),
            ("hand_sizes", (players,), 0, len(pack.deck)),
            ("scores", (players,), -2 * LARGEST_SCORE, 2 * LARGEST_SCORE),
            ("match", (2,), 0, LARGEST_SCORE),
            ("history", (rows, 2), 0, max(players + 3, len(actions.names), len(pack.deck))),
        ):
            self.layout[name] = Part(self.size, self.size + math.prod(shape), shape, low, int(high))
            self.size += math.prod(shape)
        self._at = {name: part.start for name, part in self.layout.items()}

    def observe(self, view: View, pending: Sequence[int] = ()) -> NDArray[np.float32]:
        out = np.zeros(self.size, np.float32)
        cells = out.data  # Single items are far quicker to set through a memoryview.
        at, facts, players, cards = self._at, view.facts, self._setup.players, len(self._index)
        me = view.seat or 0
        cells[at["dealer"] + (view.start.dealer - me) % players] = 1
        if view.turn is not None:
            cells[at["turn"] + (view.turn - me) % players] = 1
        if trump := facts.get("trump"):
            cells[at["trump"] + self._trumps[trump]] = 1
        for card in view.hand:
            cells[at["hand"] + self._index[card.code]] += 1
        if upcard := facts.get("turn_up") or facts.get("discard"):
            cells[at["upcard"] + self._by_text[upcard]] = 1
        lying = [(play["seat"], play["card"]) for play in facts.get("trick", ())]
        for seat, melds in enumerate(facts.get("melds", ())):
            lying += [(seat, card) for meld in melds for card in meld["cards"]]
        for seat, text in lying:
            cells[at["table"] + (seat - me) % players * cards + self._by_text[text]] += 1
        for seat in range(players):
            cells[at["hand_sizes"] + seat] = view.hand_sizes[(me + seat) % players]
            cells[at["scores"] + seat] = view.scores[(me + seat) % players]
        cells[at["match"]] = max(0, self._setup.blank.length - view.start.number)
        cells[at["match"] + 1] = view.start.carry
        history = self._follow(view, cells)
        for action in pending:
            history += (1, action)
        history = history[-2 * self._rows :]  # An outside game may be longer than it says.
        out[at["history"] : at["history"] + len(history)] = history
        return out

    def _follow(self, view: View, cells: memoryview) -> list[int]:
        """Fill in the parts that come from the events, and return the history's rows end to end."""
        index, by_code, calls = self._index, self._actions.by_code, self._calls
        players, cards, me = self._setup.players, len(index), view.seat or 0
        given, won, called = self._at["given"], self._at["won"], self._at["calls"]
        history: list[int] = []
        for event in view.events:
            if type(event) is Moved:
                seat, move = (event.seat - me) % players, event.move
                if move in by_code:
                    history += (seat + 1, by_code[move])
                    if move in calls:
                        cells[called + seat * len(calls) + calls[move]] = 1
                elif move >> 16:
                    for action in self._actions.of(self._setup.blank.move(move)):
                        history += (seat + 1, action)
                else:
                    history += (seat + 1, len(self._actions.names))
            elif type(event) is Gave:
                if event.card != UNSEEN:
                    cells[given + (event.seat - me) % players * cards + index[event.card]] += 1
            elif type(event) is Won:
                for card in event.cards:
                    cells[won + (event.seat - me) % players * cards + index[card]] += 1
            elif type(event) is Received:
                for card in event.cards if event.seat == view.seat and event.slots else ():
                    history += (players + 1, index[card])
            elif type(event) is Turned:
                history += (players + 2, index[event.card])
            elif type(event) is Answered:
                history += (players + 3, event.answer)
        return history
