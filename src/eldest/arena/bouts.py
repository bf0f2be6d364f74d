"""What a worker does: it plays a deal once from each side. The outcome depends on the deal's number alone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from eldest import bots
from eldest.engine.errors import EldestError, IllegalMove
from eldest.engine.game import Setup
from eldest.engine.match import Match, new_match
from eldest.engine.moves import Move
from eldest.engine.results import margins
from eldest.engine.secret import secret_from
from eldest.engine.view import View

if TYPE_CHECKING:
    from eldest.bots import Bot

Entrant = str | Callable[..., "Bot"]
"""A bot as the command line names it, or a factory that takes `seed=`."""


class BotFault(EldestError):
    """A bot raised an error or moved illegally. `record` is the deal up to that move."""

    def __init__(self, message: str, record: str) -> None:
        super().__init__(message)
        self.record = record

    def __reduce__(self) -> tuple[object, ...]:
        return BotFault, (str(self), self.record)


class Bout(NamedTuple):
    """One playing of a deal."""

    margin: float
    bidder: int | None
    """Which bot held the contract, 0 or 1, if anyone did."""
    made: bool
    forced: bool
    record: str | None


def name_of(entrant: Entrant) -> str:
    return entrant if isinstance(entrant, str) else getattr(entrant, "__name__", type(entrant).__name__)


def make_bot(entrant: Entrant, seed: int) -> "Bot":
    return bots.from_spec(entrant, seed) if isinstance(entrant, str) else entrant(seed=seed)


def derived_seed(seed: int, purpose: str) -> int:
    """A seed that tells nothing of the others, so that a bot's own does not give the cards away."""
    return int.from_bytes(secret_from(seed, f"arena {purpose}")[:4], "big")


def _described(error: BaseException) -> str:
    from traceback import extract_tb

    frame = extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({frame.filename}, line {frame.lineno})"


@dataclass(frozen=True)
class Fixture:
    """All that a worker needs to play any of the deals."""

    setup: Setup
    entrants: tuple[Entrant, Entrant]
    seed: int
    keep_records: bool

    def play(self, deals: range) -> list[list[Bout]]:
        return [[self._bout(deal + 1, side) for side in range(len(self.setup.sides))] for deal in deals]

    def _bout(self, deal: int, side: int) -> Bout:
        sides = self.setup.sides
        seated = [0 if seat in sides[side] else 1 for seat in range(self.setup.players)]
        match = numbered_deal(self.setup, self.seed, deal)
        match.names = [name_of(self.entrants[which]) for which in seated]
        match.title = f"Arena with seed {self.seed}: deal {deal}, side {side}"
        play_deal(match, [self.entrants[which] for which in seated], self.seed, deal)
        result = match.results[0]
        bidder = result.table.get("bidder")
        return Bout(
            margin=margins(result.change, sides)[sides[side][0]],
            bidder=None if bidder is None or result.table.get("made") is None else seated[bidder],
            made=bool(result.table.get("made")),
            forced=bool(result.table.get("forced")),
            record=match.record(finished=True) if self.keep_records else None,
        )


def numbered_deal(setup: Setup, seed: int, deal: int) -> Match:
    return new_match(setup, int.from_bytes(secret_from(seed, f"arena deal {deal}"), "big"))


def play_deal(match: Match, entrants: Sequence[Entrant], seed: int, deal: int) -> list[tuple[View, Move]]:
    """Have a bot in each seat play a match's first deal, and return each view with the move that was made."""
    # A bot for each seat, so that partners share no memory. Its seed is the seat's, whichever bot sits
    # there, so that luck cancels between the sides as the cards do.
    players: dict[int, Bot] = {}
    made: list[tuple[View, Move]] = []
    while (seat := match.turn) is not None and match.deal_number == 1:
        moves = len(made) + 1
        view = match.view(seat)
        try:
            if seat not in players:
                players[seat] = make_bot(entrants[seat], derived_seed(seed, f"bot {deal} {seat}"))
            move = players[seat].choose(view)
        except (Exception, SystemExit) as error:
            raise _fault(match, deal, moves, f"raised {_described(error)}") from error
        try:
            made.append((view, match.play(move)))
        except IllegalMove as error:
            raise _fault(match, deal, moves, f"made an illegal move, {str(move)[:60]!r}. {error}") from None
    return made


def _fault(match: Match, deal: int, move: int, what: str) -> BotFault:
    assert match.names is not None
    assert match.turn is not None
    who = f"The bot {match.names[match.turn]} in seat {match.turn}"
    return BotFault(f"deal {deal}, move {move}: {who} {what}", match.record())
