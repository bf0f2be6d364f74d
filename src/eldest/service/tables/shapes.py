"""The shapes of the answers about a table, as /openapi.json gives them."""

from typing import Annotated, Literal, TypedDict

from eldest.service.game_shapes import View
from eldest.service.shapes import MessageData, OptionValues, Timestamp
from eldest.service.tables.occupants import StandInReason

NoticeKind = Literal["hand_changed", "seat_promised", "seat_freed", "host_changed"]
TakeBackOutcome = Literal["agreed", "refused", "withdrawn", "lapsed", "overtaken"]


class Seat(TypedDict):
    kind: Literal["human", "bot", "free"]
    name: str | None
    bot: str | None
    presence: Literal["here", "away", "unknown"] | None
    stand_in: Annotated[bool, "A bot is playing for this person"]
    stand_in_reason: StandInReason | None
    from_deal: Annotated[int | None, "The person has the seat from this deal; until then `bot` plays"]
    ready: Annotated[bool, "False for a free seat, and at a rematch until this person has asked for it"]


class TakeBack(TypedDict):
    seat: int
    moves: int
    waiting: Annotated[list[int], "The seats that have yet to answer"]


class TakeBackEnded(TypedDict):
    """How the last request to take a move back ended."""

    id: int
    seat: Annotated[int, "Who asked"]
    outcome: TakeBackOutcome
    by: Annotated[int | None, "Who refused or withdrew it"]
    text: str
    text_message: MessageData


class Notice(TypedDict):
    """Something that everyone at the table should know has happened."""

    id: int
    kind: NoticeKind
    seat: int
    deal: int
    at: Timestamp
    text: str
    text_message: MessageData


class ChatMessage(TypedDict):
    id: int
    seat: int
    name: str
    text: str
    at: Timestamp


class Practice(TypedDict):
    """The terms of a table for today's deals, or for a challenge."""

    kind: Literal["daily", "challenge"]
    deals: Annotated[int, "Its status is `over` after so many, though the match may not be"]
    seat: int
    day: str | None


class Outline(TypedDict):
    id: str
    game: str
    title: str
    title_message: MessageData | None
    status: Literal["lobby", "playing", "over"]
    seat: Annotated[int | None, "The caller's seat"]
    host: int | None
    turn: int | None
    deal_number: int
    sides: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    drawn: Annotated[bool, "More than one side is among the winners"]
    rematch: Annotated[str | None, "The id of the next table"]
    event: Annotated[str | None, "The id of the event that it reports to"]
    previous: Annotated[str | None, "The id of the table of which this is the rematch"]
    last_chat: Annotated[int, "The id of the last message, or 0"]


class Summary(Outline):
    names: list[str | None]
    updated: Timestamp


class Standing(Outline):
    players: int
    options: OptionValues
    house_rules: Annotated[OptionValues, "The options that differ from the defaults"]
    version: Annotated[int, "Grows with every change to the game or the seating"]
    revision: Annotated[int, "Grows with everything that is stored"]
    over: bool
    seats: list[Seat]
    former_names: Annotated[tuple[str, ...] | None, "By seat, the names in the record that it began from"]
    host_claim_in: Annotated[float | None, "Seconds until the caller may take the role of a host who is away"]
    watchers: int
    hold: bool
    timer: int | None
    seconds_left: float | None
    hints: bool
    from_record: bool
    shared_deals: Annotated[bool, "The maker chose the seed, and so could know every card"]
    practice: Practice | None
    can_take_back: bool
    take_back: TakeBack | None
    take_back_seconds_left: float | None
    take_back_ended: TakeBackEnded | None
    taken_back: int
    notices: list[Notice]


class Seen(TypedDict):
    legal_moves: list[str]
    refusals: Annotated[dict[str, str], "Why each other card cannot be played or discarded now"]
    refusal_messages: dict[str, MessageData]
    view: Annotated[View | None, "All that the caller's seat may know; null in the lobby"]


class State(Standing, Seen):
    """A table, as the caller may see it."""
