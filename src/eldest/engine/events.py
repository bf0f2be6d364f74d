"""What happens in a deal, as data. Cards and moves are codes; a *slot* is a place in the shuffled deck."""

from typing import NamedTuple

from eldest.messages import Text


class Moved(NamedTuple):
    """A seat's move. Others see a face-down discard with `UNSEEN` for its card."""

    seat: int
    move: int


class Received(NamedTuple):
    """Cards came into a hand, from these slots or, with no slots, from the table. Others may not see which."""

    seat: int
    slots: tuple[int, ...]
    cards: tuple[int, ...]


class Gave(NamedTuple):
    """A card left a hand. If it is `UNSEEN`, it is none of the set `never`."""

    seat: int
    card: int
    never: int = 0


class Turned(NamedTuple):
    """The card in a slot was shown to all."""

    card: int
    slot: int


class Holds(NamedTuple):
    """What all can tell from the play: the hand now has from `least` to `most` of a set of cards."""

    seat: int
    cards: int
    least: int
    most: int


class Answered(NamedTuple):
    """The game told everyone the true answer to the last move, a question about this seat's hand."""

    seat: int
    answer: int


class Won(NamedTuple):
    """A seat took a trick."""

    seat: int
    cards: tuple[int, ...]


class Scored(NamedTuple):
    """Points for a side or, if not `counted`, a line of the working."""

    side: int
    points: int
    reason: Text
    cards: tuple[int, ...] = ()
    counted: bool = True


Event = Moved | Received | Gave | Turned | Holds | Answered | Won | Scored
