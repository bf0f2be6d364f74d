"""What a seat's events say about where each card can be. It knows no game: only cards coming and going.

Every hidden card lies in some *place*: another seat's hand, one face-down discard, or the stock.
"""

from typing import Final, final

from eldest.engine.events import Event, Gave, Holds, Received, Turned
from eldest.engine.game import Setup
from eldest.engine.moves import UNSEEN


def held_cards(events: tuple[Event, ...], seat: int) -> list[int]:
    """The hand of the seat whose events these are."""
    hand: list[int] = []
    for event in events:
        if type(event) is Received and event.seat == seat:
            hand += event.cards
        elif type(event) is Gave and event.seat == seat:
            hand.remove(event.card)
    return hand


@final
class Place:
    """Room for `size` hidden cards, none of them in the set `never`."""

    def __init__(self, size: int, never: int = 0, seat: int = -1) -> None:
        self.size = size
        self.never = never
        self.seat: Final = seat


@final
class Tally:
    """Between `least` and `most` of a set of cards lie in some places."""

    def __init__(self, places: list[Place], cards: int, least: int, most: int) -> None:
        self.places: Final = places
        self.cards: Final = cards
        self.least: Final = least
        self.most: Final = most


@final
class Flow:
    """The cards that came from some slots of the deck, in the order in which they are needed.

    Each entry is a known card or a place, with how many of the slots had been dealt by then.
    """

    def __init__(self, slots: list[int]) -> None:
        self.slots: Final = slots
        self.entries: Final[list[tuple[int | Place, int]]] = []

    def need(self, what: int | Place) -> None:
        self.entries.append((what, len(self.slots)))


@final
class Knowledge:
    def __init__(self, setup: Setup, viewer: int | None, events: tuple[Event, ...]) -> None:
        # The cards whose slots are known.
        self.pinned: Final = {event.slot: event.card for event in events if type(event) is Turned}
        # The cards that nobody has been seen to have.
        self.unseen: Final = list(setup.pack.deck)
        # Seat and card, for those that went face up into another hand and have not been seen to leave it.
        self.marked: Final[list[tuple[int, int]]] = []
        self.places: Final[list[Place]] = []
        # The place of each face-down discard, by its index among the events.
        self.discards: Final[dict[int, Place]] = {}
        self.tallies: Final[list[Tally]] = []
        self.flows: Final[list[Flow]] = []
        for card in self.pinned.values():
            self.unseen.remove(card)
        by_seat: list[list[int]] = [[] for _ in range(setup.players)]
        for index, event in enumerate(events):
            if isinstance(event, (Received, Gave, Holds)):
                by_seat[event.seat].append(index)
        for seat, indices in enumerate(by_seat):
            if seat == viewer:
                self._own_cards([events[index] for index in indices])
            else:
                self._other_hand(seat, events, indices)
        dealt = {slot for flow in self.flows for slot in flow.slots}.union(self.pinned)
        stock = Flow([slot for slot in range(len(setup.pack.deck)) if slot not in dealt])
        self._add_place(stock, Place(len(stock.slots)))
        self.flows.append(stock)

    def _add_place(self, flow: Flow, place: Place) -> Place:
        self.places.append(place)
        flow.need(place)
        return place

    def _own_cards(self, events: list[Event]) -> None:
        for event in events:
            if type(event) is Received and event.slots:
                flow, cards = (
                    Flow([slot for slot in event.slots if slot not in self.pinned]),
                    list(event.cards),
                )
                for slot in event.slots:
                    if slot in self.pinned:
                        cards.remove(self.pinned[slot])
                for card in cards:
                    self.unseen.remove(card)
                    flow.need(card)
                self.flows.append(flow)

    def _other_hand(self, seat: int, events: tuple[Event, ...], indices: list[int]) -> None:
        flow, hand = Flow([]), Place(0, 0, seat)
        marked: list[int] = []
        # Each clue, the places that the hand has gone to since, and the cards seen to leave it.
        clues: list[tuple[Holds, list[Place], list[int]]] = []
        for index in indices:
            event = events[index]
            if type(event) is Received:
                hand.size += len(event.slots or event.cards)
                marked += [self.pinned[slot] for slot in event.slots if slot in self.pinned]
                marked += () if event.slots else event.cards
                flow.slots.extend([slot for slot in event.slots if slot not in self.pinned])
                clues.clear()  # They no longer describe the hand. The sampler's replay still enforces them.
            elif type(event) is Holds:
                clues.append((event, [hand], []))
            elif type(event) is Gave:
                hand.size -= 1
                if event.card == UNSEEN:
                    self.discards[index] = self._add_place(flow, Place(1, event.never, seat))
                    for _, places, _ in clues:
                        places.append(self.discards[index])
                    continue
                if event.card in marked:
                    marked.remove(event.card)
                else:
                    self.unseen.remove(event.card)
                    flow.need(event.card)
                for _, _, gone in clues:
                    gone.append(event.card)
        self._add_place(flow, hand)
        self.flows.append(flow)
        self.marked.extend([(seat, card) for card in marked])
        for clue, places, gone in clues:
            self._apply(clue, places, gone)

    def _apply(self, clue: Holds, places: list[Place], gone: list[int]) -> None:
        cards = clue.cards
        seen = len([card for card in gone if cards >> card & 1]) if clue.most else 0
        if clue.most == seen:
            for place in places:
                place.never |= cards
        elif clue.least > seen or clue.most - seen < sum([place.size for place in places]):
            self.tallies.append(Tally(places, cards, clue.least - seen, clue.most - seen))
