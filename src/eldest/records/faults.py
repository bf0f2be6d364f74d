"""What is wrong with a record, and where."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal

from eldest.engine.errors import Ambiguous, BadRecord, EldestError
from eldest.messages import Message, Text, said, sentences

Kind = Literal["record", "illegal_move", "revoke", "out_of_turn"]


@dataclass(frozen=True)
class Penalty:
    """What a league would do about an irregularity."""

    seats: tuple[int, ...]
    points: int
    """What it costs that side: taken from its score, or in the Manille family given to the other."""
    scores: tuple[int, ...]
    """By seat, once it has been applied."""
    message: Text

    @property
    def text(self) -> str:
        return str(self.message)

    def to_dict(self) -> dict[str, Any]:
        numbers = {"seats": list(self.seats), "points": self.points, "scores": list(self.scores)}
        return numbers | said("text", self.message)


@dataclass(frozen=True)
class Fault:
    """The first fault in a record. Lines, deals and moves count from 1, and seats from 0."""

    reason_message: Text
    kind: Kind = "record"
    line: int | None = None
    deal: int | None = None
    move: int | None = None
    text: str | None = None
    """The move that is at fault."""
    seat: int | None = None
    """Who made it."""
    player: str | None = None
    penalty: Penalty | None = None

    @property
    def reason(self) -> str:
        return str(self.reason_message)

    @property
    def message(self) -> Text:
        """The place, the reason and any penalty."""
        reason = sentences(self.reason_message, self.penalty.message if self.penalty else None)
        if not self.line:
            return reason
        if self.deal and self.move:
            return Message("record-at-move", deal=self.deal, move=self.move, line=self.line, reason=reason)
        if self.deal:
            return Message("record-at-deal", deal=self.deal, line=self.line, reason=reason)
        return Message("record-at-line", line=self.line, reason=reason)

    def __str__(self) -> str:
        return str(self.message)

    def to_dict(self) -> dict[str, Any]:
        plain = {
            name: getattr(self, name) for name in ("kind", "line", "deal", "move", "text", "seat", "player")
        }
        penalty = self.penalty and self.penalty.to_dict()
        return (
            said("reason", self.reason_message) | plain | {"penalty": penalty} | said("message", self.message)
        )


class Faulty(BadRecord):
    """Carries a fault from where it is found to `examine`."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.message)
        self.fault = fault


def wrong(reason: Text, line: int | None = None) -> Faulty:
    return Faulty(Fault(reason, line=line))


def explained(error: EldestError) -> Text:
    return sentences(error.message, Message("record-say-language") if isinstance(error, Ambiguous) else None)


@contextmanager
def blame(line: int, placed: Callable[[Text], Text] = sentences) -> Iterator[None]:
    """Give the engine's refusals a line. `placed` says in which part of the record they are."""
    try:
        yield
    except Faulty:
        raise
    except EldestError as error:
        raise wrong(placed(explained(error)), line) from None
