"""Who may change the seating, and when. Each function returns the entry to store, or refuses."""

from collections.abc import Container, Iterable, Sequence
from itertools import count

from eldest.engine.cards import fold
from eldest.messages import Message
from eldest.service.fields import NAME_LENGTH
from eldest.service.refusals import Conflict, Forbidden, Missing
from eldest.service.shapes import Json
from eldest.service.tables.occupants import Occupant, Person, Robot
from eldest.service.tables.table import Table


def _occupant(table: Table, seat: int) -> Occupant:
    if not 0 <= seat < len(table.seats):
        raise Missing(Message("service-no-such-seat", last=len(table.seats) - 1))
    return table.seats[seat]


def require_host(table: Table, key: str | None, otherwise: Message) -> None:
    if table.seats[table.seat_of(key)] is not table.host:
        raise Forbidden(otherwise)


def usual_seat(name: str, free: Sequence[int], former_names: Sequence[str] | None) -> int:
    """The seat that had this name in the record, for the scores go with the seats. Or else the first."""
    own = [seat for seat in free if former_names and fold(former_names[seat]).strip() == fold(name)]
    return (own or free)[0]


def _unlike(name: str, others: Iterable[str]) -> str:
    """A second Ann is "Ann 2"."""
    taken = {other.casefold() for other in others}
    numbered = (f"{name[: NAME_LENGTH - 1 - len(str(number))]} {number}" for number in count(2))
    return (
        next(each for each in numbered if each.casefold() not in taken) if name.casefold() in taken else name
    )


def sit(table: Table, name: str, key: str, seat: int | None) -> Json | None:
    if table.find(key) is not None:
        return None
    if seat is not None and (occupant := _occupant(table, seat)):
        raise Conflict(Message("service-seat-taken", name=occupant.name))
    free = [place for place, occupant in enumerate(table.seats) if occupant is None]
    if not free:
        raise Conflict(Message("service-table-full"))
    seat = usual_seat(name, free, table.match.names) if seat is None else seat
    name = _unlike(name, (occupant.name for occupant in table.seats if occupant))
    entry: Json = {"do": "sit", "seat": seat, "name": name, "key": key}
    # Or a host could read a bot's hand, by sitting in its seat for a moment.
    return entry | {"next_deal": True} if table.status == "playing" and seat in table.bots_hands else entry


def seat_bot(table: Table, key: str | None, seat: int, bot: str) -> Json:
    require_host(table, key, Message("service-only-host-seats-bot"))
    if isinstance(occupant := _occupant(table, seat), Person):
        raise Conflict(Message("service-seat-taken-free-it", name=occupant.name))
    return {"do": "seat_bot", "seat": seat, "bot": bot}


def vacate(table: Table, key: str | None, seat: int, present: Container[str]) -> Json | None:
    entry: Json = {"do": "vacate", "seat": seat}
    if table.seat_of(key) != seat:
        require_host(table, key, Message("service-only-host-frees-seat"))
        entry["by_host"] = True
    elif table.seats[seat] is table.host:
        here = [place for place, person in table.people.items() if place != seat and person.label in present]
        entry |= {"heir": here[0]} if here else {}
    return entry if _occupant(table, seat) else None


def pass_host(table: Table, key: str | None, seat: int, claim_in: float | None) -> Json | None:
    """`claim_in` is how long the host has yet to be away before another may take the role."""
    caller, heir = table.seat_of(key), _occupant(table, seat)
    if not isinstance(heir, Person):
        raise Conflict(Message("service-host-must-be-person"))
    if heir is table.host:
        return None
    if caller != seat:
        require_host(table, key, Message("service-only-host-passes-role"))
    elif table.host is not None and claim_in != 0:
        raise Conflict(Message("service-host-not-long-away", name=table.host.name))
    return {"do": "host", "seat": seat}


def swap(table: Table, key: str | None, a: int, b: int) -> Json | None:
    require_host(table, key, Message("service-only-host-swaps"))
    if table.started:
        raise Conflict(Message("service-too-late-to-swap"))
    return None if _occupant(table, a) is _occupant(table, b) else {"do": "swap", "seats": [a, b]}


def start(table: Table, key: str | None) -> Json | None:
    require_host(table, key, Message("service-only-host-starts"))
    if table.started:
        return None
    if None in table.seats:
        raise Conflict(Message("service-seat-still-free"))
    return {"do": "start"}


def stand_in(table: Table, key: str | None, seat: int, present: Container[str]) -> Json | None:
    caller = table.seat_of(key)
    person = _occupant(table, seat)
    if table.status != "playing":
        raise Conflict(Message("service-stand-in-not-playing"))
    if not isinstance(person, Person):
        raise Conflict(Message("service-stand-in-no-person"))
    if caller == seat:
        return None if person.stand_in == "asked" else {"do": "stand_in", "seat": seat, "reason": "asked"}
    if person.stand_in:
        return None
    if person.label in present or not person.has_followed:
        raise Conflict(Message("service-has-not-left", name=person.name))
    return {"do": "stand_in", "seat": seat, "reason": "away"}


def come_back(table: Table, key: str | None, seat: int) -> Json | None:
    if table.seat_of(key) != seat:
        raise Forbidden(Message("service-only-own-seat-back"))
    return {"do": "come_back", "seat": seat} if table.people[seat].stand_in else None


def be_ready(table: Table, key: str | None) -> Json | None:
    seat = table.seat_of(key)
    return None if table.people[seat].ready else {"do": "ready", "seat": seat}


def on_connecting(table: Table, key: str | None) -> Json | None:
    """The next thing that follows from this person's having a socket open."""
    seat = table.seat_of(key)
    person = table.people[seat]
    if not person.has_followed:
        return {"do": "arrive", "seat": seat}
    if person.stand_in in ("away", "timer"):
        return {"do": "come_back", "seat": seat}
    return be_ready(table, key)


def same_seats(table: Table) -> list[Json]:
    """The entries that seat these people and bots at a new table, which waits until each person is ready."""
    entries: list[Json] = []
    for seat, occupant in enumerate(table.seats):
        if isinstance(occupant, Robot):
            entries.append({"do": "seat_bot", "seat": seat, "bot": occupant.bot})
        elif occupant is not None:
            entries.append(
                {"do": "sit", "seat": seat, "name": occupant.name, "key": occupant.key, "ready": False}
                | {"host": occupant is table.host, "has_followed": occupant.has_followed}
            )
    return entries
