"""The bots that do not search."""

from eldest.bots.customs import most_customary
from eldest.bots.policies import best_for
from eldest.bots.policy import Policy
from eldest.bots.safe_bids import made_safe
from eldest.engine.errors import BadOption, IllegalMove, quote
from eldest.engine.moves import Move, Moves
from eldest.engine.rng import Rng
from eldest.engine.sampler import Sampler
from eldest.engine.view import View

_CLOSE = 0.4
"""Moves that the model sets apart by less than this share of its error are as good as each other."""


def choices(view: View) -> tuple[Move, ...]:
    if not isinstance(view, View):
        raise BadOption(f"A bot must be given a view, such as match.view(match.turn), not {quote(view)}.")
    if not view.legal:
        raise IllegalMove("A bot can choose only from the view of the seat whose turn it is.")
    return view.legal


def policy_in(view: View, kept: Policy | None) -> Policy:
    """A policy for the view's game, with a deal of its own: the one kept from an earlier move, if it fits."""
    return kept if kept is not None and kept.deal.setup is view.setup else best_for(view.setup.new_deal())


class RandomBot:
    def __init__(self, seed: int | None) -> None:
        self._rng = Rng(seed)

    def choose(self, view: View) -> Move:
        moves = choices(view)
        return moves[self._rng.below(len(moves))]


class _AskingBot:
    """Asks a policy, in a deal sampled from the view."""

    def __init__(self, seed: int | None) -> None:
        self._rng = Rng(seed)
        self._policy: Policy | None = None

    def __getstate__(self) -> dict[str, object]:
        """A policy cannot be pickled, and is soon made again."""
        return vars(self) | {"_policy": None}

    def _ask(self, policy: Policy, sampler: Sampler) -> int:
        raise NotImplementedError

    def choose(self, view: View) -> Move:
        if len(choices(view)) == 1:
            return view.legal[0]
        policy = self._policy = policy_in(view, self._policy)
        policy.sample(sampler := view.sampler(), self._rng)
        return policy.deal.move(self._ask(policy, sampler))


class CasualBot(_AskingBot):
    """Does not mind a small loss, and bids only what it expects to make."""

    def _ask(self, policy: Policy, sampler: Sampler) -> int:
        return made_safe(most_customary(policy, policy.casual_moves(self._rng)), policy, sampler, self._rng)


class InstinctBot(_AskingBot):
    """Makes the move that the strong bot thinks of first, before any search."""

    def _ask(self, policy: Policy, sampler: Sampler) -> int:
        listed = Moves()
        policy.candidates(listed, self._rng)
        moves = listed.to_list()
        if not policy.prior_error():
            return moves[0]
        least = -_CLOSE * policy.prior_error()
        return most_customary(
            policy, [m for m, gain in zip(moves, policy.priors(moves), strict=True) if gain >= least]
        )
