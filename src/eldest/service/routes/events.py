"""Club nights, leagues and tournaments: making one, and what its organiser does."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import Annotated, Literal, TypedDict, cast

from eldest.engine import registry
from eldest.events import changes, export, pairing
from eldest.events.event import header_for
from eldest.events.names import MOST_ENTRANTS, players_by_seat
from eldest.events.pasting import LONGEST_TEXT, read_entrants
from eldest.events.settings import MOST_ROUNDS, Format, Settings, for_two_sides
from eldest.messages import said
from eldest.scoring.heading import Heading
from eldest.service.events.events import Events
from eldest.service.events.shapes import EventChange, EventState
from eldest.service.events.stored import StoredEvent
from eldest.service.fields import LARGEST_NUMBER, NAME_LENGTH, Example, GameName, Length, Options, Range, Word
from eldest.service.requests import Call, Response
from eldest.service.routing import Routes
from eldest.service.shapes import Json, OptionValues
from eldest.service.tables import origin
from eldest.service.tokens import digest, new_token

routes = Routes("events")

MOST_CHANGES_SHOWN = 2000

Text = Annotated[str, Length(1000)]
Names = Annotated[list[Text], Example(["Ann & Cass", "Bert & Dai", "Red Lion", "Swan"])]
Count = Annotated[int, Range(1, MOST_ENTRANTS)]
Minutes = Annotated[int, Range(0, 24 * 60)]
Cap = Annotated[int, Range(0, LARGEST_NUMBER)]


@dataclass
class NewEvent:
    game: GameName
    title: Annotated[Text, Example("Friday night")]
    format: Format
    entrants: Names
    rounds: Annotated[int | None, "Of a Swiss or duplicate event"] = None
    options: Options | None = None
    cap: Annotated[Cap | None, "The most that a side's score counts for"] = None
    players: int | None = None
    minutes: Annotated[Minutes | None, "On the round's clock"] = None
    home_and_away: bool = False
    start: Annotated[Word | None, "The first round's date, such as 2027-03-21"] = None
    days_apart: Annotated[int, Range(0, 366)] = 7
    groups: Count | None = None
    advance: Annotated[Count | None, "How many of each group go on to the knock-out"] = None
    legs: Annotated[int, "On a score sheet of the Don family: how many games a match is"] = 1
    penalties: Annotated[bool, "On a score sheet of the Don family: whether faults cost points"] = False


class EventKeys(TypedDict):
    id: str
    token: Annotated[str, "The organiser's"]


@routes.post("/api/events", status=201)
def make_event(call: Call, body: NewEvent) -> EventKeys:
    """The token runs the event. The id alone follows it."""
    given: Json = asdict(body) | {
        "options": body.options or {},
        "cap": body.cap or None,
        "minutes": body.minutes or None,
    }
    del given["entrants"]
    header = header_for(Settings(**given), body.entrants)
    # What a sheet or an online table would refuse is better refused now than in the first round.
    settings = Settings(**header["settings"])
    names = players_by_seat(header["entrants"][:2], settings.setup.players, NAME_LENGTH)
    Heading.of(settings.game, names, settings.options, legs=settings.legs, league=settings.penalties)
    origin.from_settings(settings.game, len(names), settings.options, None, "0")
    token = call.new_token()
    header |= {"key": digest(token), "secret": new_token()}
    return {"id": call.documents(Events).create(call, header, []).id, "token": token}


class EventGames(TypedDict):
    games: Annotated[dict[str, OptionValues], "Those that two sides can play, with the options that it takes"]
    most_entrants: int
    most_rounds: int


@routes.get("/api/event-games")
def list_event_games(call: Call) -> EventGames:
    games = {game.name: options for game in registry.games() if (options := for_two_sides(game)) is not None}
    return {"games": games, "most_entrants": MOST_ENTRANTS, "most_rounds": MOST_ROUNDS}


@dataclass
class PastedText:
    text: Annotated[str, Length(LONGEST_TEXT)]


class PastedEntrants(TypedDict):
    names: list[str]
    skipped: Annotated[list[str], "The lines that were taken for titles or headings"]


@routes.post("/api/entrants", costly=True)
def read_pasted_entrants(call: Call, body: PastedText) -> PastedEntrants:
    """The names in a list from a spreadsheet or a chat."""
    pasted = call.platform.aside(lambda: read_entrants(body.text))
    return {"names": pasted.names, "skipped": pasted.skipped}


@routes.get("/api/events/{id}", answers=EventState)
def read_event(call: Call, id: str) -> Response:
    """With the organiser's token, each table that is in play has its own."""
    events = call.documents(Events)
    opened = events.read(id)
    if call.key is not None:
        opened.document.require_known(call.key)
    events.check_reports(opened)
    return events.answer(opened, call.key)


@routes.delete("/api/events/{id}")
def delete_event(call: Call, id: str) -> None:
    """With its sheets and online tables. It cannot be undone."""
    call.documents(Events).delete_whole(id, call.key)


def organise(call: Call, id: str, decide: Callable[[StoredEvent], Json | None]) -> Response:
    def as_organiser(event: StoredEvent) -> Json | None:
        event.require_organiser(call.key)
        return decide(event)

    events = call.documents(Events)
    return events.answer(events.decide(call, id, as_organiser), call.key)


@routes.post("/api/events/{id}/rounds", costly=True, answers=EventState)
def pair_round(call: Call, id: str) -> Response:
    """Pair the next round. It is refused while a result is missing."""
    events = call.documents(Events)
    opened = events.read(id)
    opened.document.require_organiser(call.key)
    events.check_reports(opened, again=True)
    # The event is locked meanwhile, so the matching can leave the thread that serves everyone else.
    return organise(call, id, lambda event: call.platform.aside(lambda: pairing.pair(event)))


@routes.delete("/api/events/{id}/rounds/{round}", answers=EventState)
def undo_round(call: Call, id: str, round: int) -> Response:
    """Undo the latest round. Any two who meet again when it is paired anew get their result back."""
    return organise(call, id, lambda event: changes.undo(event, round))


@dataclass
class RoundDate:
    date: Annotated[Word, Example("2027-03-21")]


@routes.put("/api/events/{id}/rounds/{round}/date", answers=EventState)
def date_round(call: Call, id: str, round: int, body: RoundDate) -> Response:
    return organise(call, id, lambda event: changes.set_date(event, round, body.date))


@dataclass
class RoundClock:
    running: bool
    seconds: Annotated[Annotated[float, Range(0, 24 * 3600)] | None, "By default, where it stands"] = None


@routes.put("/api/events/{id}/rounds/{round}/clock", answers=EventState)
def set_clock(call: Call, id: str, round: int, body: RoundClock) -> Response:
    now = call.platform.now
    return organise(
        call, id, lambda event: changes.set_clock(event, round, body.running, body.seconds, now())
    )


@dataclass
class TwoEntrants:
    entrants: Annotated[list[int], Length(2, least=2)]


@routes.post("/api/events/{id}/rounds/{round}/swap", answers=EventState)
def swap_entrants(call: Call, id: str, round: int, body: TwoEntrants) -> Response:
    """Two change places in the latest round."""
    return organise(call, id, lambda event: changes.swap(event, round, body.entrants))


@routes.post("/api/events/{id}/rounds/{round}/tables", answers=EventState)
def add_table(call: Call, id: str, round: int, body: TwoEntrants) -> Response:
    """One more table in the latest round, for two who have none."""
    return organise(call, id, lambda event: changes.seat(event, round, body.entrants))


@routes.post("/api/events/{id}/regroup", answers=EventState)
def regroup_entrants(call: Call, id: str, body: TwoEntrants) -> Response:
    """Two change groups, before the first round."""
    return organise(call, id, lambda event: changes.regroup(event, body.entrants))


@dataclass
class Latecomers:
    names: Names = field(default_factory=list)


@routes.post("/api/events/{id}/entrants", answers=EventState)
def add_entrants(call: Call, id: str, body: Latecomers) -> Response:
    return organise(call, id, lambda event: changes.add(event, body.names))


@dataclass
class EntrantName:
    name: Text


@routes.put("/api/events/{id}/entrants/{entrant}/name", answers=EventState)
def rename_entrant(call: Call, id: str, entrant: int, body: EntrantName) -> Response:
    return organise(call, id, lambda event: changes.rename(event, entrant, body.name))


@dataclass
class Withdrawal:
    withdrawn: bool


@routes.put("/api/events/{id}/entrants/{entrant}/withdrawn", answers=EventState)
def withdraw_entrant(call: Call, id: str, entrant: int, body: Withdrawal) -> Response:
    """Whoever withdraws forfeits the match in hand, and is paired no more until they come back."""
    return organise(call, id, lambda event: changes.withdraw(event, entrant, body.withdrawn))


@dataclass
class EventSettings:
    title: Text | None = None
    rounds: int | None = None
    cap: Annotated[Cap | None, "0 for none"] = None
    minutes: Annotated[Minutes | None, "0 for no clock"] = None


@routes.put("/api/events/{id}/settings", answers=EventState)
def change_event_settings(call: Call, id: str, body: EventSettings) -> Response:
    """What is left out stays as it is."""
    return organise(call, id, lambda event: changes.change_settings(event, **asdict(body)))


class EventChanges(TypedDict):
    changes: Annotated[list[EventChange], "The latest first"]


@routes.get("/api/events/{id}/changes", costly=True)
def list_changes(call: Call, id: str) -> EventChanges:
    latest = call.documents(Events).read(id).document.changes[: -MOST_CHANGES_SHOWN - 1 : -1]
    told = call.platform.aside(lambda: [{"at": at, **said("text", text)} for at, text in latest])
    return {"changes": cast(list[EventChange], told)}


@routes.get("/api/events/{id}/csv", costly=True, answers="text/csv")
def download_event(call: Call, id: str, of: Literal["standings", "results"] = "standings") -> Response:
    event = call.documents(Events).read(id).document
    write = export.standings_csv if of == "standings" else export.results_csv
    return Response.download(
        write(event, call.language), "text/csv", f"{event.settings.game}-{of}-{id[:6]}.csv"
    )
