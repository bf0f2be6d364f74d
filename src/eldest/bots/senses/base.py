"""`Sense`: a quick way to play a game. It is the casual bot, and the policy of the strong bot's playouts."""

from mypy_extensions import i64, mypyc_attr

from eldest.engine.deal import Deal
from eldest.engine.rng import Rng


@mypyc_attr(allow_interpreted_subclasses=True)
class Sense:
    """Card sense, bound to one `Deal` object that is reused for position after position.

    The deal is always a sample made from a view, so no true card can leak through it. Still, a sense should
    read only the hand of the seat to move and what is public, or its playouts will credit players with
    second sight.
    """

    def __init__(self, deal: Deal) -> None:
        self.deal = deal

    def choose(self, rng: Rng) -> i64:
        """A legal move for the seat to move."""
        return self.deal.random_move(rng)
