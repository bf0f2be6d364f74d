"""What may be changed in an event. Each function returns the entry to store, None if it is so already, or refuses."""

from collections.abc import Sequence

from eldest.events.errors import BadEvent, NotNow
from eldest.events.event import Event
from eldest.events.names import checked_names
from eldest.events.rounds import Pair, Result, Round, Source, meeting
from eldest.events.settings import Json, checked_date, checked_rounds, checked_title
from eldest.messages import Message

LARGEST_SCORE = 1_000_000


def add(event: Event, names: Sequence[str]) -> Json | None:
    if event.knockout:
        raise NotNow(Message("event-knockout-has-begun"))
    checked = checked_names(names, (entrant.name for entrant in event.entrants))
    event.settings.check_size(len(event.entrants) + len(checked))
    return {"do": "add", "names": checked} if checked else None


def rename(event: Event, entrant: int, name: str) -> Json | None:
    own = event.entrant(entrant)
    [name] = checked_names([name], (other.name for other in event.entrants if other is not own))
    return None if name == own.name else {"do": "rename", "entrant": entrant, "name": name}


def withdraw(event: Event, entrant: int, withdrawn: bool = True) -> Json | None:
    if event.entrant(entrant).withdrawn == withdrawn:
        return None
    return {"do": "withdraw" if withdrawn else "come_back", "entrant": entrant}


def _put(event: Event, round: int, table: int, new: Result) -> Json | None:
    old = event.table(round, table).result
    if old and (old.scores, old.winner) == (new.scores, new.winner):
        return None
    if event.round(round).bracket:
        if new.scores and new.winner is None:
            raise BadEvent(Message("event-knockout-draw"))
        if round < len(event.rounds) and old and old.winner != new.winner:
            raise NotNow(Message("event-knockout-moved-on", round=round + 1))
    entry: Json = {"do": "result", "round": round, "table": table, "by": new.by, "winner": new.winner}
    return (
        entry
        | {"scores": new.scores and list(new.scores)}
        | ({"deals": list(new.deals)} if new.deals else {})
    )


def score(
    event: Event, round: int, table: int, scores: Sequence[int], by: Source = "organiser"
) -> Json | None:
    if len(scores) != 2 or any(abs(points) > LARGEST_SCORE for points in scores):
        raise BadEvent(Message("event-bad-scores", most=LARGEST_SCORE))
    a, b = scores
    old = event.table(round, table).result
    if old and old.scores == (a, b):
        return None
    return _put(event, round, table, Result(by, (a, b), None if a == b else int(b > a)))


def report(event: Event, round: int, table: int, result: Result | None, by: Source) -> Json | None:
    """What a sheet or an online table now says: None while its match is not over. It overrules only itself."""
    old = event.table(round, table).result
    if old and old.by != by:
        return None
    if result is None or (event.round(round).bracket and result.winner is None):
        return clear(event, round, table) if old else None
    return _put(event, round, table, result)


def forfeit(event: Event, round: int, table: int, sides: Sequence[int]) -> Json | None:
    if not sides or not set(sides) <= {0, 1}:
        raise BadEvent(Message("event-bad-forfeit"))
    return _put(event, round, table, Result("organiser", None, next(iter({0, 1} - set(sides)), None)))


def clear(event: Event, round: int, table: int) -> Json | None:
    found = event.table(round, table)
    if not found.result and not found.postponed:
        return None
    if event.knockout and round < len(event.rounds):
        raise NotNow(Message("event-knockout-moved-on", round=max(round + 1, event.knockout[0].number)))
    return {"do": "clear", "round": round, "table": table}


def postpone(event: Event, round: int, table: int) -> Json | None:
    found = event.table(round, table)
    if event.settings.by_standing or event.knockout:
        raise NotNow(Message("event-cannot-postpone"))
    return (
        None if found.postponed and not found.result else {"do": "postpone", "round": round, "table": table}
    )


def _latest(event: Event, number: int) -> Round:
    round = event.round(number)
    if number != len(event.rounds):
        raise NotNow(Message("event-not-latest-round", round=len(event.rounds)))
    return round


def undo(event: Event, round: int) -> Json:
    _latest(event, round)
    return {"do": "undo"}


def _two(event: Event, entrants: Sequence[int]) -> Pair:
    if len(entrants) != 2 or entrants[0] == entrants[1]:
        raise BadEvent(Message("event-need-two"))
    for entrant in map(event.entrant, entrants):
        if entrant.withdrawn:
            raise NotNow(Message("event-has-withdrawn", name=entrant.name))
    return entrants[0], entrants[1]


def _require_may_meet(event: Event, a: int, b: int) -> None:
    first, second = event.entrants[a], event.entrants[b]
    if first.group != second.group:
        raise NotNow(Message("event-different-groups", first=first.name, second=second.name))
    if event.meetings()[meeting(a, b)] >= event.settings.meetings:
        raise NotNow(Message("event-have-met", first=first.name, second=second.name))


def swap(event: Event, number: int, entrants: Sequence[int]) -> Json:
    """Two change places in the latest round. One of them may have the bye, or have come late."""
    round, (a, b) = _latest(event, number), _two(event, entrants)
    if round.bracket and not {a, b} <= set(round.bracket):
        raise NotNow(Message("event-knockout-has-begun"))
    if round.table_of(a) is round.table_of(b) and round.bye not in (a, b):
        raise NotNow(Message("event-nothing-to-swap"))
    for leaver, comer in ((a, b), (b, a)):
        if round.bye == leaver and any(earlier.bye == comer for earlier in event.rounds):
            raise NotNow(Message("event-had-bye", name=event.entrants[comer].name))
        if table := round.table_of(leaver):
            if table.result:
                raise NotNow(Message("event-has-result", name=event.entrants[leaver].name))
            if round.seed and (table.online or round.unsealed):
                raise NotNow(Message("event-cards-seen"))
            if not round.bracket:
                _require_may_meet(event, comer, sum(table.entrants) - leaver)
    return {"do": "swap", "entrants": [a, b]}


def regroup(event: Event, entrants: Sequence[int]) -> Json | None:
    """Two change groups, before the first round."""
    a, b = _two(event, entrants)
    if event.rounds:
        raise NotNow(Message("event-groups-have-begun"))
    return (
        None if event.entrants[a].group == event.entrants[b].group else {"do": "regroup", "entrants": [a, b]}
    )


def seat(event: Event, number: int, entrants: Sequence[int]) -> Json:
    """One more table in the latest round, for two who have none: a latecomer and the bye, say."""
    round, (a, b) = _latest(event, number), _two(event, entrants)
    if round.bracket:
        raise NotNow(Message("event-knockout-has-begun"))
    if round.seed and round.unsealed:
        raise NotNow(Message("event-cards-seen"))
    for entrant in round.seated & {a, b}:
        raise NotNow(Message("event-has-table", name=event.entrants[entrant].name))
    _require_may_meet(event, a, b)
    return {"do": "seat", "entrants": [a, b]}


def set_date(event: Event, round: int, date: str) -> Json | None:
    if not 1 <= round <= 2 * len(event.entrants) + len(event.rounds):
        event.round(round)
    date = checked_date(date)
    return None if event.date_of(round) == date else {"do": "date", "round": round, "date": date}


def set_clock(event: Event, number: int, running: bool, seconds: float | None, now: float) -> Json | None:
    """Start or stop the clock: where it stands, unless `seconds` are given."""
    round = _latest(event, number)
    if seconds is None:
        if running == (round.clock_ends is not None):
            return None
        seconds = seconds_left(event, round, now)
    if seconds is None:
        raise NotNow(Message("event-no-clock"))
    return {"do": "clock", "running": running, "seconds": seconds}


def seconds_left(event: Event, round: Round, now: float) -> float | None:
    if round.clock_ends is not None:
        return max(0.0, round.clock_ends - now)
    if round.clock_left is not None or event.settings.minutes is None:
        return round.clock_left
    return 60 * event.settings.minutes


def change_settings(
    event: Event, title: str | None, rounds: int | None, cap: int | None, minutes: int | None
) -> Json | None:
    """None leaves a setting as it is, and 0 takes away the cap or the clock."""
    values: Json = {
        name: value or None for name, value in (("cap", cap), ("minutes", minutes)) if value is not None
    }
    if title is not None:
        values["title"] = checked_title(title)
    if rounds is not None and event.settings.by_standing and rounds != event.settings.rounds:
        if rounds < len(event.rounds):
            raise NotNow(Message("event-rounds-paired", round=len(event.rounds)))
        values["rounds"] = checked_rounds(rounds, len(event.entrants))
    values = {name: value for name, value in values.items() if getattr(event.settings, name) != value}
    return {"do": "settings", "values": values} if values else None
