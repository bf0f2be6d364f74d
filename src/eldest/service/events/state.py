"""What a reader is told about an event. Only the organiser is given tokens, and nobody the cards' seed."""

from collections.abc import Sequence
from typing import cast

from eldest.events import league
from eldest.events.changes import seconds_left
from eldest.events.names import players_by_seat
from eldest.events.rounds import Round
from eldest.events.standings import Standing, comparisons, group_standings, reasons, standings
from eldest.messages import said
from eldest.service.events.shapes import EventBody, EventReader, EventRound, EventStanding, EventTable
from eldest.service.events.stored import Place, StoredEvent
from eldest.service.fields import NAME_LENGTH
from eldest.service.opened import Opened
from eldest.service.shapes import to_json


def players_at(event: StoredEvent, place: Place) -> list[str]:
    sides = (event.entrants[entrant].name for entrant in place.table.entrants)
    return players_by_seat(sides, event.settings.setup.players, NAME_LENGTH)


def _table(event: StoredEvent, place: Place, compared: int | None, organiser: bool) -> EventTable:
    table, result = place.table, place.table.result
    winner = table.winner
    if place.round.seed and result and result.scores:
        winner = table.entrants[compared < 0] if compared else None
    told: EventTable = {
        "entrants": table.entrants,
        "scores": result.scores if result else None,
        "done": result is not None,
        "winner": winner,
        "forfeits": result.forfeits if result else [],
        "compared": compared,
        "by": result.by if result else None,
        "postponed": table.postponed and not result,
        "sheet": table.sheet,
        "online": table.online,
    }
    if organiser and event.is_open(place):
        told["token"] = event.token_for(place)
    return told


def _round(event: StoredEvent, round: Round, organiser: bool) -> EventRound:
    compared = comparisons(round, event.settings.cap) if round.seed and round.complete else {}
    return {
        "number": round.number,
        "date": event.date_of(round.number),
        "tables": [
            _table(event, Place(round, n, table), compared.get(n), organiser) for n, table in round.numbered()
        ],
        "bye": round.bye if round.rest is None else round.rest,
        "bracket": round.bracket,
        "sealed": round.seed is not None and not round.unsealed,
    }


def _standings(event: StoredEvent, lines: Sequence[Standing]) -> list[EventStanding]:
    return [
        cast(
            EventStanding,
            {"entrant": line.entrant, "place": line.place, "played": line.played, "won": line.won}
            | {"difference": line.difference, "points": line.points, **said("why", why)},
        )
        for line, why in zip(lines, reasons(event, lines), strict=True)
    ]


def _body(event: StoredEvent, organiser: bool) -> EventBody:
    settings, setup = event.settings, event.settings.setup
    named = said("title", setup.game.title_message)
    to_come = enumerate(league.fixtures(event), len(event.rounds) + 1)
    return {
        "game": settings.game,
        "game_title": named["title"],
        "game_title_message": named["title_message"],
        "title": settings.title,
        "format": settings.format,
        "players": setup.players,
        "options": settings.options,
        "cap": settings.cap,
        "minutes": settings.minutes,
        "legs": settings.legs,
        "advance": settings.advance,
        "planned_rounds": settings.rounds,
        "over": event.finished,
        "entrants": [{"name": e.name, "group": e.group, "withdrawn": e.withdrawn} for e in event.entrants],
        "rounds": [_round(event, round, organiser) for round in event.rounds],
        "fixtures": [{"number": n, "date": event.date_of(n), "tables": tables} for n, tables in to_come],
        "standings": _standings(event, standings(event)),
        "groups": [_standings(event, lines) for lines in group_standings(event)],
    }


def state_json(opened: Opened[StoredEvent], key: str | None, now: float) -> str:
    """The JSON of an `EventState`. Its body is the same for a whole room, so that text is kept."""
    event = opened.document
    organiser, place = event.is_organiser(key), event.place_of(key)
    reader: EventReader = {
        "id": opened.id,
        "revision": opened.revision,
        "organiser": organiser,
        "table": None,
        "clock": None,
    }
    if place is not None:
        reader["table"] = {
            "round": place.round.number,
            "table": place.number,
            "open": event.is_open(place),
            "players": players_at(event, place),
        }
    if event.rounds and (left := seconds_left(event, event.rounds[-1], now)) is not None:
        reader["clock"] = {"running": event.rounds[-1].clock_ends is not None, "seconds_left": round(left, 1)}
    if organiser not in event.state_cache:
        event.state_cache[organiser] = to_json(_body(event, organiser))[1:]
    return f"{to_json(reader)[:-1]},{event.state_cache[organiser]}"
