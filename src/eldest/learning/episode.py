"""`Episode`: a match played in numbered actions, with rewards. The environments are thin over it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from eldest.engine.game import Setup
from eldest.engine.match import Match, logged
from eldest.engine.moves import Move
from eldest.engine.options import Option
from eldest.engine.results import margins
from eldest.engine.view import View
from eldest.learning.numbers import encoding_of
from eldest.learning.observation import as_floats
from eldest.learning.planes import Planes, planes_for, trump_of

_EPISODE = Option("episode", "deal", "", ("deal", "match"))
_REWARD = Option("reward", "margin", "", ("margin", "change"))
_MAX_DEALS = Option("max_deals", 100, "")


@dataclass(frozen=True)
class Terms:
    """How long an episode is, and what it pays."""

    episode: str = "deal"
    reward: str = "margin"
    max_deals: int = 100

    def __post_init__(self) -> None:
        for option in (_EPISODE, _REWARD, _MAX_DEALS):
            object.__setattr__(self, option.name, option.checked(getattr(self, option.name)))


class Episode:
    def __init__(self, setup: Setup, match: Match, terms: Terms) -> None:
        self.numbers = encoding_of(setup)
        self.match = match
        self.terms = terms
        self.pending: list[int] = []
        """The mover's actions so far towards a move of several."""
        self.terminated = self.truncated = False
        self._setup = setup
        self._begin_deal()

    def _begin_deal(self) -> None:
        self._start = logged(self.match)[0]
        self._planes: dict[int, Planes] = {}

    def view(self, seat: int | None) -> View:
        """What a seat sees. At the end that is the last deal, with its cards open, and not the next."""
        return self.match.view(seat, deal=self._start.number if self.terminated or self.truncated else None)

    def observe(self, seat: int) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        """The same as from the seat's view, but quicker: only the events since its last look are read."""
        numbers = self.numbers
        if self.terminated or self.truncated:
            return numbers.observe(self.view(seat)), numbers.space.mask(())
        if seat not in self._planes:
            self._planes[seat] = planes_for(numbers.observer.plan, seat, self._start)
        planes, deal = self._planes[seat], logged(self.match)[1]
        assert deal.log is not None
        planes.tell(deal.log.seen_by(seat, False, planes.told))
        legal, pending = (self.match.legal_moves(), self.pending) if seat == deal.turn else ([], [])
        planes.complete(deal.turn, trump_of(deal), pending)
        return as_floats(planes), numbers.space.mask(legal, pending)

    def step(self, action: int) -> tuple[float, ...] | None:
        """Take an action. If it ends a deal, return each seat's reward."""
        move = self.numbers.space.move(self.match.legal_moves(), [*self.pending, action])
        if move is None:
            self.pending.append(action)
            return None
        return self.play(move)

    def play(self, move: Move) -> tuple[float, ...] | None:
        match = self.match
        match.play(move)
        self.pending = []
        if match.deal_number == self._start.number and not match.is_over:
            return None
        self.terminated = match.is_over or self.terms.episode == "deal"
        self.truncated = not self.terminated and match.deal_number > self.terms.max_deals
        before = self._setup.by_seat(self._start.scores)
        change = [now - then for now, then in zip(match.scores, before, strict=True)]
        if not (self.terminated or self.truncated):
            self._begin_deal()
        return margins(change, match.sides) if self.terms.reward == "margin" else tuple(map(float, change))

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_planes": {}}


def picture(view: View) -> str:
    """A view as a few lines of text."""
    seen = view.to_dict()
    moves = [f"{event['seat']}:{event['move']}" for event in seen["history"] if event["type"] == "move"]
    shown = {name: fact for name, fact in seen["table"].items() if fact and isinstance(fact, str | int)}
    due = "The deal is over." if view.turn is None else f"Seat {view.turn} is to {view.task}."
    lines = [
        f"{view.game.title}, deal {view.deal_number}, dealer {view.dealer}, scores {list(view.scores)}",
        f"Table: {', '.join(f'{name} {fact}' for name, fact in shown.items())}",
        f"Moves: {', '.join(moves)}",
        *([f"Hand of seat {view.seat}: {' '.join(seen['hand'])}"] if view.hand else []),
    ]
    return "\n".join([*lines, due])
