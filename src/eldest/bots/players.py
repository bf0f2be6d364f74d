"""The bots that do not search."""

from eldest.bots.senses import sense_for
from eldest.bots.senses.base import Sense
from eldest.engine.errors import BadOption, IllegalMove, quote
from eldest.engine.moves import Move
from eldest.engine.rng import Rng
from eldest.engine.view import View


def choices(view: View) -> tuple[Move, ...]:
    if not isinstance(view, View):
        raise BadOption(f"A bot must be given a view, such as match.view(match.turn), not {quote(view)}.")
    if not view.legal:
        raise IllegalMove("A bot can choose only from the view of the seat whose turn it is.")
    return view.legal


def sense_in(view: View, kept: Sense | None) -> Sense:
    """A sense for the view's game, with a deal of its own: the one kept from an earlier move, if it fits."""
    return kept if kept is not None and kept.deal.setup is view.setup else sense_for(view.setup.new_deal())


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
        self._sense: Sense | None = None

    def __getstate__(self) -> dict[str, object]:
        """A sense cannot be pickled, and is soon made again."""
        return vars(self) | {"_sense": None}

    def choose(self, view: View) -> Move:
        if len(choices(view)) == 1:
            return view.legal[0]
        sense = self._sense = sense_in(view, self._sense)
        view.sampler().sample(sense.deal, self._rng)
        return sense.deal.move(sense.choose(self._rng))
