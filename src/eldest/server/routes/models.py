"""The shapes of the answers about a table, as /openapi.json gives them."""

from typing import Any, Literal

from pydantic import BaseModel, Field


class Seat(BaseModel):
    kind: Literal["human", "bot", "free"]
    name: str | None
    bot: str | None
    presence: Literal["here", "away", "unknown"] | None
    stand_in: bool = Field(description="A bot is playing for this person")


class TakeBack(BaseModel):
    seat: int
    moves: int
    waiting: list[int] = Field(description="The seats that have yet to answer")


class Outline(BaseModel):
    id: str
    game: str
    title: str
    status: Literal["lobby", "playing", "over"]
    seat: int | None = Field(description="The caller's seat")
    turn: int | None
    deal_number: int
    scores: list[int]
    winners: list[int]
    rematch: str | None = Field(description="The id of the next table")


class Summary(Outline):
    names: list[str | None]
    updated: float = Field(description="Seconds since 1970")


class State(Outline):
    players: int
    options: dict[str, Any]
    version: int = Field(description="Grows with every change to the game or the seating")
    revision: int = Field(description="Grows with everything that is stored")
    over: bool
    host: int | None
    seats: list[Seat]
    watchers: int
    hold: bool
    timer: int | None
    seconds_left: float | None
    hints: bool
    sides: list[list[int]]
    from_record: bool
    can_take_back: bool
    take_back: TakeBack | None
    taken_back: int
    legal_moves: list[str]
    refusals: dict[str, str] = Field(description="Why each other card cannot be played or discarded now")
    view: dict[str, Any] | None = Field(description="All that the caller's seat may know; null in the lobby")
