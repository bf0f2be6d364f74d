"""The numbers in the expert's rows. Trained weights hold for one layout, so a change here means training again.

As in `inputs`, no suit or seat is named. "Who" is the seat to move, the next, any between, or the last.
"""

from typing import Final

from mypy_extensions import i64

from eldest.bots.model.inputs import UNITS, Layout
from eldest.bots.model.rows import DEPTHS, Pictures

# Of a seat.
_SEAT: Final = Layout()
FRIEND: Final[i64] = _SEAT.block(1)
TO_COME: Final[i64] = _SEAT.block(1)
WINNING: Final[i64] = _SEAT.block(1)
DEALER: Final[i64] = _SEAT.block(1)
DECLARER: Final[i64] = _SEAT.block(1)
SPOKEN: Final[i64] = _SEAT.block(4)  # Silent, passed, has bid or has made a call.
DOUBLER: Final[i64] = _SEAT.block(1)
OWN_BID: Final[i64] = _SEAT.block(2)  # How high; by how much it raised the one before.
DISCARDED: Final[i64] = _SEAT.block(8)  # One less than the number of cards.
TAKEN: Final[i64] = _SEAT.block(1)
NEED: Final[i64] = _SEAT.block(9)  # What its side needs, in bands, and then as it is.
SEAT_SIZE: Final[i64] = _SEAT.size

POSITIONS: Final = Layout()
POSITIONS.block(1)
VARIANT: Final[i64] = POSITIONS.block(24)
PLAYERS: Final[i64] = POSITIONS.block(7)
HELD: Final[i64] = POSITIONS.block(
    12
)  # Cards in hand: from 1 to 10 or more, their number, and a hand's share.
TASK: Final[i64] = POSITIONS.block(3)  # A call, a lead or another card.
STANDING_BID: Final[i64] = POSITIONS.block(14)  # In bands, and then as it is.
DOUBLES: Final[i64] = POSITIONS.block(1)
OTHERS_NEED: Final[i64] = POSITIONS.block(9)
TABLE: Final[i64] = POSITIONS.block(4)  # Its points; its count; whether a friend wins; whether by a ruff.
SEATS: Final[i64] = POSITIONS.block(4, SEAT_SIZE)  # By who.

# Of what one seat has done with a suit.
_SHOWN: Final = Layout()
HOW: Final[i64] = _SHOWN.block(8)  # Its cards, by how each was played.
PAID: Final[i64] = _SHOWN.block(3)  # Their points: heading a trick, given to a friend, or lost to a foe.
OPENED: Final[i64] = _SHOWN.block(
    3, 3
)  # Its first card: led, following or thrown; 1, unseen above, and below.
FIRST_LEAD: Final[i64] = _SHOWN.block(1)  # This suit was the first that it led, or
FIRST_THROWN: Final[i64] = _SHOWN.block(1)  # threw.
DUCKED: Final[i64] = _SHOWN.block(3)  # Unseen cards that would have won: at all, when last, and for points.
UNDERCUT: Final[i64] = _SHOWN.block(2)  # Unseen cards that were cheaper: for losing a trick; for winning one.
WITHHELD: Final[i64] = _SHOWN.block(1)  # Unseen points that it did not give to a friend.
SHOWN_SIZE: Final[i64] = _SHOWN.size

SUITS: Final = Layout()
SUITS.block(1)
KIND: Final[i64] = SUITS.block(4)  # Plain, trumps, one of four with no trumps, or the Fool's.
LED: Final[i64] = SUITS.block(1)
IN_HAND: Final[i64] = SUITS.block(DEPTHS)  # By place from the top.
UNSEEN: Final[i64] = SUITS.block(DEPTHS)
LENGTH: Final[i64] = SUITS.block(7)  # From 0 to 5 or more, and then as it is.
OUTSTANDING: Final[i64] = SUITS.block(7)  # The same, of the unseen cards.
HELD_UNDER: Final[i64] = SUITS.block(7)  # The hand's cards, by the unseen ones above each.
HELD_OVER: Final[i64] = SUITS.block(4)  # The same, by those below.
HELD_POINTS: Final[i64] = SUITS.block(2, 4)  # Their points: by the unseen cards above; by the hand's below.
UNSEEN_POINTS: Final[i64] = SUITS.block(2, 4)  # By the unseen cards above; by the hand's above.
BEST: Final[i64] = SUITS.block(5)  # It is winning the trick: by the unseen cards above; the hand's above.
MAY_HOLD: Final[i64] = SUITS.block(3, 5)  # By place: how many; none; none but trumps; the best; surely so.
SHOWN: Final[i64] = SUITS.block(4, SHOWN_SIZE)  # By who.

MOVES: Final = Layout()
MOVES.block(1)
VERB: Final[i64] = MOVES.block(8)
NUMBER: Final[i64] = MOVES.block(2)  # Of a bid: how high; by how much it raises.
DEPTH: Final[i64] = MOVES.block(14)
ABOVE: Final[i64] = MOVES.block(5)  # Unseen cards: from 0 to 3 or more, and then as it is.
BELOW: Final[i64] = MOVES.block(5)
COMPANY: Final[i64] = MOVES.block(2)  # The hand's cards above; below.
POINTS: Final[i64] = MOVES.block(1)
HEADS: Final[i64] = MOVES.block(1)
QUICK: Final[i64] = MOVES.block(UNITS)  # The quick network's units, which bring all that a family tells it.


def blank_pictures() -> Pictures:
    return Pictures(POSITIONS, SUITS, MOVES)
