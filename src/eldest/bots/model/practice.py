"""`Practice`: self-play that turns decisions into examples for the trainer."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from eldest.bots.model.examples import Choices, Examples
from eldest.bots.model.network import Network, odds
from eldest.bots.model.policy import NO_HORIZON, ModelPolicy
from eldest.bots.policy import Policy
from eldest.engine.bits import ZERO
from eldest.engine.deal import NOBODY, Deal
from eldest.engine.moves import Moves
from eldest.engine.rng import Rng

_TRYING: Final = 12
"""How much a loss of `ONE` counts against trying a move, in eighths."""
_TRACE: Final = 0.6
"""How far a forecast is judged by what really followed, and not by the next forecast."""


def deal_at_random(deal: Deal, deck: vec[i64], rng: Rng) -> None:
    rng.shuffle(deck)
    deal.start(rng.below(deal.players), deck, 0)


def _play_out(policy: ModelPolicy, rival: Policy, side: i64, rng: Rng) -> None:
    """`rival` chooses for all but one side. The two are bound to one deal."""
    deal = policy.deal
    while deal.turn != NOBODY and policy.tricks.finished < policy.horizon:
        policy.apply((policy if deal.side(deal.turn) == side else rival).choose(rng))


def duel(policy: ModelPolicy, rival: Policy, deals: i64, seed: int) -> list[float]:
    """For each deal, what `policy` gains over `rival` as it takes each side in turn.

    Only `policy` is told the moves, so `rival` must either share its memory or need none.
    """
    deal, cards, rng = policy.deal, Rng(seed), Rng(seed + 1)
    deck, margins = vec[i64](deal.pack.deck), []
    policy.look_ahead(0)
    for _ in range(deals):
        deal_at_random(deal, deck, cards)
        total = 0.0
        for side in range(deal.sides):
            deal.start(deal.dealer, deck, 0)
            policy.begin()
            _play_out(policy, rival, side, rng)
            total += policy.margin(side)
        margins.append(total / float(deal.sides))
    return margins


def seated(policy: Policy, others: Policy, deals: i64, seed: int) -> list[float]:
    """The margin of side 0 in each deal, played by `policy`. The two are bound to one deal, and need no memory."""
    deal, cards, rng = policy.deal, Rng(seed), Rng(seed + 1)
    deck, margins = vec[i64](deal.pack.deck), []
    for _ in range(deals):
        deal_at_random(deal, deck, cards)
        while deal.turn != NOBODY:
            deal.apply((others if deal.side(deal.turn) else policy).choose(rng))
        margins.append(policy.margin(0))
    return margins


@final
class Earlier(Policy):
    """A policy as it would choose with another network."""

    def __init__(self, policy: ModelPolicy, network: Network) -> None:
        super().__init__(policy.deal)
        self.policy: Final = policy
        self.network: Final = network

    def choose(self, rng: Rng) -> i64:
        own, self.policy.network = self.policy.network, self.network
        move = self.policy.choose(rng)
        self.policy.network = own
        return move


@final
class Practice:
    """At each choice the likely options are played out with the true cards.

    Those are a fair sample of what the seat cannot see, so the model learns only what can be known, and luck
    cancels between the options. `spare` has a deal of its own, in which the position is kept meanwhile.
    """

    def __init__(self, policy: ModelPolicy, spare: ModelPolicy, depth: i64, rng: Rng) -> None:
        self.policy: Final = policy
        self.spare: Final = spare
        self.rng: Final = rng
        self._deck: Final = vec[i64](policy.deal.pack.deck)
        self.depth: Final = depth
        # How much a loss of `ONE` counts against making a move, in eighths.
        self.care: i64 = 48
        self._tried: Final = Moves()
        # By side: how the deal ends if everyone takes his best option from here, if that is known.
        self._ending: Final = vec[float]([0.0] * policy.deal.sides)
        self._next_ending: Final = vec[float]([0.0] * policy.deal.sides)
        self._ending_is_known = False

    def forecasts(self, out: Examples, positions: i64) -> None:
        """Play deals until `out` has so many more positions between tricks, each with what was still to come."""
        policy, deal, points = self.policy, self.policy.deal, self.policy.network.points
        positions += out.decisions
        while out.decisions < positions:
            deal_at_random(deal, self._deck, self.rng)
            policy.begin()
            # For each position: 1 if it is told for side 0 or else -1, and what side 0 had and could expect.
            stops: list[tuple[float, float, float]] = []
            for horizon in range(1, deal.hand_size - 1):
                policy.horizon = horizon
                _play_out(policy, policy, ZERO, self.rng)
                if deal.turn != NOBODY:
                    seat, banked = policy.forecaster(0), policy.banked(0) / points
                    sign = -1.0 if deal.side(seat) else 1.0
                    stops.append((sign, banked, banked + sign * policy.forecast(seat)))
                    out.add(policy.description)
                    out.worths = append(out.worths, 0.0)
            policy.look_ahead(0)
            _play_out(policy, policy, ZERO, self.rng)
            ending, place = policy.margin(0) / policy.stakes() / points, len(out.worths)
            for sign, banked, expected in reversed(stops):
                place -= 1
                out.worths[place] = sign * (ending - banked)
                ending = expected + _TRACE * (ending - expected)

    def run(self, out: Choices, decisions: i64, rival: Policy, calls_only: bool = False) -> None:
        """Play deals until `out` has so many decisions. Against another policy only one side learns.

        A deal has few calls, and they matter most. With `calls_only` it is left once its first card is played.
        """
        policy, deal = self.policy, self.policy.deal
        while out.decisions < decisions:
            deal_at_random(deal, self._deck, self.rng)
            policy.begin()
            out.deals += i64(not calls_only)
            self._ending_is_known = False
            while deal.turn != NOBODY and not (calls_only and policy.tricks.played):
                if rival is not policy and deal.side(deal.turn):
                    policy.apply(rival.choose(self.rng))
                    continue
                moves = policy.list_options()
                policy.apply(self._learn(moves, out, rival) if moves.size > 1 else moves.at(0))

    def _learn(self, moves: Moves, out: Choices, rival: Policy) -> i64:
        """Add an example if any other move comes near the best, and return the move to make."""
        policy, rng, tried = self.policy, self.rng, self._tried
        place = policy.evaluate(moves)
        best, top = moves.at(place), policy.values[place]
        total: i64 = 0
        made = best
        tried.clear()
        for index in range(moves.size):
            loss = top - policy.values[index]
            if rng.below(65536) < 2 * odds(loss * _TRYING >> 3) + 16384 // moves.size:
                tried.add(moves.at(index))
                chance = odds(loss * self.care >> 3)
                total += chance
                made = moves.at(index) if rng.below(total) < chance else made
        if tried.size > 1:
            out.add_choice(policy, tried)
            self._try(out, rival, best, made)
        return made

    def _try(self, out: Choices, rival: Policy, best: i64, made: i64) -> None:
        """The playout of the move that is made is also that of the best option at the next choice."""
        policy, deal = self.policy, self.policy.deal
        side, scale = deal.side(deal.turn), 1.0 / (policy.stakes() * policy.network.points)
        policy.look_ahead(self.depth)
        self.spare.copy_from(policy)
        for index in range(self._tried.size):
            move = self._tried.at(index)
            if move == best and self._ending_is_known:
                out.worths = append(out.worths, scale * self._ending[side])
                continue
            policy.apply(move)
            _play_out(policy, rival, ZERO, self.rng)
            out.worths = append(out.worths, scale * policy.lesson(side))
            if move == made and policy.horizon == NO_HORIZON:
                for each in range(deal.sides):
                    self._next_ending[each] = policy.lesson(each)
            policy.copy_from(self.spare)
        if policy.horizon == NO_HORIZON and not (made == best and self._ending_is_known):
            self._ending_is_known = True
            for each in range(deal.sides):
                self._ending[each] = self._next_ending[each]
