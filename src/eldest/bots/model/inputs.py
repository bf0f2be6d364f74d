"""The model's inputs. Each is on or off, and they come in blocks, of which a description turns on one apiece.

No suit or seat is named. A card is told by the unseen cards round it, and a seat by where it sits.
Trained weights hold for one layout, so a change here means training again.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

ONE: Final = 128
"""The whole number that stands for a weight or a value of 1."""
UNITS: Final = 64


@final
class Layout:
    def __init__(self) -> None:
        self.shapes: Final[list[tuple[int, ...]]] = []
        self.size: i64 = 0

    def block(self, *shape: int) -> i64:
        """Make room for an input for each combination of some small numbers, and return the first."""
        start, size = self.size, 1
        for length in shape:
            size *= length
        self.shapes.append(shape)
        self.size += size
        return start

    def spare(self, blocks: int) -> i64:
        """Make room for some blocks of eight by eight, and return the first input."""
        start = self.size
        for _ in range(blocks):
            self.block(8, 8)
        return start


# For playing a card. "Trump" is 0 or 1, a "place" is the next seat, the last one or any between, and points
# are in the bands of `suit_words.band`.
PLAYS: Final = Layout()
# Of the position.
VARIANT: Final[i64] = PLAYS.block(24)
HELD: Final[i64] = PLAYS.block(2, 16)  # Whether there are trumps; cards in hand.
TURN: Final[i64] = PLAYS.block(4, 4, 2)  # The declarer's seat; players still to come; whether a friend wins.
TRUMPS: Final[i64] = PLAYS.block(7, 10)  # Trumps held; trumps unseen.
TOP_TRUMPS: Final[i64] = PLAYS.block(16, 4)  # Which of the four best live trumps are held; points held.
TRUMP_POINTS: Final[i64] = PLAYS.block(8, 6)  # Points in unseen trumps; in those held.
SIDE_SUIT: Final[i64] = PLAYS.block(5, 4, 4)  # Length; which of its two best are held; unseen cards.
RIVAL: Final[i64] = PLAYS.block(3, 2, 2, 2, 2)  # Place; friend; to come; lacks trumps; lacks the suit led.
RIVAL_CALLS: Final[i64] = PLAYS.block(3, 6, 2)  # Place; the trumps that its discards suggest; has doubled.
NEEDS: Final[i64] = PLAYS.block(10, 10)  # The points that each side still needs.
BEST: Final[i64] = PLAYS.block(3, 3, 4)  # The winning card: plain, trump or ruff; place; unseen above it.
TABLE: Final[i64] = PLAYS.block(2, 2, 8)  # A friend wins; can follow suit; points on the table.
# Of a card's suit.
SUIT: Final[i64] = PLAYS.block(2, 6, 9)  # Trump; length; unseen cards.
SUIT_TOP: Final[i64] = PLAYS.block(2, 16, 2)  # Trump; which of its four best are held; is the suit led.
SUIT_POINTS: Final[i64] = PLAYS.block(2, 8, 6)  # Trump; points unseen; points held.
SUIT_RIVAL: Final[i64] = PLAYS.block(2, 3, 5, 3)  # Trump; place; what it may hold; has led or thrown it.
SUIT_RUFFS: Final[i64] = PLAYS.block(3, 4, 4)  # Own sign in it; the chance of a foe's ruff; of a friend's.
# Of a card.
RANK: Final[i64] = PLAYS.block(2, 22)  # Trump; place from the top of its suit.
HEIGHT: Final[i64] = PLAYS.block(2, 7, 6)  # Trump; unseen cards above; points.
COMPANY: Final[i64] = PLAYS.block(2, 4, 3, 4)  # Trump; unseen below; held above; held below, or touching.
WINS: Final[i64] = PLAYS.block(2, 7, 6)  # Heads the trick; the chance that our best card holds; points.
AT_STAKE: Final[i64] = PLAYS.block(4, 4, 8)  # That chance; that of a friend's rescue; the trick's points.
PREY: Final[i64] = PLAYS.block(2, 6, 6)  # Trump; unseen points below; above.
GUARDS: Final[i64] = PLAYS.block(2, 4, 4, 3)  # Trump; held points below; above; cards left in the suit.
DECIDES: Final[i64] = PLAYS.block(4, 4)  # Whose need the trick would meet; the chance that ours holds.
OWN: Final[i64] = PLAYS.spare(8)
"""The first of eight blocks that a family may fill as it likes, for a position or a card."""

# For any other decision. The hand is told as it would be with some suit as trumps.
CALLS: Final = Layout()
# Of the position.
CALL_VARIANT: Final[i64] = CALLS.block(24)
CALL_SEAT: Final[i64] = CALLS.block(7, 4)  # Players; eldest, second, later or dealer.
CALL_RIVAL: Final[i64] = CALLS.block(3, 2, 4)  # Place; friend; silent, passed, has bid or has made a call.
CALL_STANDING: Final[i64] = CALLS.block(3, 36)  # Nobody's, a friend's or a foe's bid; how high.
CALL_DECLARER: Final[i64] = CALLS.block(5, 4, 2)  # The declarer's seat; doubles; whether there are trumps.
# Of the hand. A suit is plain, trumps, or one of four with no trumps.
HAND_CARD: Final[i64] = CALLS.block(3, 22)  # The kind of suit; place from the top.
HAND_SUIT: Final[i64] = CALLS.block(3, 9, 8)  # The kind of suit; length; which of its three best are held.
HAND_TRUMPS: Final[i64] = CALLS.block(9, 8)  # Length; points.
# Of the move.
CALL_KIND: Final[i64] = CALLS.block(10, 4, 2)  # The verb; doubles; whether it is the dealer's.
CALL_BID: Final[i64] = CALLS.block(3, 36)  # Whose bid stands; how high this one is.
CALL_JUMP: Final[i64] = CALLS.block(2, 6)  # Whether it is the dealer's; how far above the least.
CALL_RANK: Final[i64] = CALLS.block(2, 2, 22)  # A discard or a pitch; trump; place from the top.
CALL_COMPANY: Final[i64] = CALLS.block(2, 7, 3, 4)  # The same; length; held above; points.
CALL_TOP: Final[i64] = CALLS.block(2, 8, 5)  # The same; which of the suit's three best are held; length.
CALL_NUMBER: Final[i64] = CALLS.block(2, 8)  # Which of a game's own verbs; its number.
# Where the same weights serve for few players and for many, a `crowd` says how many.
CROWD_CARD: Final[i64] = CALLS.block(8, 3, 8)  # Crowd; the kind of suit; place from the top.
CROWD_SUIT: Final[i64] = CALLS.block(8, 2, 7)  # Crowd; trump; length.
CROWD_BID: Final[i64] = CALLS.block(8, 36)  # Crowd; how high the bid is.
CALL_OWN: Final[i64] = CALLS.spare(2)
"""The first of two blocks that a family may fill as it likes, for a move."""

# For the value of a position between tricks, with all the hands. Seats are counted from the one that asks.
STANDINGS: Final = Layout()
STANDING_VARIANT: Final[i64] = STANDINGS.block(24)
STANDING_HELD: Final[i64] = STANDINGS.block(2, 16)  # Whether there are trumps; cards in each hand.
STANDING_LEAD: Final[i64] = STANDINGS.block(4, 33)  # Cards in each hand; the leaders' lead in the count.
STANDING_FOOL: Final[i64] = STANDINGS.block(4)  # Who has it.
STANDING_LENGTHS: Final[i64] = STANDINGS.block(3, 4, 4, 4, 4)  # The kind of suit; each seat's length.
STANDING_LONGEST: Final[i64] = STANDINGS.block(3, 8, 8)  # The kind of suit; each side's greater length.
STANDING_TRUMPS: Final[i64] = STANDINGS.block(14, 14)  # Each side's trumps.
STANDING_RUFFS: Final[i64] = STANDINGS.block(5, 5, 8)  # The rounds before each side can trump; points.
STANDING_TOP: Final[i64] = STANDINGS.block(3, 5, 5, 5)  # The kind of suit; who has each of its three best.
STANDING_CARD: Final[i64] = STANDINGS.block(2, 4, 5, 4, 4)  # Trump; seat; points; foes' above; own below.
STANDING_OWN: Final[i64] = STANDINGS.block(4, 8, 8)
"""For a family to fill as it likes."""
STANDING_SEATS: Final[i64] = STANDINGS.block(4, 4, 4)  # Cards in each hand; the leader; the dealer.

# Leads and other cards have a whole set of inputs each.
LEADING: Final[i64] = 0
FOLLOWING: Final[i64] = PLAYS.size
CALLING: Final[i64] = 2 * PLAYS.size
STANDING: Final[i64] = CALLING + CALLS.size
OF_TRICKS: Final = (PLAYS, PLAYS, CALLS, STANDINGS)
"""All the inputs of a game of tricks, in order."""

# The levels of a description's parts.
POSITION: Final = 0
GROUP: Final = 1
MOVE: Final = 2

_MOST_PARTS: Final = 256


@final
class Description:
    """The inputs that are on, in parts: the position, then groups of moves, each followed by its moves.

    A move has the inputs of its own part, of the last group before it, and of the position.
    """

    def __init__(self) -> None:
        self.inputs: Final = vec[i64]([0] * (16 * _MOST_PARTS))
        self.ends: Final = vec[i64]([0] * _MOST_PARTS)
        self.levels: Final = vec[i64]([0] * _MOST_PARTS)
        self.size: i64 = 0
        self.parts: i64 = 0
        self.offset: i64 = 0

    def start(self, offset: i64) -> None:
        self.size, self.parts, self.offset = 0, 0, offset

    def add(self, number: i64) -> None:
        self.inputs[self.size] = self.offset + number
        self.size += 1

    def end(self, level: i64) -> None:
        self.ends[self.parts] = self.size
        self.levels[self.parts] = level
        self.parts += 1
