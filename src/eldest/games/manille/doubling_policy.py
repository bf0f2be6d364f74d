"""The heuristic for Butifarra and Manillen: make trumps on a good hand, else delegate, and double with cause."""

from typing import Final, final

from mypy_extensions import i64

from eldest.bots.heuristics.appraisal import MEAN, Appraisal, plausibility
from eldest.bots.heuristics.outlook import real
from eldest.bots.policy import NO_MOVE
from eldest.engine.moves import PASS, TRUMP, Moves, number_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.doubling import DOUBLE, Doubling
from eldest.engine.phases.trumps import ANY_SUIT, ANY_SUIT_OR_NONE, DELEGATE, NAMING, NameTrumps
from eldest.engine.ranking import NO_TRUMP
from eldest.engine.rng import Rng
from eldest.engine.trick_deal import PLAYING
from eldest.games.manille.butifarra import HALF, ORDER
from eldest.games.manille.head_policy import HeadPolicy

# The stances of an appraisal. Each is 3 more once the dealer has delegated.
_MAKER: Final = 0
_PARTNER: Final = 1
_DEFENDER: Final = 2

_BLUR: Final = 2.0
_CLOSE: Final = 3.0
"""Calls that are within so many points of the policy's own are left to the search."""


@final
class ButifarraPolicy(HeadPolicy):
    def __init__(self, deal: PhasedDeal) -> None:
        super().__init__(deal, ("maker", "defender", "botifarra"))
        self.butifarra: Final = deal
        self.appraisal: Final = Appraisal(deal, "butifarra", [], True, len(ORDER.ranks))
        self.naming: Final = deal.the(NameTrumps)
        self.doubling: Final = deal.the(Doubling)
        # The points over half that a hand should promise: to make trumps, to double, and for each earlier double.
        self.to_make: Final = self.constant("to_make", 3.0, 1.0)
        self.to_double: Final = max(self.constant("to_double", 2.0, 1.0), 1.0)
        self.to_redouble: Final = max(self.constant("to_redouble", 5.0, 1.5), 3.0)

    def role(self) -> i64:
        deal = self.butifarra
        return 2 if deal.trump == NO_TRUMP else 0 if deal.side(deal.turn) == deal.side(deal.dealer) else 1

    def hold(self, seat: i64) -> None:
        deal = self.butifarra
        maker = seat if deal.decision is NAMING else deal.maker
        stance: i64 = _MAKER if seat == maker else _PARTNER if seat == deal.partner(maker) else _DEFENDER
        self.appraisal.hold(self.tricks.hands[seat], seat, stance if maker == deal.dealer else stance + 3)

    def _promise(self, trump: i64) -> float:
        """The score to expect from making these trumps."""
        self.appraisal.judge(trump)
        excess = self.appraisal.output(MEAN) - real(HALF)
        return 2.0 * excess if trump == NO_TRUMP else excess

    def _best_trumps(self) -> i64:
        self.hold(self.butifarra.turn)
        suit = self.appraisal.best(ANY_SUIT)
        return NO_TRUMP if self._promise(NO_TRUMP) > self._promise(suit) else suit

    def _case_for_doubling(self) -> float:
        deal = self.butifarra
        self.hold(deal.turn)
        self.appraisal.judge(deal.trump)
        excess, side = self.appraisal.output(MEAN) - real(HALF), deal.side(deal.turn)
        case = excess - self.to_double - self.to_redouble * real(deal.doubles)
        # Points beyond the target are worth nothing, to us or to them.
        ours, theirs = deal.target - deal.scores[side], deal.target - deal.scores[1 - side]
        if ours <= 4 * self.doubling.multiplier(deal):
            return min(case, -2.0 * _CLOSE)
        return case + 4.0 if theirs <= 4 * self.doubling.multiplier(deal) else case

    def rule(self, rng: Rng) -> i64:
        deal = self.butifarra
        if deal.decision is PLAYING:
            return NO_MOVE
        if deal.decision is not NAMING:
            return DOUBLE if self._case_for_doubling() > 0.0 else PASS
        trump = self._best_trumps()
        return (
            DELEGATE
            if self.naming.may_delegate(deal) and self._promise(trump) < self.to_make
            else TRUMP + trump
        )

    def options(self, out: Moves) -> None:
        deal = self.butifarra
        if deal.decision is PLAYING:
            super().options(out)
        elif deal.decision is NAMING:
            best = self._promise(self._best_trumps())
            may_delegate = self.naming.may_delegate(deal)
            if may_delegate and best < self.to_make + _CLOSE:
                out.add(DELEGATE)
            for trump in range(NO_TRUMP + 1):
                if self._promise(trump) > (max(best, self.to_make) if may_delegate else best) - _CLOSE:
                    out.add(TRUMP + trump)
        elif abs(self._case_for_doubling()) < _CLOSE:
            out.add(PASS)
            out.add(DOUBLE)

    def likelihood(self, move: i64, rng: Rng) -> float:
        deal = self.butifarra
        if deal.decision is PLAYING:
            return super().likelihood(move, rng)
        if deal.decision is not NAMING:
            case = self._case_for_doubling() / _BLUR
            return plausibility(case if move == DOUBLE else -case)
        case = (self._promise(self._best_trumps()) - self.to_make) / _BLUR
        if move == DELEGATE:
            return plausibility(-case)
        choices = ANY_SUIT_OR_NONE if number_of(move) == NO_TRUMP else ANY_SUIT
        named = self.appraisal.naming_likelihood(choices, number_of(move), _BLUR)
        return named * plausibility(case) if self.naming.may_delegate(deal) else named
