"""An event's standings and results as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from eldest.events.event import Event
from eldest.events.history import result_in_words
from eldest.events.standings import standings
from eldest.messages import ENGLISH, Message

# Where the decimal mark is a comma, a spreadsheet starts a new cell after a semicolon, even inside quotes.
_AFTER_SEMICOLON = re.compile(r';(?=["=+\-@])')


def _as_text(name: str) -> str:
    """A spreadsheet would run `=1+1`, and make a date of `1-2` and a number of `007`."""
    return name if name[0].isalpha() else f"“{name}”"


def _csv(rows: Iterable[Sequence[object]], language: str) -> str:
    """It starts with a byte-order mark, without which Excel misreads accents."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [_as_text(c.render(language)) if isinstance(c, Message) else c for c in row] for row in rows
    )
    return "\ufeff" + _AFTER_SEMICOLON.sub("; ", text.getvalue())


def standings_csv(event: Event, language: str = ENGLISH) -> str:
    ids = (
        "event-place",
        "event-entrant",
        "event-played",
        "event-won",
        "event-difference",
        "event-points",
        "event-note",
    )
    rows: list[Sequence[object]] = [[Message(id) for id in ids]]
    for line in standings(event):
        entrant = event.entrants[line.entrant]
        note = Message("event-withdrawn") if entrant.withdrawn else ""
        rows.append(
            [
                line.place,
                _as_text(entrant.name),
                line.played,
                f"{line.won:g}",
                line.difference,
                line.points,
                note,
            ]
        )
    return _csv(rows, language)


def results_csv(event: Event, language: str = ENGLISH) -> str:
    ids = (
        "event-round",
        "event-date",
        "event-table",
        "event-entrant",
        "event-score",
        "event-opponent",
        "event-opponent-score",
    )
    rows: list[Sequence[object]] = [[Message(id) for id in (*ids, "event-note")]]
    names = [_as_text(entrant.name) for entrant in event.entrants]
    for round in event.rounds:
        when = [round.number, event.date_of(round.number)]
        for number, table in round.numbered():
            result, (first, second) = table.result, table.entrants
            a, b = (result and result.scores) or (None, None)
            note = Message("event-postponed") if table.postponed and not result else None
            if result and not result.scores:
                note = result_in_words(event, table, result)
            rows.append([*when, number, names[first], a, names[second], b, note])
        if round.bye is not None:
            rows.append([*when, None, names[round.bye], None, None, None, Message("event-bye")])
    return _csv(rows, language)
