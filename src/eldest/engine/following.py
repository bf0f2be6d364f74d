"""The ways to follow a lead.

Whether a card is allowed must depend on the rest of the hand only card by card. The sampler relies on that:
it learns what a player lacks by asking which single cards would have forbidden the one that he played.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from eldest.engine.bits import ZERO
from eldest.engine.rng import Rng
from eldest.engine.tricks import Tricks


@mypyc_attr(allow_interpreted_subclasses=True)
class Following:
    """A card of the suit led; with none, any card."""

    def allowed(self, tricks: Tricks, seat: i64, hand: i64) -> i64:
        suited = hand & tricks.ranking.members[tricks.led]
        return suited if suited else hand

    def duty(self, tricks: Tricks, seat: i64, card: i64) -> str:
        """The id of the message that forbids a card. It is given the `cards` that may be played."""
        return "rules-must-follow"


def follow_at_random(following: Following, tricks: Tricks, seat: i64, rng: Rng) -> i64:
    """Play the rest of a trick that has been led, from `seat` on, and return how many cards that took."""
    players = tricks.players
    wanted = players - tricks.size
    for _ in range(wanted):
        tricks.play(seat, tricks.pick(seat, following.allowed(tricks, seat, tricks.hands[seat]), rng))
        seat = seat + 1 if seat + 1 < players else ZERO
    return wanted


@final
class FollowOrTrump(Following):
    """The suit led or a trump. With none of the suit led, any card, unless he `must_trump`."""

    def __init__(self, must_trump: bool) -> None:
        self.must_trump: Final = must_trump

    def allowed(self, tricks: Tricks, seat: i64, hand: i64) -> i64:
        suited, trumps = hand & tricks.ranking.members[tricks.led], hand & tricks.ranking.trumps
        return suited | trumps if suited or (trumps and self.must_trump) else hand

    def duty(self, tricks: Tricks, seat: i64, card: i64) -> str:
        if tricks.led == tricks.ranking.trump:
            return "rules-must-follow-trumps"
        return "rules-must-follow-or-trump"


@final
class FollowElseTrump(Following):
    """The suit led, else a trump, else any card. A card of no suit may always be played."""

    def allowed(self, tricks: Tricks, seat: i64, hand: i64) -> i64:
        owed = hand & tricks.ranking.members[tricks.led]
        owed = owed if owed else hand & tricks.ranking.trumps
        return owed | (hand & tricks.ranking.suitless) if owed else hand

    def duty(self, tricks: Tricks, seat: i64, card: i64) -> str:
        if tricks.led == tricks.ranking.trump:
            return "rules-must-follow-trumps"
        if tricks.hands[seat] & tricks.ranking.members[tricks.led]:
            return "rules-must-follow"
        return "rules-must-trump"


class Head(Following):
    """Follow suit, and take the lead from an opponent if that allows it."""

    def allowed(self, tricks: Tricks, seat: i64, hand: i64) -> i64:
        cards = super().allowed(tricks, seat, hand)
        heading = ZERO if tricks.friend_is_winning(seat) else cards & tricks.ranking.above[tricks.best_card()]
        return heading if heading else cards

    def duty(self, tricks: Tricks, seat: i64, card: i64) -> str:
        if not super().allowed(tricks, seat, tricks.hands[seat]) & tricks.bit(card):
            return super().duty(tricks, seat, card)
        return "rules-must-head"


FOLLOW: Final = Following()
FOLLOW_OR_TRUMP: Final = FollowOrTrump(False)
FOLLOW_OR_TRUMP_IF_ABLE: Final = FollowOrTrump(True)
FOLLOW_ELSE_TRUMP: Final = FollowElseTrump()
HEAD: Final = Head()
