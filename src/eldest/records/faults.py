"""What is wrong with a record, and where."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from typing import Any, Literal

from eldest.engine.errors import BadRecord, EldestError

Kind = Literal["record", "illegal_move", "revoke", "out_of_turn"]


@dataclass(frozen=True)
class Penalty:
    """What a league would do about an irregularity."""

    seats: tuple[int, ...]
    points: int
    """What that side loses."""
    scores: tuple[int, ...]
    """By seat, once it has been applied."""
    text: str


@dataclass(frozen=True)
class Fault:
    """The first fault in a record. Lines, deals and moves count from 1, and seats from 0."""

    reason: str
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

    def __str__(self) -> str:
        place = ", ".join(f"{name} {at}" for name, at in (("deal", self.deal), ("move", self.move)) if at)
        if self.line:
            place = f"{place} (line {self.line})" if place else f"line {self.line}"
        sentences = f"{self.reason} {self.penalty.text}" if self.penalty else self.reason
        return f"{place}: {sentences}" if place else sentences

    def to_dict(self) -> dict[str, Any]:
        data: dict[str, Any] = asdict(self) | {"message": str(self)}
        if self.penalty:
            data["penalty"] |= {"seats": list(self.penalty.seats), "scores": list(self.penalty.scores)}
        return data


class Faulty(BadRecord):
    """Carries a fault from where it is found to `examine`."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


def wrong(reason: str, line: int | None = None) -> Faulty:
    return Faulty(Fault(reason, line=line))


@contextmanager
def blame(line: int, prefix: str = "") -> Iterator[None]:
    """Give the engine's refusals a line."""
    try:
        yield
    except Faulty:
        raise
    except EldestError as error:
        raise wrong(f"{prefix}{error}", line) from None


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
