"""An event as JSON."""

from typing import Annotated, NotRequired, TypedDict

from eldest.events.rounds import Source
from eldest.events.settings import Format
from eldest.service.shapes import MessageData, OptionValues, Timestamp


class EventEntrant(TypedDict):
    name: str
    group: int | None
    withdrawn: bool


class EventTable(TypedDict):
    entrants: tuple[int, int]
    scores: Annotated[tuple[int, int] | None, "Null until it is played, and after a forfeit"]
    done: bool
    winner: Annotated[int | None, "The entrant"]
    forfeits: Annotated[list[int], "The sides, 0 or 1"]
    compared: Annotated[
        int | None, "In duplicate: how much better the first side did than others in its seats"
    ]
    by: Source | None
    postponed: bool
    sheet: str | None
    online: str | None
    token: NotRequired[Annotated[str, "For the organiser, while the table may give its result"]]


class EventRound(TypedDict):
    number: int
    date: str | None
    tables: list[EventTable]
    bye: Annotated[int | None, "In a league or a group it is a rest, and no win"]
    bracket: Annotated[list[int | None], "In a knock-out: its places, of which each two meet"]
    sealed: Annotated[bool, "In duplicate: some table has yet to play these cards"]


class EventFixtures(TypedDict):
    number: int
    date: str | None
    tables: list[tuple[int, int]]


class EventStanding(TypedDict):
    entrant: int
    place: int
    played: int
    won: float
    difference: int
    points: int
    why: Annotated[str | None, "Why it is above the next"]
    why_message: MessageData | None


class EventChange(TypedDict):
    at: Timestamp
    text: str
    text_message: MessageData


class EventClock(TypedDict):
    running: bool
    seconds_left: float


class EventPlace(TypedDict):
    round: int
    table: int
    open: bool
    players: Annotated[list[str], "By seat"]


class EventBody(TypedDict):
    game: str
    game_title: str
    game_title_message: MessageData | None
    title: str
    format: Format
    players: int
    options: OptionValues
    cap: int | None
    minutes: int | None
    legs: int
    advance: int | None
    planned_rounds: Annotated[int | None, "Of a Swiss or duplicate event"]
    over: bool
    entrants: list[EventEntrant]
    rounds: list[EventRound]
    fixtures: Annotated[
        list[EventFixtures], "The rounds of a league, or of groups, that are still to be paired"
    ]
    standings: list[EventStanding]
    groups: list[list[EventStanding]]


class EventReader(TypedDict):
    id: str
    revision: int
    organiser: bool
    table: Annotated[EventPlace | None, "The one whose token the caller holds"]
    clock: EventClock | None


class EventState(EventReader, EventBody):
    pass
