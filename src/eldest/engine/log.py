"""The events of one deal, each with who may see it."""

from typing import Final, final

from eldest.engine.events import Event


@final
class Log:
    def __init__(self) -> None:
        self.public: Final[list[Event]] = []
        self._private: Final[list[tuple[int, int, Event]]] = []

    def add(self, event: Event) -> None:
        self.public.append(event)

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
