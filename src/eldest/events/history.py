"""The list of changes: each entry in words, with the names and the result that it found."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from eldest.events.rounds import Result, Table
from eldest.events.settings import Json
from eldest.messages import Listing, Message

if TYPE_CHECKING:
    from eldest.events.event import Event


def result_in_words(event: "Event", table: Table, result: Result) -> Message:
    first, second = (event.entrants[entrant].name for entrant in table.entrants)
    if result.scores:
        return Message(
            "event-result-scores", first=first, second=second, a=result.scores[0], b=result.scores[1]
        )
    if result.winner is None:
        return Message("event-result-both-forfeit", first=first, second=second)
    winner, loser = (second, first) if result.winner else (first, second)
    return Message("event-result-forfeit", winner=winner, loser=loser)


def _of_a_table(event: "Event", entry: Json) -> Iterator[Message]:
    table, where = (
        event.table(entry["round"], entry["table"]),
        {key: entry[key] for key in ("round", "table")},
    )
    before = table.result and result_in_words(event, table, table.result)
    if entry["do"] == "result":
        now = result_in_words(event, table, Result(entry["by"], entry["scores"], entry["winner"]))
        if before:
            yield Message("event-change-corrected", result=now, before=before, **where)
        else:
            yield Message("event-change-result", result=now, by=entry["by"], **where)
        return
    if before:
        yield Message("event-change-cleared", before=before, **where)
    if entry["do"] == "postpone":
        yield Message("event-change-postponed", **where)


def _of_settings(values: Json) -> Iterator[Message]:
    if "title" in values:
        yield Message("event-change-title", title=values["title"])
    if "rounds" in values:
        yield Message("event-change-rounds", rounds=values["rounds"])
    if "cap" in values:
        yield Message("event-change-cap", cap=values["cap"] or 0)
    if "minutes" in values:
        yield Message("event-change-minutes", minutes=values["minutes"] or 0)


def told(event: "Event", entry: Json) -> Iterator[Message]:
    """For an entry that is about to be applied."""
    numbers = entry.get("entrants") or ([entry["entrant"]] if "entrant" in entry else [])
    names, round = [event.entrants[number].name for number in numbers], len(event.rounds)
    match entry["do"]:
        case "add":
            yield Message("event-change-added", names=Listing(entry["names"]))
        case "rename":
            yield Message("event-change-renamed", before=names[0], name=entry["name"])
        case "withdraw":
            yield Message("event-change-withdrew", name=names[0])
        case "come_back":
            yield Message("event-change-came-back", name=names[0])
        case "pair":
            yield Message("event-change-paired", round=round + 1)
        case "undo":
            yield Message("event-change-undone", round=round)
        case "swap":
            yield Message("event-change-swapped", round=round, first=names[0], second=names[1])
        case "regroup":
            yield Message("event-change-regrouped", first=names[0], second=names[1])
        case "seat":
            yield Message("event-change-seated", round=round, first=names[0], second=names[1])
        case "date":
            yield Message("event-change-date", round=entry["round"], date=entry["date"])
        case "settings":
            yield from _of_settings(entry["values"])
        case "result" | "clear" | "postpone":
            yield from _of_a_table(event, entry)
