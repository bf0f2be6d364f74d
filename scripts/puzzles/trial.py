"""Whether one move of a position is clearly best, found out with as few playouts as will tell."""

from functools import cache
from math import inf, sqrt
from typing import NamedTuple

from eldest.bots.policies import best_for
from eldest.bots.policy import Policy
from eldest.bots.search.belief import Belief
from eldest.bots.search.race import Race
from eldest.bots.search.scoreboard import Scoreboard
from eldest.engine.game import Setup
from eldest.engine.moves import Move, Moves
from eldest.engine.rng import Rng
from eldest.engine.view import View
from eldest.review.judging import least_mistake

MOST_PLAYOUTS = 3000
"""About the most that a trial takes."""
_ERRORS = 5.0
"""By how many standard errors the answer must beat every other move."""
_LOOKS = (128, 192, 256, 384, 512, 768)
"""After how many deals the moves are compared. On fewer, one could look best for having missed a rare disaster."""
_GLANCES = (16, 32, 64)
"""Earlier looks, which can only rule a position out."""
_SIFTING = 7.0
"""That of a long search, which reads more into the others' moves than a short one, and so may answer otherwise."""


class Verdict(NamedTuple):
    answers: tuple[str, ...]
    gain: float
    clarity: float


@cache
def _policies(setup: Setup) -> tuple[Policy, Policy]:
    return best_for(setup.new_deal()), best_for(setup.new_deal())


def _race(view: View, seed: int) -> tuple[Race, list[list[Move]]]:
    """With the moves that each runner stands for."""
    (reader, player), sampler, rng = _policies(view.setup), view.sampler(), Rng(seed)
    reader.sample(sampler, rng)
    alike: dict[int, list[Move]] = {}
    for move in view.legal:
        alike.setdefault(reader.stand_in(move.code), []).append(move)
    runners = Moves()
    for moves in alike.values():
        runners.add(moves[0].code)
    player.copy_from(reader)
    player.plan_playouts(inf)
    belief = Belief(sampler, reader, reader.deal.turn, _SIFTING)
    return Race(belief, player, runners, Scoreboard([0.0] * runners.size), rng, 0.0), list(alike.values())


def clearly_best(view: View, tempting: Move, seed: int, hasty: bool = False) -> Verdict | None:
    """None as soon as it seems that no move will prove clearly best, or that the tempting one will.

    A hasty trial saves most of the playouts on a position that is no puzzle, and misses some that are.
    """
    race, runners = _race(view, seed)
    if len(runners) == 1:
        return None
    board = race.board
    for deals in _GLANCES + _LOOKS if hasty else _LOOKS:
        race.run(10**9, race.playouts + (deals - board.rounds) * board.left)
        best = board.leader()
        rivals = [place for place in range(len(runners)) if place != best]
        errors = {place: board.lead(best, place) / (board.error(best, place) or inf) for place in rivals}
        least, gain = min(errors.values()), min(board.lead(best, place) for place in rivals)
        if tempting in runners[best] or least < (_ERRORS + 1) * sqrt(deals / _LOOKS[-1]) - 1:
            return None
        if deals in _GLANCES:
            continue
        if gain < least_mistake(view) / 2:
            return None
        if least >= _ERRORS:
            clarity = min(errors[place] * sqrt(100 / board.tried[place]) for place in rivals)
            return Verdict(tuple(move.text for move in runners[best]), round(gain, 2), round(clarity, 1))
        board.drop_losers(_ERRORS + 1)
    return None
