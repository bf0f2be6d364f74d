"""A table, as its entries have made it. Whether an entry may be made is decided in `seating` and `play`.

Stored tables are replayed by this code, so new behaviour needs a new entry, or a new key in one.
"""

from collections import deque
from dataclasses import dataclass
from itertools import count
from typing import Literal, NamedTuple, cast

from eldest.messages import Message, said
from eldest.service.refusals import BadToken
from eldest.service.shapes import Json
from eldest.service.tables.occupants import Occupant, Person, Robot, name_for_bot
from eldest.service.tables.origin import build_match, house_rules
from eldest.service.tables.shapes import (
    ChatMessage,
    Notice,
    NoticeKind,
    Practice,
    TakeBackEnded,
    TakeBackOutcome,
)

CHAT_KEPT = 100
NOTICES_KEPT = 30


class Step(NamedTuple):
    """One move of this deal."""

    chosen_by: int | None
    """The seat of the person who chose it. None for a bot's move, or a forced one."""
    revealed: bool
    version: int


@dataclass
class TakeBack:
    seat: int
    name: str
    moves: int
    waiting: list[int]
    asked_at: float


class Table:
    def __init__(self, header: Json) -> None:
        self.header = header
        self.match = build_match(header)
        self.house_rules = house_rules(self.match)
        self.practice: Practice | None = header.get("practice")
        self.hold: bool = header["hold"]
        self.timer: int | None = header["timer"]
        self.hints_between_people: bool = header["hints"]
        self.seats: list[Occupant] = [None] * self.match.players
        self.bots_hands: dict[int, Robot] = {}
        """The seats that have been a bot's in this deal."""
        self.host: Person | None = None
        self.started = False
        self.version = 0
        self.updated = 0.0
        self.steps: list[Step] = []
        self.turn_began = 0.0
        self.deal_is_fresh = True
        self.take_back: TakeBack | None = None
        self.take_back_ended: TakeBackEnded | None = None
        self.asked_for: set[int] = set()
        """The versions of the steps that someone has asked to take back."""
        self.taken_back = 0
        self.deserted_in = 0
        """The deal in which a person last left play to the bots."""
        self.chat: deque[ChatMessage] = deque(maxlen=CHAT_KEPT)
        self.notices: deque[Notice] = deque(maxlen=NOTICES_KEPT)
        self.rematch: str | None = None
        self.view_cache: dict[int | None, str] = {}
        """For `state`. It is emptied whenever the version moves on."""
        self._labels = count()
        self._notice_ids = count(1)
        self._take_back_ids = count(1)

    @property
    def finished(self) -> bool:
        return self.match.is_over or (
            self.practice is not None and self.match.deal_number > self.practice["deals"]
        )

    @property
    def status(self) -> Literal["lobby", "playing", "over"]:
        return "lobby" if not self.started else "over" if self.finished else "playing"

    @property
    def turn(self) -> int | None:
        return self.match.turn if self.started and not self.finished else None

    @property
    def people(self) -> dict[int, Person]:
        return {seat: person for seat, person in enumerate(self.seats) if isinstance(person, Person)}

    @property
    def playing(self) -> dict[int, Person]:
        """The people who hold cards in this deal."""
        return {seat: person for seat, person in self.people.items() if person.waits_for is None}

    def player(self, seat: int) -> Occupant:
        """Who holds this seat's cards in this deal."""
        occupant = self.seats[seat]
        return (occupant.waits_for or occupant) if isinstance(occupant, Person) else occupant

    @property
    def is_solo(self) -> bool:
        """One person among bots."""
        return sum(not isinstance(occupant, Robot) for occupant in self.seats) == 1

    @property
    def allows_hints(self) -> bool:
        return self.practice is None and (self.hints_between_people or self.is_solo)

    @property
    def last_chat(self) -> int:
        return self.chat[-1]["id"] if self.chat else 0

    def find(self, key: str | None) -> int | None:
        for seat, occupant in enumerate(self.seats):
            if isinstance(occupant, Person) and occupant.key == key:
                return seat
        return None

    def seat_of(self, key: str | None) -> int:
        """The seat that this digest holds, or a refusal."""
        if key is None:
            raise BadToken(Message("service-needs-seat"))
        seat = self.find(key)
        if seat is None:
            raise BadToken(Message("service-link-holds-no-seat"))
        return seat

    def viewer(self, key: str | None) -> int | None:
        """The seat whose cards this digest may see now. It refuses a token that holds no seat."""
        seat = None if key is None else self.seat_of(key)
        return seat if seat is not None and isinstance(self.player(seat), Person) else None

    def apply(self, entry: Json) -> None:
        self.updated = entry["at"]
        getattr(self, f"_{entry['do']}")(entry)

    def _changed(self) -> None:
        self.version += 1
        self.view_cache.clear()
        self._end_take_back("overtaken", Message("service-take-back-overtaken"))

    def _restart_clock(self) -> None:
        self.turn_began = self.updated

    def _notify(self, kind: NoticeKind, seat: int, text: Message) -> None:
        notice = {"id": next(self._notice_ids), "kind": kind, "seat": seat, "deal": self.match.deal_number}
        self.notices.append(cast(Notice, {**notice, "at": self.updated, **said("text", text)}))

    # Seating.

    def _sit(self, entry: Json) -> None:
        seat, deal = entry["seat"], self.match.deal_number
        person = Person(entry["name"], entry["key"], str(next(self._labels)), self.updated)
        person.has_followed, person.ready = entry.get("has_followed", False), entry.get("ready", True)
        if self.host is None or entry.get("host"):
            self.host = person
        if entry.get("next_deal"):
            person.waits_for = self.bots_hands[seat]
            promise = Message("service-notice-seat-promised", name=person.name, bot=person.waits_for.name)
            self._notify("seat_promised", seat, promise)
        elif self.status == "playing":
            self._notify(
                "hand_changed", seat, Message("service-notice-hand-taken", name=person.name, deal=deal)
            )
        self._occupy(seat, person)

    def _seat_bot(self, entry: Json) -> None:
        seat, deal = entry["seat"], self.match.deal_number
        robot = Robot(name_for_bot(self.seats, seat), entry["bot"])
        if self.status == "playing":
            if seat not in self.bots_hands:
                taken = Message("service-notice-hand-to-bot", name=robot.name, deal=deal)
                self._notify("hand_changed", seat, taken)
            self.bots_hands[seat] = robot
        self._occupy(seat, robot)

    def _vacate(self, entry: Json) -> None:
        seat = entry["seat"]
        leaver = self.seats[seat]
        if self.status == "playing" and isinstance(leaver, Person):
            if entry.get("by_host"):
                self._notify("seat_freed", seat, Message("service-notice-seat-freed", name=leaver.name))
            else:
                self._notify("seat_freed", seat, Message("service-notice-left", name=leaver.name))
        self._occupy(seat, None)
        self.deserted_in = self.match.deal_number
        if leaver is self.host:
            self._make_host(entry.get("heir", next(iter(self.people), None)))

    def _host(self, entry: Json) -> None:
        self._make_host(entry["seat"])
        self.version += 1

    def _make_host(self, seat: int | None) -> None:
        self.host = None
        if seat is not None:
            self.host = self.people[seat]
            self._notify("host_changed", seat, Message("service-notice-host", name=self.host.name))

    def _occupy(self, seat: int, occupant: Occupant) -> None:
        self.seats[seat] = occupant
        if self.started:
            # A newcomer has no moves to take back, and no one may reach back to before they came.
            self.steps.clear()
            if seat == self.turn:
                self._restart_clock()
        else:
            self._start_if_all_are_ready()
        self._changed()

    def _ready(self, entry: Json) -> None:
        self.people[entry["seat"]].ready = True
        if not self.started:
            self._start_if_all_are_ready()
        self._changed()

    def _start_if_all_are_ready(self) -> None:
        if not self.hold and all(self.seats) and all(person.ready for person in self.people.values()):
            self._begin()

    def _start(self, entry: Json) -> None:
        self._begin()
        self._changed()

    def _begin(self) -> None:
        self.started = True
        self._restart_clock()
        self._hand_out()

    def _hand_out(self) -> None:
        """A new deal goes to whoever is in each seat."""
        self.bots_hands = {seat: each for seat, each in enumerate(self.seats) if isinstance(each, Robot)}
        for person in self.people.values():
            person.waits_for = None

    def _swap(self, entry: Json) -> None:
        a, b = entry["seats"]
        self.seats[a], self.seats[b] = self.seats[b], self.seats[a]
        self._changed()

    def _arrive(self, entry: Json) -> None:
        self.people[entry["seat"]].has_followed = True

    def _stand_in(self, entry: Json) -> None:
        self.people[entry["seat"]].stand_in = entry.get("reason", "away")
        self.deserted_in = self.match.deal_number
        self._changed()

    def _come_back(self, entry: Json) -> None:
        self.people[entry["seat"]].stand_in = None
        if entry["seat"] == self.turn:
            self._restart_clock()
        self._changed()

    # Play.

    def _move(self, entry: Json) -> None:
        seat, deal = self.match.turn, self.match.deal_number
        self.match.play(entry["move"])
        by_person = not entry.get("bot")
        if by_person and seat is not None:
            mover = self.people[seat]
            mover.stand_in, mover.active_at = None, self.updated
        if self.match.deal_number != deal or self.match.is_over:
            self.steps.clear()
            self.asked_for.clear()
            self.deal_is_fresh = True
            self._hand_out()
        else:
            chosen_by = seat if by_person and not entry.get("forced") else None
            self.steps.append(Step(chosen_by, self.match.last_move_revealed, self.version))
            self.deal_is_fresh = self.deal_is_fresh and not by_person
        self._restart_clock()
        self._changed()

    def _ask(self, entry: Json) -> None:
        seat = entry["seat"]
        self.asked_for.add(self.steps[-entry["moves"]].version)
        self.take_back = TakeBack(
            seat, self.people[seat].name, entry["moves"], list(entry["of"]), self.updated
        )

    def _agree(self, entry: Json) -> None:
        assert self.take_back is not None
        self.take_back.waiting.remove(entry["seat"])

    def _decline(self, entry: Json) -> None:
        seat = entry.get("seat")
        if seat is None:
            self._end_take_back("lapsed", Message("service-take-back-lapsed"))
        elif self.take_back is not None and seat == self.take_back.seat:
            self._end_take_back(
                "withdrawn", Message("service-take-back-withdrawn", name=self.take_back.name), seat
            )
        else:
            self._end_take_back(
                "refused", Message("service-take-back-refused", name=self.people[seat].name), seat
            )

    def _end_take_back(self, outcome: TakeBackOutcome, text: Message, by: int | None = None) -> None:
        if self.take_back is not None:
            ended = {
                "id": next(self._take_back_ids),
                "seat": self.take_back.seat,
                "outcome": outcome,
                "by": by,
            }
            self.take_back, self.take_back_ended = None, cast(TakeBackEnded, {**ended, **said("text", text)})
            self._restart_clock()

    def _undo(self, entry: Json) -> None:
        for _ in range(entry["moves"]):
            self.match.undo()
            self.steps.pop()
        self.taken_back += 1
        if self.take_back is not None:
            self._end_take_back("agreed", Message("service-take-back-agreed", name=self.take_back.name))
        self._restart_clock()
        self._changed()

    def _say(self, entry: Json) -> None:
        person = self.people[entry["seat"]]
        person.active_at = self.updated
        self.chat.append(chat_message({"id": self.last_chat + 1, "name": person.name, **entry}))

    def _rematch(self, entry: Json) -> None:
        self.rematch = entry["table"]


def chat_message(entry: Json) -> ChatMessage:
    return ChatMessage(
        id=entry["id"], seat=entry["seat"], name=entry["name"], text=entry["text"], at=entry["at"]
    )
