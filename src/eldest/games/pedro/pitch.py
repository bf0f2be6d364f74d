"""What Pedro and Cinch share: every counter is a trump, and a bidder who falls short is set back."""

from typing import Final

from mypy_extensions import i64

from eldest.engine.auction import AuctionDeal
from eldest.engine.bits import has
from eldest.engine.deal import NOBODY
from eldest.engine.errors import BadOption
from eldest.engine.game import Setup
from eldest.engine.options import Option

# The French pack's codes run from the Two up, suit by suit.
TWO: Final = 0
THREE: Final = 1
FIVE: Final = 3
NINE: Final = 7
TEN: Final = 8
JACK: Final = 9
ACE: Final = 12


def teams(default: bool) -> Option:
    return Option("teams", default, "Players sitting opposite are partners.")


def four_in_teams(setup: Setup) -> bool:
    if setup.flag("teams") and setup.players != 4:
        raise BadOption(f"In {setup.game.title}, teams needs 4 players, not {setup.players}.")
    return setup.flag("teams")


class Pitch(AuctionDeal):
    def of_trumps(self, rank: i64) -> i64:
        return self.trump * 13 + rank

    def facts(self) -> dict[str, object]:
        return super().facts() | {"counters_are_trumps": True}

    def owner(self, card: i64) -> i64:
        """The side that a counter scores for."""
        for side in range(self.sides):
            if has(self.pile(side), card):
                return side
        return NOBODY

    def set_back(self, loss: i64) -> i64:
        """If the bid has failed, take `loss` from the bidder's side and return that side."""
        side = self.side(self.bidder)
        if self.made():
            self.note(side, self.captured(side), "Bid {} and made it", 0, self.bid)
            return NOBODY
        self.score(side, -loss, "Set back: bid {} and took {}", 0, self.bid, self.captured(side))
        return side

    def count(self, side: i64, failed: i64, points: i64, name: str, card: i64) -> None:
        """Score a counter, in its turn for going out. A failed bidder's counters are only listed."""
        if side == NOBODY:
            return
        if side == failed:
            self.note(side, points, name, 1 << card)
            return
        self.score(side, points, name, 1 << card)
        if not self.winners and self.goes_out(side):
            self.note(side, 0, "Out first, with this card", 1 << card)
