"""What can be said of a deal that has been played out, in a player's terms: who took the Pedro, was the bid made.

A family's "hints" part may add its own, with `measures(deal, seat)`.
"""

from typing import NamedTuple

from eldest.engine.bits import has
from eldest.engine.counters import TrumpCounters
from eldest.engine.deal import NOBODY, Deal
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.auction import is_made
from eldest.engine.trick_deal import UNDECIDED, TrickDeal
from eldest.messages import Message


class Measure(NamedTuple):
    """One thing to count over many playouts. Its message is given the count after each of two moves."""

    id: str
    weight: float
    """Roughly the points that one more of it is worth to the seat; negative for a bad thing."""
    is_chance: bool = True
    """Whether it happens or not, rather than being an amount."""
    subject: Message | None = None


Counts = dict[Measure, int]
"""What is missing counts as 0."""


def measures(before: Deal, after: Deal, seat: int) -> Counts:
    """`before` is the position in which the seat moved, and `after` the end of a playout from it."""
    side, stake = after.side(seat), float(after.target or after.score_range()[1])
    counts: Counts = {
        Measure("explain-match-lost", -stake): after.winners != 0 and not has(after.winners, side)
    }
    if isinstance(before, TrickDeal) and isinstance(after, TrickDeal) and after.tricks.finished:
        counts |= _tricks(before, after, side) | _counters(before, after, side)
    if isinstance(after, PhasedDeal) and after.bidder != NOBODY:
        counts |= _contract(after, side)
    own = getattr(after.setup.game.part("hints"), "measures", None)
    if own:
        counts |= own(after, seat)
    return counts


def _tricks(before: TrickDeal, after: TrickDeal, side: int) -> Counts:
    counts: Counts = {Measure("explain-points", 0.5, is_chance=False): after.captured(side)}
    if before.tricks.size and after.tricks.finished > before.tricks.finished:
        taker = after.tricks.takers[before.tricks.finished]
        counts[Measure("explain-trick-won", 0.5)] = after.side(taker) == side
    counts[Measure("explain-tricks", 0.5, is_chance=False)] = after.tricks_of(side)
    return counts


def _counters(before: TrickDeal, after: TrickDeal, side: int) -> Counts:
    theirs = {card for other in range(after.sides) if other != side for card in after.pile_cards(other)}
    if isinstance(after, PhasedDeal) and isinstance(counters := after.counters, TrumpCounters):
        return {
            Measure("explain-named-lost", -2.0 * each.points, subject=each.message): counters.card(after, at)
            in theirs
            for at, each in enumerate(counters.named)
        }
    if before.trump == UNDECIDED and before.rankings[0].value != before.rankings[-1].value:
        return {}  # The two moves may make different cards count.
    return {
        Measure("explain-card-lost", -2 * int(points), subject=after.label(card)): 1
        for card in theirs
        if (points := before.value(card))
    }


def _contract(after: PhasedDeal, side: int) -> Counts:
    bidders, stake = after.side(after.bidder), after.scoring.most / 2
    made = is_made(after.bid, after.captured(bidders), after.tricks_of(bidders), after.hand_size)
    if bidders == side:
        return {Measure("explain-bid-made", stake / 2) if made else Measure("explain-set-back", -stake): 1}
    return {Measure("explain-their-bid-made", -stake / 2): made}
