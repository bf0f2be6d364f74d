"""Who may change the seating, and when. Each function returns the entry to store, or refuses."""

from collections.abc import Container

from eldest.server.live.room import Json
from eldest.server.refusals import Conflict, Forbidden, Missing
from eldest.server.tables.table import Occupant, Person, Robot, Table


def _occupant(table: Table, seat: int) -> Occupant:
    if not 0 <= seat < len(table.seats):
        raise Missing(f"There is no such seat: they run from 0 to {len(table.seats) - 1}.")
    return table.seats[seat]


def _require_host(table: Table, key: str | None, doing: str) -> None:
    if table.seats[table.seat_of(key)] is not table.host:
        raise Forbidden(f"Only the host can {doing}.")


def sit(table: Table, name: str, key: str, seat: int | None) -> Json:
    if seat is not None and (occupant := _occupant(table, seat)):
        raise Conflict(f"{occupant.name} has that seat.")
    if None not in table.seats:
        raise Conflict("Every seat is taken. You can still watch.")
    return {"do": "sit", "seat": table.seats.index(None) if seat is None else seat, "name": name, "key": key}


def seat_bot(table: Table, key: str | None, seat: int, bot: str) -> Json:
    _require_host(table, key, "seat a bot")
    if isinstance(occupant := _occupant(table, seat), Person):
        raise Conflict(f"{occupant.name} has that seat. Free it first.")
    return {"do": "seat_bot", "seat": seat, "bot": bot}


def vacate(table: Table, key: str | None, seat: int) -> Json | None:
    if table.seat_of(key) != seat:
        _require_host(table, key, "free another's seat")
    return {"do": "vacate", "seat": seat} if _occupant(table, seat) else None


def swap(table: Table, key: str | None, a: int, b: int) -> Json | None:
    _require_host(table, key, "change the seating")
    if table.started:
        raise Conflict("The cards are dealt, so it is too late to change places.")
    return None if _occupant(table, a) is _occupant(table, b) else {"do": "swap", "seats": [a, b]}


def start(table: Table, key: str | None) -> Json | None:
    _require_host(table, key, "start the match")
    if table.started:
        return None
    if None in table.seats:
        raise Conflict("A seat is still free. Wait for someone, or give it to a bot.")
    return {"do": "start"}


def stand_in(table: Table, key: str | None, seat: int, present: Container[str]) -> Json | None:
    caller = table.seat_of(key)
    person = _occupant(table, seat)
    if table.status != "playing":
        raise Conflict("A bot can stand in only while a match is being played.")
    if not isinstance(person, Person):
        raise Conflict("There is no person in that seat to stand in for.")
    if person.stand_in:
        return None
    if caller != seat and (person.label in present or not person.has_followed):
        raise Conflict(f"{person.name} has not left the table.")
    return {"do": "stand_in", "seat": seat}


def come_back(table: Table, key: str | None, seat: int) -> Json | None:
    if table.seat_of(key) != seat:
        raise Forbidden("Only its own player can take a seat back.")
    return {"do": "come_back", "seat": seat} if table.people[seat].stand_in else None


def arrive(table: Table, key: str | None) -> Json | None:
    seat = table.seat_of(key)
    return None if table.people[seat].has_followed else {"do": "arrive", "seat": seat}


def same_seats(table: Table) -> list[Json]:
    """The entries that seat this company at a new table."""
    entries: list[Json] = []
    for seat, occupant in enumerate(table.seats):
        if isinstance(occupant, Robot):
            entries.append({"do": "seat_bot", "seat": seat, "bot": occupant.bot})
        elif occupant is not None:
            entries.append(
                {"do": "sit", "seat": seat, "name": occupant.name, "key": occupant.key}
                | {"host": occupant is table.host, "has_followed": occupant.has_followed}
            )
    return entries
