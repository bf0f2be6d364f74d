"""Why one move beats another: both are played out on the same likely deals, and what differs is counted."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from math import inf, sqrt
from statistics import fmean, median_low
from time import process_time
from typing import Any, NamedTuple

import eldest
from eldest.bots.policies import best_for
from eldest.bots.policy import Policy
from eldest.bots.search.belief import Belief
from eldest.engine.deal import NOBODY, Deal
from eldest.engine.history import replay
from eldest.engine.moves import Move
from eldest.engine.rng import Rng
from eldest.engine.trick_deal import TrickDeal
from eldest.engine.view import View
from eldest.messages import Message, said
from eldest.review.deals import PlayedDeal, tricks_over
from eldest.review.measures import Counts, Measure, measures

DEALS = 600 if eldest.COMPILED else 40
_SECOND_LOOK = 5
"""So many times as many deals are played if the first give no reason."""
_MOST_SECONDS = 1.5
_SIFTING = 6.0
_ERRORS = 3.0
"""A difference is told only if it is more than this many standard errors."""
_MOST_REASONS = 2
_MOST_COUNTERS = 4


class Line(NamedTuple):
    """A move, and the rest of the deal as the bots would play it."""

    moves: list[tuple[int, int]]
    """Each one's seat and code."""
    change: int
    worth: float
    counts: Counts
    tricks: list[int]
    """For each move, how many tricks were over before it."""


class Layout(NamedTuple):
    hands: list[list[int]]
    played: Line
    best: Line


class Reason(NamedTuple):
    measure: Measure
    played: float
    best: float


@dataclass(frozen=True)
class Explanation:
    view: View
    played: Move
    best: Move
    reasons: list[Reason]
    """The weightiest first. There are none if the playouts differ in nothing but the score."""
    layout: Layout
    """A likely lie of the cards, on which the better move gains about what it usually does when it gains."""
    whereabouts: list[tuple[int, int, float]]
    """Each unseen counter's likeliest holder, and that chance."""
    as_it_lay: Layout | None

    def sentences(self) -> list[Message]:
        return [self._sentence(reason) for reason in self.reasons]

    def _sentence(self, reason: Reason) -> Message:
        measure, played, best = reason
        names = _names(self.played, self.best) | ({"subject": measure.subject} if measure.subject else {})
        if not measure.is_chance:
            return Message(measure.id, now=round(played, 1), then=round(best, 1), **names)
        of = 10 if abs(round(10 * played) - round(10 * best)) > 1 else 100
        return Message(measure.id, now=round(of * played), then=round(of * best), of=of, **names)

    def luck(self) -> Message | None:
        """Whether the true cards punished the move."""
        if self.as_it_lay is None:
            return None
        _, played, best = self.as_it_lay
        if best.worth > played.worth:
            return Message("explain-punished")
        return Message("explain-got-away") if best.worth == played.worth else Message("explain-lucky")

    def to_dict(self) -> dict[str, Any]:
        cards = self.view.setup.pack.cards
        return {
            "reasons": [said("text", sentence) for sentence in self.sentences()],
            **said("luck", self.luck()),
            "layout": {
                "hands": [self.view.setup.pack.texts(hand) for hand in self.layout.hands],
                "played": self._line(self.layout.played),
                "best": self._line(self.layout.best),
            },
            "whereabouts": [
                {"card": cards[card].text, "seat": seat, "chance": round(chance, 2)}
                for card, seat, chance in self.whereabouts
            ],
        }

    def _line(self, line: Line) -> dict[str, Any]:
        moves = [
            {"seat": seat, "move": self.view.setup.blank.move(code).text, "trick": trick}
            for (seat, code), trick in zip(line.moves, line.tricks, strict=True)
        ]
        return {"moves": moves, "change": line.change}


def _names(played: Move, best: Move) -> dict[str, Message]:
    if played.card and best.card and played.verb == best.verb == "play":
        return {
            "played": Message("hint-the", card=played.card.message),
            "best": Message("hint-the", card=best.card.message),
        }
    return {"played": Message("explain-this-move"), "best": Message("explain-the-better-move")}


def explain(
    view: View,
    played: Move,
    best: Move,
    truth: PlayedDeal | None = None,
    seed: int = 0,
    deals: int | None = None,
) -> Explanation:
    """All but the word on luck comes from the view alone. Only that looks at `truth`, the deal so far."""
    assert view.seat is not None
    rng, player = Rng(seed), best_for(view.setup.new_deal())
    layouts: list[Layout] = []
    counters: list[int] = []
    first_look, due = deals or DEALS, inf if deals else process_time() + _MOST_SECONDS
    for position in islice(likely_positions(view, rng), _SECOND_LOOK * first_look):
        layouts.append(_both_ways(player, position, played, best, rng))
        counters = counters or _counters(position.deal)
        if process_time() > due or (len(layouts) == first_look and _reasons(layouts)):
            break
    return Explanation(
        view,
        played,
        best,
        _reasons(layouts),
        _typical(layouts),
        _whereabouts(view, counters, layouts),
        None if truth is None else _both_ways(player, _after(truth), played, best, rng),
    )


def likely_positions(view: View, rng: Rng) -> Iterator[Policy]:
    """Without end, a policy in deals that fit the view and the others' moves. It is one object, which changes."""
    assert view.seat is not None
    reader, sampler = best_for(view.setup.new_deal()), view.sampler()
    belief = Belief(sampler, reader, view.seat, _SIFTING)
    while True:
        if belief.draw(rng):
            yield reader


def _after(so_far: PlayedDeal) -> Policy:
    """A policy remembers only the moves that are made through it."""
    policy = best_for(so_far.setup.new_deal())
    replay(policy.deal, so_far.start, ())
    policy.begin()
    for move in so_far.moves:
        policy.apply(move)
    return policy


def _both_ways(player: Policy, position: Policy, played: Move, best: Move, rng: Rng) -> Layout:
    luck = Rng(0)
    luck.copy_from(rng)
    deal = position.deal
    hands = [sorted(deal.hand(seat), key=deal.sort_key) for seat in range(deal.players)]
    return Layout(
        hands, _play_out(player, position, played.code, luck), _play_out(player, position, best.code, rng)
    )


def _play_out(player: Policy, position: Policy, move: int, rng: Rng) -> Line:
    deal, seat = player.deal, position.deal.turn
    player.copy_from(position)
    moves, tricks = [(seat, move)], [tricks_over(deal)]
    player.apply(move)
    while deal.turn != NOBODY:
        moves.append((deal.turn, player.choose(rng)))
        tricks.append(tricks_over(deal))
        player.apply(moves[-1][1])
    side = deal.side(seat)
    return Line(moves, deal.change(side), player.worth(side), measures(position.deal, deal, seat), tricks)


def _reasons(layouts: list[Layout]) -> list[Reason]:
    found = []
    for measure in dict.fromkeys(each for _, *lines in layouts for line in lines for each in line.counts):
        played = [layout.played.counts.get(measure, 0.0) for layout in layouts]
        gains = [
            layout.best.counts.get(measure, 0.0) - now for layout, now in zip(layouts, played, strict=True)
        ]
        gain, least = fmean(gains), 0.02 if measure.is_chance else 0.1
        if gain * measure.weight > 0 and abs(gain) > least and abs(gain) > _ERRORS * _error(gains):
            found.append((gain * measure.weight, Reason(measure, fmean(played), fmean(played) + gain)))
    return [reason for _, reason in sorted(found, key=lambda pair: -pair[0])[:_MOST_REASONS]]


def _error(gains: list[float]) -> float:
    return sqrt(max(0.0, fmean(gain * gain for gain in gains) - fmean(gains) ** 2) / len(gains))


def _typical(layouts: list[Layout]) -> Layout:
    gains = [layout.best.worth - layout.played.worth for layout in layouts]
    return layouts[gains.index(median_low([gain for gain in gains if gain > 0] or gains))]


def _counters(position: Deal) -> list[int]:
    """The most valuable first."""
    if not isinstance(position, TrickDeal):
        return []
    return sorted(filter(position.value, position.pack.distinct), key=lambda card: -position.value(card))


def _whereabouts(view: View, counters: list[int], layouts: list[Layout]) -> list[tuple[int, int, float]]:
    found = []
    for card in counters:
        holders = Counter(
            seat for layout in layouts for seat, hand in enumerate(layout.hands) if card in hand
        )
        if holders and view.seat not in holders:
            seat, times = holders.most_common(1)[0]
            found.append((card, seat, times / len(layouts)))
    return found[:_MOST_COUNTERS]
