"""`Policy`: a quick way to play a game, and all that the search knows of strategy."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from eldest.engine.arrangement import Arrangement
from eldest.engine.bits import has
from eldest.engine.deal import NOBODY, Deal
from eldest.engine.moves import Moves
from eldest.engine.rng import Rng
from eldest.engine.sampler import Sampler

NO_MOVE: Final = -1
USUAL_SLIP: Final = 0.12


@mypyc_attr(allow_interpreted_subclasses=True)
class Policy:
    """It is bound to one `Deal` object, which is reused for position after position.

    The deal is always a sample made from a view, so no true card can leak through it. Still, a policy should
    choose from the hand of the seat to move and what is public, or its playouts will credit players with
    second sight. Whatever it remembers, it must learn through `begin`, `apply` and `copy_from`.
    """

    def __init__(self, deal: Deal) -> None:
        self.deal: Final = deal
        # What winning the match is worth, and losing it costs, in points.
        self.stake = float(max(deal.target, 30))
        # One in how many deals a quick search keeps, by `likelihood`.
        self.sifting = 3.0

    # The deal.

    def begin(self) -> None:
        """The cards have just been dealt."""

    def apply(self, move: i64) -> None:
        self.deal.apply(move)

    def copy_from(self, other: "Policy") -> None:
        """Take on the position of a policy of the same kind."""
        self.deal.copy_from(other.deal)

    @final
    def sample(self, sampler: Sampler, rng: Rng) -> None:
        """Go through a deal that fits a view."""
        sampler.sample(self.deal, rng)
        sampler.begin(self.deal)
        self.begin()
        for move in sampler.moves:
            self.apply(move)

    # Moves.

    def choose(self, rng: Rng) -> i64:
        """A legal move for the seat to move."""
        return self.deal.random_move(rng)

    def casual_moves(self, rng: Rng) -> list[int]:
        """The moves that a casual player finds good enough, the one that he likes best first."""
        return [self.choose(rng)]

    def candidates(self, out: Moves, rng: Rng) -> None:
        """Add the moves that are worth searching. The search prefers the earlier of two that seem equal."""
        out.add(self.choose(rng))
        for move in self.deal.legal_moves().to_list():
            if not out.has(move):
                out.add(move)

    def stand_in(self, move: i64) -> i64:
        """A legal move that comes to the same as this one, and is searched in the place of all such."""
        return move

    def priors(self, moves: list[int]) -> list[float]:
        """How good some legal moves look. That steadies a short search.

        With a `prior_error` they are in points. Otherwise a move with 1 more is e times as likely.
        """
        return [0.0] * len(moves)

    def prior_error(self) -> float:
        """The points by which the gap between two `priors` is usually wrong, or 0 if they are not points."""
        return 0.0

    def prior_share(self) -> float:
        """Priors that are points also err by this share of what two moves differ by on one deal."""
        return USUAL_SLIP

    def likelihood(self, move: i64, rng: Rng) -> float:
        """The chance, above 0, that the seat to move would make this legal move with the cards it holds."""
        return 1.0

    def whereabouts(self, hidden: Arrangement) -> vec[float]:
        """The odds that the seat to move gives each hidden card with each holder, as a pull; or nothing."""
        return vec[float]()

    # Playouts.

    def plan_playouts(self, leisure: float) -> None:
        """Get ready to search from here. Each 1 of `leisure` is ten times the playouts of a quick search."""

    def playout_bias(self) -> float:
        """The points by which playouts from here misjudge the gap between two moves, however many there are."""
        return 0.0

    def play_out(self, rng: Rng) -> None:
        """Play on to the end of the deal, or as far as `worth` needs."""
        deal = self.deal
        while deal.turn != NOBODY:
            self.apply(self.choose(rng))

    def try_out(self, side: i64, rng: Rng) -> tuple[float, float]:
        """One playout for the search: a side's `worth` and its change of score, or estimates of them."""
        self.play_out(rng)
        return self.worth(side), float(self.deal.change(side))

    @final
    def margin(self, side: i64) -> float:
        """The points by which a side has outscored the others in this deal."""
        deal = self.deal
        others: i64 = 0
        for other in range(deal.sides):
            if other != side:
                others += deal.change(other)
        return float(deal.change(side)) - float(others) / float(max(deal.sides - 1, 1))

    def worth(self, side: i64) -> float:
        """A side's margin, and the stake if the match is over."""
        deal, margin = self.deal, self.margin(side)
        if not deal.winners:
            return margin
        return margin + self.stake if has(deal.winners, side) else margin - self.stake
