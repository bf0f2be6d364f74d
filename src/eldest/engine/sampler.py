"""`Sampler`: deals that fit what a seat has seen.

It arranges the hidden cards, works back to a deck, and replays the seen moves on that by the game's own rules.
So a sample always has a legal history, even where a rule tells more than the events spell out.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.engine.arrangement import Arrangement
from eldest.engine.deal import Deal
from eldest.engine.events import Event, Holds, Moved
from eldest.engine.game import Setup
from eldest.engine.history import Start, prepare, replay
from eldest.engine.knowledge import Knowledge, Place
from eldest.engine.moves import UNSEEN
from eldest.engine.rng import Rng

_TRIES_BEFORE_PRESUMING: Final = 60
_TRIES: Final = 200_000


@final
class Sampler:
    """After `draw`, `deck` and `moves` hold a candidate. `sample` also checks it, and leaves its position."""

    def __init__(
        self,
        setup: Setup,
        seat: int | None,
        start: Start,
        events: tuple[Event, ...],
        presumed: tuple[Holds, ...] = (),
    ) -> None:
        known = Knowledge(setup, seat, events + presumed)
        self.setup: Final = setup
        self.seat: Final = seat
        self.start: Final = start
        self.dealer: Final[i64] = start.dealer
        self.carry: Final[i64] = start.carry
        self.events: Final = events
        self.unseen: Final = known.unseen
        self.hidden: Final = Arrangement(known)
        self.deck: Final = vec[i64]([known.pinned.get(slot, 0) for slot in range(len(setup.pack.deck))])
        self._prepared: Deal | None = None

        moved = [(index, event) for index, event in enumerate(events) if isinstance(event, Moved)]
        self.seats: Final = vec[i64]([event.seat for _, event in moved])
        self.moves: Final = vec[i64]([event.move for _, event in moved])
        # Each face-down discard: which move it is, and the spot of its card.
        secrets = [
            (sum([1 for at, _ in moved if at < index]) - 1, self.hidden.first_spot[place])
            for index, place in known.discards.items()
        ]
        self._secret_moves: Final = vec[i64]([move for move, _ in secrets])
        self._secret_spots: Final = vec[i64]([spot for _, spot in secrets])

        # The flows, end to end. A need is a spot, or `~card` for a known card; its limit counts from slot 0.
        slots: list[int] = []
        needs: list[int] = []
        limits: list[int] = []
        for flow in known.flows:
            for what, limit in flow.entries:
                first = self.hidden.first_spot[what] if isinstance(what, Place) else ~what
                size = what.size if isinstance(what, Place) else 1
                needs += range(first, first + size)
                limits += [len(slots) + limit] * size
            slots += flow.slots
        self._slots: Final = vec[i64](slots)
        self._free: Final = vec[i64](slots)
        self._needs: Final = vec[i64](needs)
        self._limits: Final = vec[i64](limits)

    def draw(self, rng: Rng) -> bool:
        """Fill `deck` and `moves` with a candidate, which the rules may still refuse. False if none came."""
        return self.hidden.shuffle(rng) and self.work_back(rng)

    def work_back(self, rng: Rng) -> bool:
        """The second half of `draw`, for the arrangement as it stands."""
        hidden, free = self.hidden, self._free
        for index in range(len(free)):
            free[index] = self._slots[index]
        used: i64 = 0
        for index in range(len(self._needs)):
            need = self._needs[index]
            if need >= 0 and hidden.token[need] >= hidden.unseen:
                continue  # It went into the hand face up, so its slot is known.
            if used >= self._limits[index]:
                return False
            choice = used + rng.below(self._limits[index] - used)
            self.deck[free[choice]] = hidden.card[hidden.token[need]] if need >= 0 else ~need
            free[choice] = free[used]
            used += 1
        for index in range(len(self._secret_moves)):
            move = self._secret_moves[index]
            self.moves[move] = (self.moves[move] & ~UNSEEN) + hidden.card[
                hidden.token[self._secret_spots[index]]
            ]
        return True

    def begin(self, deal: Deal) -> None:
        """Deal the candidate's cards."""
        if deal is not self._prepared:
            prepare(deal, self.start)
            self._prepared = deal
        deal.start(self.dealer, self.deck, self.carry)

    def step(self, deal: Deal, index: i64) -> bool:
        """Make one of the candidate's moves, if the rules allow it."""
        move = self.moves[index]
        if deal.turn != self.seats[index] or not deal.allows(move):
            return False
        deal.apply(move)
        return True

    def attempt(self, deal: Deal, rng: Rng) -> bool:
        if not self.draw(rng):
            return False
        self.begin(deal)
        index: i64 = 0
        while index < len(self.moves) and self.step(deal, index):
            index += 1
        return index == len(self.moves)

    def sample(self, deal: Deal, rng: Rng) -> None:
        """Turn `deal`, which has no log, into a position that fits. It holds until the next draw."""
        for tries in range(_TRIES):
            if self.attempt(deal, rng):
                return
            if tries >= _TRIES_BEFORE_PRESUMING and self._attempt_presuming(deal, rng):
                return
        raise RuntimeError(f"No deal of {self.setup.game.name} was found that fits the view.")

    def _attempt_presuming(self, deal: Deal, rng: Rng) -> bool:
        presumed = tuple(deal.presume(self.events, self.unseen, rng))
        if not presumed:
            return False
        helper = Sampler(self.setup, self.seat, self.start, self.events, presumed)
        if not helper.attempt(deal, rng):
            return False
        for slot in range(len(self.deck)):
            self.deck[slot] = helper.deck[slot]
        for index in range(len(self.moves)):
            self.moves[index] = helper.moves[index]
        return True

    def history(self, rng: Rng) -> tuple[Start, list[int]]:
        """The start and the moves of a deal in which the seat would have seen the very same events."""
        deal, logged = self.setup.new_deal(), self.setup.new_deal()
        for _ in range(_TRIES):
            self.sample(deal, rng)
            start = self.start._replace(deck=tuple(self.deck))
            moves: list[int] = list(self.moves)
            log = replay(logged, start, moves, True).log
            if log is not None and log.seen_by(self.seat) == self.events:
                return start, moves
        raise RuntimeError(f"No deal of {self.setup.game.name} was found that looks like the view.")
