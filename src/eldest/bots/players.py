"""The bots that do not search."""

from eldest.bots.senses import sense_for
from eldest.engine.errors import IllegalMove
from eldest.engine.moves import Move
from eldest.engine.rng import Rng
from eldest.engine.view import View


def choices(view: View) -> tuple[Move, ...]:
    if not view.legal:
        raise IllegalMove("A bot can choose only from the view of the seat whose turn it is.")
    return view.legal


class RandomBot:
    def __init__(self, seed: int | None) -> None:
        self._rng = Rng(seed)

    def choose(self, view: View) -> Move:
        moves = choices(view)
        return moves[self._rng.below(len(moves))]


class CasualBot:
    """Asks the game's card sense, in a deal sampled from the view."""

    def __init__(self, seed: int | None) -> None:
        self._rng = Rng(seed)

    def choose(self, view: View) -> Move:
        if len(choices(view)) == 1:
            return view.legal[0]
        deal = view.setup.new_deal()
        view.sampler().sample(deal, self._rng)
        return deal.move(sense_for(deal).choose(self._rng))
