"""`ChanceDeal`: one deal in which chance picks the dealer, and each card only when the play first needs it."""

import copy
from collections import Counter

from eldest.engine.deal import NOBODY, Deal
from eldest.engine.events import Turned
from eldest.engine.game import Setup
from eldest.engine.history import Start, replay
from eldest.engine.results import margins
from eldest.engine.view import View
from eldest.engine.viewing import view_of
from eldest.learning.numbers import encoding_of


class ChanceDeal:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.dealer: int | None = None
        self.cards: list[int] = []
        """The deck so far, from the top."""
        self.wanted = 0
        """How long that must be before the play can go on."""
        self.moves: list[int] = []
        self.settled: int | None = None
        """How many of the moves have all their cards. None until the hands are dealt."""
        self.pending: list[int] = []
        self._deal: Deal | None = None
        self._view: View | None = None

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_deal": None, "_view": None}

    def __deepcopy__(self, memo: object) -> "ChanceDeal":
        twin = copy.copy(self)
        twin.cards, twin.moves, twin.pending = self.cards.copy(), self.moves.copy(), self.pending.copy()
        return twin

    def _undealt(self) -> Counter[int]:
        return Counter(self.setup.pack.deck) - Counter(self.cards)

    def _start(self) -> Start:
        deck = (*self.cards, *self._undealt().elements())
        return Start(1, self.dealer or 0, self.setup.starting_scores(None), 0, deck)

    def _position(self) -> Deal:
        if self._deal is None:
            self._start_of_deal = self._start()
            self._deal = replay(self.setup.new_deal(), self._start_of_deal, self.moves[: self.settled], True)
        return self._deal

    @property
    def is_chance(self) -> bool:
        return self.dealer is None or len(self.cards) < self.wanted

    @property
    def turn(self) -> int:
        """The seat to move when it is not chance's turn, or `NOBODY` at the end."""
        return self._position().turn

    def outcomes(self) -> list[tuple[int, float]]:
        """A dealer by his seat, or a card by its place among the pack's different cards."""
        if self.dealer is None:
            return [(seat, 1 / self.setup.players) for seat in range(self.setup.players)]
        left = self._undealt()
        total = left.total()
        return [
            (index, left[card] / total) for index, card in enumerate(self.setup.pack.distinct) if left[card]
        ]

    def step(self, action: int) -> None:
        if self.dealer is None:
            self.dealer = action
            self._want_cards(replay(self.setup.new_deal(), self._start(), (), True))
        elif self.is_chance:
            self.cards.append(self.setup.pack.distinct[action])
        else:
            view = self.view(self.turn)
            assert view is not None
            move = encoding_of(self.setup).to_move(view, [*self.pending, action])
            self.pending = [*self.pending, action] if move is None else []
            if move is not None:
                self._position().apply_logged(move.code)
                self._want_cards(self._position())
                self.moves.append(move.code)
                self._deal, self._view = None if self.is_chance else self._deal, None
                self.settled = self.settled if self.is_chance else len(self.moves)
            return
        if not self.is_chance:
            self.settled, self._deal, self._view = len(self.moves), None, None

    def _want_cards(self, deal: Deal) -> None:
        assert deal.log is not None
        shown = (
            [event.slot + 1 for event in deal.log.public if type(event) is Turned] if not self.moves else []
        )
        self.wanted = max(self.wanted, deal.drawn, *shown)

    def view(self, seat: int) -> View | None:
        """What a seat has seen, leaving out a move that still waits for its cards."""
        if self.settled is None:
            return None
        if self._view is None or self._view.seat != seat:
            deal = self._position()
            self._view = view_of(deal, seat, self._start_of_deal, None)
        return self._view

    def returns(self) -> list[float]:
        if self.is_chance or self.turn != NOBODY:
            return [0.0] * self.setup.players
        return list(margins(self.setup.by_seat(list(self._position().scores)), self.setup.sides))
