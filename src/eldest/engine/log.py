"""The events of one deal, each with who may see it."""

from typing import Final

from mypy_extensions import i64

from eldest.engine.events import Event, Gave, Moved, Won
from eldest.engine.tricks import Tricks


class Log:
    """The commonest events have methods of their own, so that a subclass can do without the objects."""

    def __init__(self) -> None:
        # Whether it wants more than what happened: what that tells of the hands, and how the score came about.
        self.in_full = True
        self.public: Final[list[Event]] = []
        self._private: Final[list[tuple[int, int, Event]]] = []

    def add(self, event: Event) -> None:
        self.public.append(event)

    def add_move(self, seat: i64, move: i64) -> None:
        self.add(Moved(seat, move))

    def add_card(self, seat: i64, card: i64) -> None:
        self.add(Gave(seat, card))

    def add_last_trick(self, tricks: Tricks) -> None:
        last = tricks.finished - 1
        self.add(Won(tricks.takers[last], tuple([card for _, card in tricks.trick(last)])))

    def add_points(self, side: i64, points: i64) -> None:
        """In place of `Scored`, for a log that is not `in_full`."""

    def add_private(self, seat: int, event: Event, for_others: Event) -> None:
        self._private.append((len(self.public), seat, event))
        self.public.append(for_others)

    def seen_by(self, seat: int | None, everything: bool = False, skip: int = 0) -> tuple[Event, ...]:
        """The public events but the first `skip`, with the seat's own secrets filled in, or with everyone's."""
        events = self.public[skip:]
        for place, owner, event in self._private:
            if place >= skip and (everything or owner == seat):
                events[place - skip] = event
        return tuple(events)
