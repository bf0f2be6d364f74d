"""The strong bot. This module is never compiled, so Ctrl-C and other threads get in between its slices."""

from collections.abc import Callable
from math import inf, log10, sqrt
from numbers import Real
from time import perf_counter
from typing import NamedTuple

from librt.vecs import vec

from eldest.bots.customs import most_customary
from eldest.bots.players import choices, policy_in
from eldest.bots.policy import Policy
from eldest.bots.search.belief import Belief
from eldest.bots.search.race import Race
from eldest.bots.search.scoreboard import Scoreboard
from eldest.bots.search.steering import Steering
from eldest.engine.errors import BadOption, quote
from eldest.engine.moves import Move, Moves
from eldest.engine.options import whole_number
from eldest.engine.rng import Rng
from eldest.engine.sampler import Sampler
from eldest.engine.view import View

DEFAULT_SECONDS = 0.3
MOST_SECONDS = 86_400
MOST_ITERATIONS = 10**12
_SLICE = 0.005
# The search that the constants are set for, in seconds and in playouts.
_QUICK, _QUICK_PLAYOUTS = 0.01, 400
_SIFTING_LEISURE, _FEW_MOVES = 0.8, 5
_DROP_AT = 2.5
_CLOSE = 0.6
"""Moves within so many standard errors of the best are as good as it, and a custom decides."""
# Where there is no model: the same margin, within which the heuristic decides, and what its ratings count for.
_CAUTION, _TRUST = 0.5, 0.1


class Estimate(NamedTuple):
    """What the strong bot makes of one legal move."""

    move: Move
    worth: float
    """The points by which its side can expect to outscore the others in this deal, on average. Where the
    match may end, a stake is added for winning it and taken off for losing it."""
    error: float
    """The standard error of the gap between this move's worth and the first move's."""
    points: float
    """The change of its own side's score that it can expect over the whole deal."""


class StrongBot:
    """Plays each sensible move out by the game's best policy, on many deals that fit the view."""

    def __init__(
        self,
        seed: int | None,
        iterations: object = None,
        seconds: object = None,
        clock: Callable[[], float] = perf_counter,
    ) -> None:
        if iterations is not None and seconds is not None:
            raise BadOption("Give the strong bot either iterations or seconds, not both.")
        self.iterations = None if iterations is None else _checked_iterations(iterations)
        self.seconds = DEFAULT_SECONDS if seconds is None else _checked_seconds(seconds)
        self.clock = clock
        self.patience = inf
        """The seconds after which a search by `iterations` stops short."""
        self._rng = Rng(seed)
        self._reader: Policy | None = None
        self._player: Policy | None = None

    def __getstate__(self) -> dict[str, object]:
        """Policies cannot be pickled, and are soon made again."""
        return vars(self) | {"_reader": None, "_player": None}

    def choose(self, view: View) -> Move:
        if len(choices(view)) == 1:
            return view.legal[0]
        race, _ = self._search(view, every_move=False)
        board, player = race.board, race.player
        if board.prior_error:
            player.sample(race.belief.sampler, self._rng)
            code = most_customary(player, [race.moves.at(place) for place in board.close_to_best(_CLOSE)])
        else:
            code = race.moves.at(board.choice(_CAUTION))
        return next(move for move in view.legal if move.code == code)

    def analyse(self, view: View) -> list[Estimate]:
        """Each legal move with its estimated worth, best first. Every move is tried at least twice."""
        choices(view)
        race, places = self._search(view, every_move=True)
        board, best = race.board, race.board.leader()
        estimates = [
            Estimate(
                move,
                round(board.total_worth[places[move.code]] / int(board.rounds), 9),
                board.error(best, places[move.code]),
                board.total_points[places[move.code]] / int(board.rounds),
            )
            for move in sorted(view.legal, key=lambda m: (places[m.code], not race.moves.has(m.code)))
        ]
        return sorted(estimates, key=lambda estimate: -estimate.worth)

    def _search(self, view: View, every_move: bool) -> tuple[Race, dict[int, int]]:
        """The finished race, and for each move that it covers the place of that move's runner."""
        deadline = self.clock() + (self.patience if self.iterations else self.seconds)
        reader = self._reader = policy_in(view, self._reader)
        player = self._player = policy_in(view, self._player)
        sampler = view.sampler()
        reader.sample(sampler, self._rng)
        listed = Moves()
        reader.candidates(listed, self._rng)
        moves = listed.to_list()
        if every_move:
            # A review narrows a view's legal moves, to set just two of them against each other.
            wanted = dict.fromkeys(move.code for move in view.legal)
            moves = [move for move in moves if move in wanted] + list(wanted)
        runners, places = _runners(reader, moves)
        # With more time it can afford to be choosier about deals, and slower to give up on a move.
        leisure = max(
            0.0, log10(self.iterations / _QUICK_PLAYOUTS if self.iterations else self.seconds / _QUICK)
        )
        drop_at = 0.0 if every_move else _DROP_AT + leisure / 2
        player.copy_from(reader)
        player.plan_playouts(inf if every_move else leisure)
        board = Scoreboard([0.0] * runners.size) if every_move else _scoreboard(player, runners.to_list())
        race = Race(_belief(sampler, reader, leisure), player, runners, board, self._rng, drop_at)
        self._run(race, deadline, 2 * runners.size if every_move else 0)
        return race, places

    def _run(self, race: Race, deadline: float, least: int) -> None:
        most = max(self.iterations or MOST_ITERATIONS, least)
        steps, now = 1, self.clock()
        while race.playouts < most and not race.is_decided():
            late = now >= deadline
            if late and race.playouts >= least:
                break
            race.run(steps, least if late else most)
            before, now = now, self.clock()
            room = _SLICE if self.iterations else min(_SLICE, (deadline - now) / 2)
            steps = max(1, min(2 * steps, int(steps * room / max(now - before, 1e-7))))


def _belief(sampler: Sampler, reader: Policy, leisure: float) -> Belief:
    """The model's own belief steers the deals. Sifting them too is more exact, but takes most of a quick search.

    The two read the same moves, so when both are used the steering is half as strong.
    """
    sifting, steering = 1 + (reader.sifting - 1) * min(1 + leisure, 5), None
    if len(pull := reader.whereabouts(sampler.hidden)):
        if leisure < _SIFTING_LEISURE and len(sampler.moves) > _FEW_MOVES:
            sifting = 1.0
        else:
            pull = vec[float]([sqrt(odds) for odds in pull])
        steering = Steering(sampler.hidden, pull)
    return Belief(sampler, reader, reader.deal.turn, sifting, steering)


def _scoreboard(policy: Policy, moves: list[int]) -> Scoreboard:
    error = policy.prior_error()
    trust = 1.0 if error else _TRUST
    priors = [trust * prior for prior in policy.priors(moves)]
    return Scoreboard(priors, policy.playout_bias(), error, policy.prior_share())


def _runners(policy: Policy, moves: list[int]) -> tuple[Moves, dict[int, int]]:
    """The first of each set of moves that come to the same, and the place in that list for every move."""
    runners = Moves()
    places: dict[int, int] = {}
    by_stand_in: dict[int, int] = {}
    for move in dict.fromkeys(moves):
        places[move] = by_stand_in.setdefault(policy.stand_in(move), runners.size)
        if places[move] == runners.size:
            runners.add(move)
    return runners, places


def _checked_iterations(value: object) -> int:
    count = whole_number(value)
    if count is None or not 1 <= count <= MOST_ITERATIONS:
        raise BadOption(f"iterations must be a whole number from 1 to 10**12, not {quote(value)}.")
    return count


def _checked_seconds(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or value <= 0 or not value <= MOST_SECONDS:
        raise BadOption(f"seconds must be a number above 0 and at most {MOST_SECONDS}, not {quote(value)}.")
    return float(value)
