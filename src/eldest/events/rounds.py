"""A round, its tables and their results."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

Pair = tuple[int, int]
Source = Literal["organiser", "table", "sheet", "online", "withdrawal"]


@dataclass(frozen=True)
class Result:
    by: Source
    scores: Pair | None = None
    """None for a forfeit."""
    winner: int | None = None
    """The side, 0 or 1. In some games it can have the lower score. None is a draw, or a forfeit by both."""
    deals: tuple[int, ...] = ()
    """From an online table: what each deal gained the first side, less what it gained the second."""

    @property
    def forfeits(self) -> list[int]:
        return [] if self.scores else [side for side in (0, 1) if side != self.winner]


@dataclass
class Table:
    entrants: Pair
    result: Result | None = None
    postponed: bool = False
    sheet: str | None = None
    online: str | None = None
    """The ids of its score sheet and its online table, once they have been opened."""

    @property
    def winner(self) -> int | None:
        """The entrant."""
        return (
            None if self.result is None or self.result.winner is None else self.entrants[self.result.winner]
        )


@dataclass
class Round:
    number: int
    tables: list[Table]
    bye: int | None = None
    """Whose win is given them, in a Swiss or duplicate event."""
    rest: int | None = None
    """The one entrant of a league, or of the groups, who has no match."""
    bracket: list[int | None] = field(default_factory=list)
    """In a knock-out: the places from top to bottom, of which each two meet. An empty place is None."""
    seed: str | None = None
    """In duplicate: what every table's cards follow from."""
    unsealed: bool = False
    """Every table has had a result, so the cards may have been seen. Clearing a result does not undo that."""
    clock_ends: float | None = None
    clock_left: float | None = None
    """The seconds on a clock that has been stopped."""

    @property
    def complete(self) -> bool:
        return all(table.result for table in self.tables)

    @property
    def seated(self) -> set[int]:
        return {entrant for table in self.tables for entrant in table.entrants}

    def table_of(self, entrant: int) -> Table | None:
        return next((table for table in self.tables if entrant in table.entrants), None)

    def numbered(self) -> Iterator[tuple[int, Table]]:
        return enumerate(self.tables, 1)


def meeting(a: int, b: int) -> Pair:
    """The same whichever is at home."""
    return (a, b) if a < b else (b, a)
