"""A table, as its entries have made it. Whether an entry may be made is decided in `seating` and `play`."""

from collections import deque
from dataclasses import dataclass
from itertools import count
from typing import Literal, NamedTuple

from eldest.server.live.room import Json
from eldest.server.refusals import BadToken
from eldest.server.tables.origin import build_match

CHAT_KEPT = 100

_BOT_NAMES = "Alma Bert Cora Dino Edie Finn Gina Hugo Iris Joan Kit Lola Milo Nora Otto Pia".split()  # noqa: SIM905


@dataclass
class Person:
    name: str
    key: str
    """The digest of their token."""
    label: str
    """Tells them from earlier holders of the seat, and follows them in a swap."""
    has_followed: bool = False
    """Only someone who has had a socket open can be said to have left."""
    stand_in: bool = False


@dataclass(frozen=True)
class Robot:
    name: str
    bot: str


Occupant = Person | Robot | None


class Step(NamedTuple):
    """One move of this deal."""

    chosen_by: int | None
    """The seat of the person who chose it. None for a bot's move, or a forced one."""
    revealed: bool
    version: int


@dataclass
class TakeBack:
    seat: int
    moves: int
    waiting: list[int]
    asked_at: float


class Table:
    def __init__(self, header: Json) -> None:
        self.match = build_match(header)
        self.hold: bool = header["hold"]
        self.timer: int | None = header["timer"]
        self.hints_between_people: bool = header["hints"]
        self.from_record = "record" in header
        self.seats: list[Occupant] = [None] * self.match.players
        self.host: Person | None = None
        self.started = False
        self.version = 0
        self.updated = 0.0
        self.steps: list[Step] = []
        self.turn_began = 0.0
        self.deal_is_fresh = True
        self.take_back: TakeBack | None = None
        self.asked_for: set[int] = set()
        """The versions of the steps that someone has asked to take back."""
        self.taken_back = 0
        self.deserted_in = 0
        """The deal in which a person last left play to the bots."""
        self.chat: deque[Json] = deque(maxlen=CHAT_KEPT)
        self.rematch: str | None = None
        self.sights: dict[int | None, str] = {}
        """A cache for `state`, emptied whenever the version moves on."""
        self._labels = count()
        self._chat_ids = count(1)

    @property
    def finished(self) -> bool:
        return self.match.is_over

    @property
    def status(self) -> Literal["lobby", "playing", "over"]:
        return "lobby" if not self.started else "over" if self.match.is_over else "playing"

    @property
    def turn(self) -> int | None:
        return self.match.turn if self.started else None

    @property
    def people(self) -> dict[int, Person]:
        return {seat: person for seat, person in enumerate(self.seats) if isinstance(person, Person)}

    @property
    def is_solo(self) -> bool:
        """One person among bots."""
        return sum(not isinstance(occupant, Robot) for occupant in self.seats) == 1

    @property
    def allows_hints(self) -> bool:
        return self.hints_between_people or self.is_solo

    def find(self, key: str | None) -> int | None:
        for seat, occupant in enumerate(self.seats):
            if isinstance(occupant, Person) and occupant.key == key:
                return seat
        return None

    def seat_of(self, key: str | None) -> int:
        """The seat that this digest holds, or a refusal."""
        if key is None:
            raise BadToken("This needs a seat. Send its token as 'Authorization: Bearer TOKEN'.")
        seat = self.find(key)
        if seat is None:
            raise BadToken("This link holds no seat at this table. The seat may have been handed on.")
        return seat

    def reader(self, key: str | None) -> int | None:
        """As `seat_of`, but with no token one is a spectator."""
        return None if key is None else self.seat_of(key)

    def apply(self, entry: Json) -> None:
        self.updated = entry["at"]
        getattr(self, f"_{entry['do']}")(entry)

    def _changed(self) -> None:
        self.version += 1
        self.sights.clear()
        self._end_take_back()

    def _restart_clock(self) -> None:
        self.turn_began = self.updated

    def _sit(self, entry: Json) -> None:
        person = Person(
            entry["name"], entry["key"], str(next(self._labels)), entry.get("has_followed", False)
        )
        if self.host is None or entry.get("host"):
            self.host = person
        self._occupy(entry["seat"], person)

    def _seat_bot(self, entry: Json) -> None:
        taken = {
            occupant.name for seat, occupant in enumerate(self.seats) if occupant and seat != entry["seat"]
        }
        names = _BOT_NAMES[entry["seat"] :] + _BOT_NAMES[: entry["seat"]]
        name = next((name for name in names if name not in taken), "Bot")
        self._occupy(entry["seat"], Robot(name, entry["bot"]))

    def _vacate(self, entry: Json) -> None:
        leaver = self.seats[entry["seat"]]
        self._occupy(entry["seat"], None)
        self.deserted_in = self.match.deal_number
        if leaver is self.host:
            self.host = next(iter(self.people.values()), None)

    def _occupy(self, seat: int, occupant: Occupant) -> None:
        self.seats[seat] = occupant
        if self.started:
            # A newcomer has no moves to take back, and no one may reach back to before they came.
            self.steps.clear()
            if seat == self.turn:
                self._restart_clock()
        elif not self.hold and all(self.seats):
            self.started = True
            self._restart_clock()
        self._changed()

    def _swap(self, entry: Json) -> None:
        a, b = entry["seats"]
        self.seats[a], self.seats[b] = self.seats[b], self.seats[a]
        self._changed()

    def _start(self, entry: Json) -> None:
        self.started = True
        self._restart_clock()
        self._changed()

    def _arrive(self, entry: Json) -> None:
        self.people[entry["seat"]].has_followed = True

    def _stand_in(self, entry: Json) -> None:
        self.people[entry["seat"]].stand_in = True
        self.deserted_in = self.match.deal_number
        self._changed()

    def _come_back(self, entry: Json) -> None:
        self.people[entry["seat"]].stand_in = False
        if entry["seat"] == self.turn:
            self._restart_clock()
        self._changed()

    def _move(self, entry: Json) -> None:
        seat, deal = self.match.turn, self.match.deal_number
        self.match.play(entry["move"])
        by_person = not entry.get("bot")
        if by_person and seat is not None:
            self.people[seat].stand_in = False
        if self.match.deal_number != deal or self.match.is_over:
            self.steps.clear()
            self.asked_for.clear()
            self.deal_is_fresh = True
        else:
            chosen_by = seat if by_person and not entry.get("forced") else None
            self.steps.append(Step(chosen_by, self.match.last_move_revealed, self.version))
            self.deal_is_fresh = self.deal_is_fresh and not by_person
        self._restart_clock()
        self._changed()

    def _ask(self, entry: Json) -> None:
        self.asked_for.add(self.steps[-entry["moves"]].version)
        self.take_back = TakeBack(entry["seat"], entry["moves"], list(entry["of"]), self.updated)

    def _agree(self, entry: Json) -> None:
        assert self.take_back is not None
        self.take_back.waiting.remove(entry["seat"])

    def _decline(self, entry: Json) -> None:
        self._end_take_back()

    def _end_take_back(self) -> None:
        if self.take_back is not None:
            self.take_back = None
            self._restart_clock()

    def _undo(self, entry: Json) -> None:
        for _ in range(entry["moves"]):
            self.match.undo()
            self.steps.pop()
        self.taken_back += 1
        self._restart_clock()
        self._changed()

    def _say(self, entry: Json) -> None:
        seat = entry["seat"]
        said = {"seat": seat, "name": self.people[seat].name, "text": entry["text"], "at": self.updated}
        self.chat.append({"id": next(self._chat_ids), **said})

    def _rematch(self, entry: Json) -> None:
        self.rematch = entry["table"]
