"""`Belief`: deals that fit a view, favouring those in which the other players' moves make sense."""

from typing import Final, final

from mypy_extensions import i64

from eldest.bots.policy import Policy
from eldest.bots.search.steering import Steering
from eldest.engine.rng import Rng
from eldest.engine.sampler import Sampler

_FIRST_LOOKS: Final = 4


@final
class Belief:
    """Rejection sampling against a bar that moves so that about one deal in `sifting` is kept.

    All deals likelier than the bar count the same. That costs a little accuracy, but no odd move by a player
    can make a few deals outweigh the rest.
    """

    def __init__(
        self, sampler: Sampler, policy: Policy, seat: i64, sifting: float, steering: Steering | None = None
    ) -> None:
        self.sampler: Final = sampler
        self.policy: Final = policy
        self.seat: Final = seat
        self.sifting = sifting
        self.steering: Final = steering
        self.bar = 0.0
        self.likeliest = 0.0
        self.weighed: i64 = 0

    def draw(self, rng: Rng) -> bool:
        """Try one deal. If it is kept, the policy's deal is left in its position."""
        sampler, steering, deal = self.sampler, self.steering, self.policy.deal
        needed = self.bar * float(rng.next()) / 4294967296.0
        drawn = sampler.draw(rng) if steering is None else steering.shuffle(rng) and sampler.work_back(rng)
        weight = self._replay(needed, rng) if drawn else -1.0
        if weight < 0.0:
            if steering is not None:
                steering.lose_track()
            sampler.sample(deal, rng)  # It has ways with a history that few shuffles fit.
            weight = self._replay(needed, rng)
        self.weighed += 1
        kept = weight >= needed
        if kept:
            self.likeliest = max(self.likeliest, weight)
        if self.weighed <= _FIRST_LOOKS and self.sifting > 1.0:
            self.bar = self.likeliest
            return kept and weight == 1.0
        step = 0.05 + 2.0 / float(self.weighed + 4)
        self.bar *= 1.0 + step if kept else 1.0
        self.bar = min(self.bar / (1.0 + step / self.sifting), self.likeliest)
        return kept

    def _replay(self, needed: float, rng: Rng) -> float:
        """How likely the others' moves are, as far as it takes to fall short; -1 if the rules refuse one."""
        sampler, policy, weight = self.sampler, self.policy, 1.0
        deal = policy.deal
        sampler.begin(deal)
        policy.begin()
        for index in range(len(sampler.moves)):
            move = sampler.moves[index]
            if deal.turn != sampler.seats[index] or not deal.allows(move):
                return -1.0
            if deal.turn != self.seat and self.sifting > 1.0:
                weight *= policy.likelihood(move, rng)
                if weight < needed:
                    break
            policy.apply(move)
        return weight
