"""What `TrickPolicy` notices about a move, each with the weight that it has in a game that is not tuned."""

from typing import Final

# Points are measured in the game's best counter, so that one set of weights is a fair start for any game.
FEATURES: Final = {
    "wins": 5.0,  # The chance that our side takes the trick with the best card so far.
    "wins_table": 16.0,  # That, times the points on the table.
    "wins_points": 20.0,  # That, times the card's own points.
    "wins_prey": 2.0,  # That, times the points that the others may have to play to it.
    "wins_late": 0.0,  # That, over the number of cards in hand.
    "wins_trumps": 0.0,  # That, times the hand's length in trumps.
    "rescued": 2.0,  # The chance that it does not, but a partner can beat that card.
    "rescued_points": 6.0,
    "heads": -0.2,  # The card is the best so far.
    "points": -12.0,
    "rank": -0.5,  # Its place in the suit.
    "height": -1.5,  # The share of its suit's unseen cards that it beats.
    "master": -0.5,
    "master_points": -3.0,
    "second": 0.0,  # One unseen card of its suit beats it.
    "best": 0.0,  # It is the hand's highest of several.
    "under_master": 0.0,  # It is not, and that one is a master.
    "length": 0.0,
    "single": 0.3,  # It is the last of its suit, in a hand with trumps.
    "out": 0.0,  # How many of its suit are unseen.
    "points_out": 0.0,
    "foes_ruff": 0.0,  # The chance that an opponent can trump the trick, and that a partner can.
    "friends_ruff": 0.0,
    "guards": -1.0,  # The hand's other points in the suit, over the cards that are left to guard them.
    "trump": -1.5,
    "trump_points": 0.0,
    "trump_height": 0.0,
    "trump_master": 0.0,
    "trump_length": 0.5,  # How many more trumps the hand has than another is likely to.
    "trump_points_out": 0.0,
    "trump_guards": 0.0,
    "trump_unopposed": -1.0,  # The opponents have no trumps.
    "trump_late": 0.0,
    "trump_under_master": 0.0,
    "trump_rank": 0.0,
    "suitless": 6.0,
    "suitless_late": 0.0,
    "suit_length": 3.0,  # For a choice of trumps.
    "suit_points": 2.0,
    "suit_tops": 2.0,
}
WINS: Final = 0
WINS_TABLE: Final = 1
WINS_POINTS: Final = 2
WINS_PREY: Final = 3
WINS_LATE: Final = 4
WINS_TRUMPS: Final = 5
RESCUED: Final = 6
RESCUED_POINTS: Final = 7
HEADS: Final = 8
POINTS: Final = 9
RANK: Final = 10
HEIGHT: Final = 11
MASTER: Final = 12
MASTER_POINTS: Final = 13
SECOND: Final = 14
BEST: Final = 15
UNDER_MASTER: Final = 16
LENGTH: Final = 17
SINGLE: Final = 18
OUT: Final = 19
POINTS_OUT: Final = 20
FOES_RUFF: Final = 21
FRIENDS_RUFF: Final = 22
GUARDS: Final = 23
TRUMP: Final = 24
TRUMP_POINTS: Final = 25
TRUMP_HEIGHT: Final = 26
TRUMP_MASTER: Final = 27
TRUMP_LENGTH: Final = 28
TRUMP_POINTS_OUT: Final = 29
TRUMP_GUARDS: Final = 30
TRUMP_UNOPPOSED: Final = 31
TRUMP_LATE: Final = 32
TRUMP_UNDER_MASTER: Final = 33
TRUMP_RANK: Final = 34
SUITLESS: Final = 35
SUITLESS_LATE: Final = 36
SUIT_LENGTH: Final = 37
SUIT_POINTS: Final = 38
SUIT_TOPS: Final = 39
COUNT: Final = 40
