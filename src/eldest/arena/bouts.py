"""What a worker does: it plays a deal once from each side. The outcome depends on the deal's number alone."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from eldest import bots
from eldest.engine.errors import EldestError, IllegalMove
from eldest.engine.game import Setup
from eldest.engine.match import Match, new_match
from eldest.engine.secret import secret_from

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
        match = new_match(self.setup, int.from_bytes(secret_from(self.seed, f"arena deal {deal}"), "big"))
        match.names = [name_of(self.entrants[which]) for which in seated]
        match.title = f"Arena with seed {self.seed}: deal {deal}, side {side}"
        self._play_out(match, deal, [self.entrants[which] for which in seated])
        result = match.results[0]
        others = [result.change[seats[0]] for seats in sides if seats != sides[side]]
        bidder = result.table.get("bidder")
        return Bout(
            margin=result.change[sides[side][0]] - sum(others) / len(others),
            bidder=None if bidder is None or result.table.get("made") is None else seated[bidder],
            made=bool(result.table.get("made")),
            forced=bool(result.table.get("forced")),
            record=match.record(finished=True) if self.keep_records else None,
        )

    def _play_out(self, match: Match, deal: int, entrants: list[Entrant]) -> None:
        # A bot for each seat, so that partners share no memory. Its seed is the seat's, whichever bot sits
        # there, so that luck cancels between the sides as the cards do.
        players: dict[int, Bot] = {}
        moves = 0
        while (seat := match.turn) is not None and match.deal_number == 1:
            moves += 1
            view = match.view(seat)
            try:
                if seat not in players:
                    players[seat] = make_bot(entrants[seat], derived_seed(self.seed, f"bot {deal} {seat}"))
                move = players[seat].choose(view)
            except (Exception, SystemExit) as error:
                raise _fault(match, deal, moves, f"raised {_described(error)}") from error
            try:
                match.play(move)
            except IllegalMove as error:
                raise _fault(
                    match, deal, moves, f"made an illegal move, {str(move)[:60]!r}. {error}"
                ) from None


def _fault(match: Match, deal: int, move: int, what: str) -> BotFault:
    assert match.names is not None
    assert match.turn is not None
    who = f"The bot {match.names[match.turn]} in seat {match.turn}"
    return BotFault(f"deal {deal}, move {move}: {who} {what}", match.record())
