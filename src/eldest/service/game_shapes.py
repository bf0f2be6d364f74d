"""The shapes of the engine's JSON: a game's description, a view, and a deal's result."""

from functools import cache
from typing import Annotated, Any, Literal, NotRequired, TypedDict, get_type_hints

from eldest.engine import facts, registry
from eldest.service.shapes import Json, MessageData, OptionValues, WorkedOut


@cache
def every_fact() -> Any:
    """The facts of the engine's phases and of each family's part "facts", as one type."""
    parts = dict.fromkeys(game.part("facts") for game in registry.games())
    types: Json = {}
    for group in (group for part in (facts, *parts) if part for group in part.FACTS):
        for name, kind in get_type_hints(group).items():
            types[name] = types.get(name, kind) | kind
    merged: Any = TypedDict("Facts", types, total=False)  # type: ignore[misc]
    merged.__doc__ = (
        "What all can see on the table. A game has some of these; one from outside may have others."
    )
    return merged


Facts = Annotated[Json, WorkedOut(every_fact)]


class Item(TypedDict):
    """Points for a side, and what they are for."""

    seats: list[int]
    points: int
    text: str
    text_message: MessageData | None
    cards: list[str]


class Moved(TypedDict):
    type: Literal["move"]
    seat: int
    move: Annotated[str, "Another seat's discard is only `discard`"]


class TrickWon(TypedDict):
    type: Literal["trick"]
    seat: int
    cards: list[str]


class Received(TypedDict):
    type: Literal["receive"]
    seat: int
    count: int
    cards: Annotated[list[str], "Empty if they were not seen"]


class Scored(Item):
    type: Literal["score"]


class TurnedUp(TypedDict):
    type: Literal["turn_up"]
    card: str


class Answered(TypedDict):
    type: Literal["answer"]
    seat: int
    answer: int


class Dealt(TypedDict):
    hands: list[list[str]]
    stock: list[str]


class View(TypedDict):
    """All that one seat, or a spectator, may know."""

    game: str
    pack: str
    players: int
    options: OptionValues
    sides: list[list[int]]
    target: int | None
    deals: Annotated[int | None, "How many the match lasts, if that is fixed"]
    deal_number: int
    dealer: int
    seat: int | None
    turn: int | None
    phase: str
    task: str
    task_message: MessageData | None
    control: Annotated[str, "The kind of control for the decision that is due"]
    hand: list[str]
    hand_sizes: list[int]
    discards: list[str]
    scores: list[int]
    scores_before: list[int]
    over: bool
    winners: list[int]
    legal_moves: list[str]
    table: Facts
    history: list[Moved | TrickWon | Received | Scored | TurnedUp | Answered]
    dealt: Annotated[Dealt | None, "Every card, once the deal is over"]


class Result(TypedDict):
    """How a deal changed the score. Each seat's `change` is the sum of its `items`."""

    number: int
    dealer: int
    change: list[int]
    scores: list[int]
    items: list[Item]
    working: Annotated[list[Item], "The counts and remarks behind the items, which are not themselves scored"]
    table: Facts


class Option(TypedDict):
    name: str
    type: Literal["flag", "number", "choice", "text"]
    default: bool | int | str
    title: str
    title_message: MessageData | None
    help: str
    help_message: MessageData | None
    least: NotRequired[int]
    most: NotRequired[int]
    choices: NotRequired[list[str]]
    choice_messages: NotRequired[dict[str, MessageData]]


class Preset(TypedDict):
    title: str
    title_message: MessageData | None
    options: OptionValues


class Question(TypedDict):
    """What tells apart the games that go by one name."""

    text: str
    answers: dict[str, str]


class Game(TypedDict):
    name: str
    title: str
    title_message: MessageData | None
    aliases: list[str]
    summary: str
    summary_message: MessageData | None
    place: str
    place_message: MessageData | None
    family: str
    family_message: MessageData | None
    languages: list[str]
    parts: Annotated[list[str], "The parts of the page that it needs"]
    page_options: Annotated[OptionValues, "The house rules that the page starts from"]
    difficulty: int
    players: list[int]
    default_players: int
    clockwise: bool
    pack: str
    pack_size: int
    options: list[Option]
    presets: list[Preset]
    question: Question | None
