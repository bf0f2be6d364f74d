"""What a move cost, by the strong bot's lights and from what its player could see."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import takewhile
from time import process_time

import eldest
from eldest.bots import StrongBot
from eldest.engine.moves import Move
from eldest.engine.view import View
from eldest.engine.viewing import view_of
from eldest.review.deals import PlayedDeal

ERRORS = 3
"""A mistake costs more than this many standard errors."""

LAID_TOGETHER = ("discard", "show")
"""The verbs of moves that a player makes several of at once, in any order."""

_PLAYOUTS = 4000 if eldest.COMPILED else 120
_MOST_SECONDS = 0.6
"""Of processor time for one trial, unless the number of playouts is given."""


@dataclass(frozen=True)
class Judgement:
    move: int
    """Its place in the deal, from 1."""
    seat: int
    played: str
    best: str
    """The move played, unless another beat it in two separate trials."""
    cost: float
    """The points that `best` would have gained on the other sides, as `Estimate.worth` counts them."""
    error: float
    """The standard error of `cost`."""
    mistake: bool
    forced: bool
    expected: float
    """The change of its side's score that the player could expect over the deal, having made this move."""


def _bot(seed: int, iterations: int | None) -> StrongBot:
    bot = StrongBot(seed, iterations or _PLAYOUTS, clock=process_time)
    if iterations is None:
        bot.patience = _MOST_SECONDS
    return bot


def least_mistake(view: View) -> float:
    """A smaller cost is no mistake however surely it is measured, as the bot's playouts are not perfect play."""
    target = view.setup.blank.target
    return max(0.1, target / 200) if target else 0.5


def judge(
    view: View,
    played: Move,
    number: int,
    iterations: int | None,
    seed: int,
    along_with: Collection[Move] = (),
) -> Judgement:
    """One trial picks a rival for the move played, and a second, on fresh deals, measures the gap.

    The first trial's own gap would be too large: the best of many noisy estimates is the luckiest too.
    A move that was made `along_with` this one is no rival.
    """
    assert view.seat is not None
    bot, forced = _bot(seed, iterations), len(view.legal) == 1
    estimates = bot.analyse(view)
    own = next(estimate for estimate in estimates if estimate.move == played)
    rival = next(estimate for estimate in estimates if estimate is own or estimate.move not in along_with)
    fair = Judgement(
        number, view.seat, played.text, played.text, 0.0, 0.0, False, forced, round(own.points, 2)
    )
    if rival.worth <= own.worth:
        return fair
    first, second = bot.analyse(replace(view, legal=(played, rival.move)))
    cost = first.worth - second.worth
    if first.move == played or not cost:
        return replace(fair, expected=round(first.points, 2))
    return replace(
        fair,
        best=rival.move.text,
        cost=round(cost, 3),
        error=round(second.error, 3),
        mistake=cost > ERRORS * second.error and cost >= least_mistake(view),
        expected=round(second.points, 2),
    )


def judgements(
    played: PlayedDeal, numbers: Collection[int], iterations: int | None = None
) -> Iterator[Judgement]:
    """The moves with these numbers, in order. A move's judgement does not depend on which others are asked for."""
    moves = [played.setup.blank.move(code) for code in played.moves]
    made = list(zip(played.movers(), moves, strict=True))
    for number, ((seat, move), deal) in enumerate(zip(made, played.positions(), strict=False), 1):
        if number in numbers:
            view = view_of(deal, seat, played.start, None)
            seed = played.start.number * 100_003 + number
            yield judge(view, move, number, iterations, seed, _run(made[number - 1 :]))


def choices_of(hand: tuple[PlayedDeal, int], iterations: int | None) -> list[Judgement]:
    """Every move of one seat in one deal that was not forced."""
    played, seat = hand
    positions = enumerate(played.positions(), 1)
    numbers = {number for number, deal in positions if deal.turn == seat and deal.legal_moves().size > 1}
    return list(judgements(played, numbers, iterations))


def _run(made: list[tuple[int, Move]]) -> list[Move]:
    """The moves that are laid down together with the first of these."""
    seat, first = made[0]
    run = takewhile(lambda later: later[0] == seat and later[1].verb == first.verb, made[1:])
    return [move for _, move in run] if first.verb in LAID_TOGETHER else []
