"""`ValuePolicy`: the quick network as a way to play a game that has no tricks, and its self-play."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from eldest.bots.model.examples import Examples
from eldest.bots.model.inputs import GROUP, MOVE, ONE, POSITION, Description
from eldest.bots.model.network import Network
from eldest.bots.model.practice import deal_at_random
from eldest.bots.policy import Policy
from eldest.engine.deal import NOBODY, Deal
from eldest.engine.moves import Moves
from eldest.engine.rng import Rng

_VALUE_ERROR: Final = 0.12
"""In the network's units: the usual error of the gap between two moves."""
_TRACE: Final = 0.6
"""How far a value is judged by what really followed, and not by the seat's next value."""
# In practice: how much luck is added to a move's value, in the network's units, and one in how many moves is wild.
_WHIM: Final = 0.15
_WILD: Final = 25


@mypyc_attr(allow_interpreted_subclasses=True)
class ValuePolicy(Policy):
    """A family describes what each move would leave the mover with. The network says what that is worth."""

    def __init__(self, deal: Deal, network: Network) -> None:
        super().__init__(deal)
        self.network = network
        self.description: Final = Description()
        self.moves: Final = Moves()
        # Of the latest `appraise`: the points that were sure, and those that a value of 1 stood for.
        self.sure = 0.0
        self.unit = 0.0
        self._sums: Final = vec[i64]([0] * 16)
        self._value: Final = vec[i64]([0])

    def options(self, out: Moves) -> None:
        """Add the moves to choose from."""
        self.deal.legal(out)

    def worth_of(self, move: i64) -> float:
        """What the mover can expect still to score, from its last call of `appraise` or `settle`."""
        raise NotImplementedError

    def stakes(self) -> float:
        return 1.0

    @final
    def appraise(self, sure: float) -> float:
        """Some points that are sure, and what the inputs in `description` promise beyond them."""
        self.description.end(POSITION)
        self.description.end(GROUP)
        self.description.end(MOVE)
        self.network.evaluate(self.description, self._sums, self._value)
        self.sure, self.unit = sure, self.network.points * self.stakes()
        return sure + self.unit * float(self._value[0]) / ONE

    @final
    def settle(self, sure: float) -> float:
        """For a move that leaves the mover nothing more to win or lose."""
        self.sure, self.unit = sure, 0.0
        return sure

    @final
    def list_options(self) -> Moves:
        self.moves.clear()
        self.options(self.moves)
        return self.moves

    @final
    def best(self, whim: float, rng: Rng) -> i64:
        """The best option, once up to so many points of luck have been added to each."""
        moves, top = self.list_options(), -1e9
        best = moves.at(0)
        for index in range(moves.size if moves.size > 1 else 0):
            worth = self.worth_of(moves.at(index))
            worth += whim * float(rng.below(256)) / 256.0 if whim else 0.0
            if worth > top:
                best, top = moves.at(index), worth
        return best

    def choose(self, rng: Rng) -> i64:
        return self.best(0.0, rng)

    def priors(self, moves: list[int]) -> list[float]:
        """What one side gains the others lose, so a margin is a little more than a score."""
        worths = [self.worth_of(move) for move in moves]
        top, sides = max(worths), float(self.deal.sides)
        return [(worth - top) * sides / (sides - 1.0) for worth in worths]

    def prior_error(self) -> float:
        return _VALUE_ERROR * self.network.points * self.stakes()


def rehearse(policy: ValuePolicy, out: Examples, decisions: i64, rng: Rng) -> None:
    """Play deals until `out` has so many positions that moves left, each with what was still to come."""
    deal, deck = policy.deal, vec[i64](policy.deal.pack.deck)
    while out.decisions < decisions:
        deal_at_random(deal, deck, rng)
        # For each position: the side, what it had and could expect, and the points in a value of 1.
        stops: list[tuple[int, float, float, float]] = []
        while deal.turn != NOBODY:
            side, whim = deal.side(deal.turn), _WHIM * policy.network.points * policy.stakes()
            move = policy.best(whim * (10.0 if rng.below(_WILD) == 0 else 1.0), rng)
            had = float(deal.change(side))
            expected = had + policy.worth_of(move)
            if policy.unit:
                stops.append((side, had + policy.sure, expected, policy.unit))
                out.add(policy.description)
                out.worths = append(out.worths, 0.0)
            policy.apply(move)
        endings, place = [float(deal.change(side)) for side in range(deal.sides)], len(out.worths)
        for mover, banked, expected, unit in reversed(stops):
            place -= 1
            out.worths[place] = (endings[mover] - banked) / unit
            endings[mover] = expected + _TRACE * (endings[mover] - expected)
        out.deals += 1
