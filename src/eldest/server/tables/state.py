"""What a reader is told about a table. Cards come only from `match.view`."""

import time
from collections.abc import Container

from pydantic_core import to_json

from eldest import Match
from eldest.server.live.room import WATCHER, Json, Room
from eldest.server.tables.duties import Duty
from eldest.server.tables.play import can_take_back
from eldest.server.tables.table import Occupant, Robot, Table


def state_json(room: Room[Table], seat: int | None, duty: Duty | None) -> str:
    """The JSON of `models.State`, written directly because every move needs it once for each seat."""
    table, match = room.document, room.document.match
    present = room.present()
    asked = table.take_back
    timed = duty is not None and duty.bot is None and asked is None
    about = {
        "id": room.id,
        "game": match.game.name,
        "title": match.game.title,
        "players": match.players,
        "options": match.options,
        "version": table.version,
        "revision": room.revision,
        "status": table.status,
        "over": match.is_over,
        "winners": match.winners,
        "seat": seat,
        "host": table.find(table.host.key) if table.host else None,
        "turn": table.turn,
        "deal_number": match.deal_number,
        "scores": match.scores,
        "seats": [_describe(occupant, present) for occupant in table.seats],
        "watchers": present[WATCHER],
        "hold": table.hold,
        "timer": table.timer,
        "seconds_left": max(0.0, round(duty.due - time.time(), 1)) if duty and timed else None,
        "hints": seat is not None and table.allows_hints,
        "sides": match.sides,
        "from_record": table.from_record,
        "can_take_back": seat is not None and can_take_back(table, seat),
        "take_back": asked and {"seat": asked.seat, "moves": asked.moves, "waiting": asked.waiting},
        "taken_back": table.taken_back,
        "rematch": table.rematch,
    }
    if seat not in table.sights:
        table.sights[seat] = to_json(_sight(table, seat)).decode()[1:]
    return f"{to_json(about).decode()[:-1]},{table.sights[seat]}"


def _sight(table: Table, seat: int | None) -> Json:
    # Places can still be swapped in the lobby, so no one may see a hand there.
    if not table.started:
        return {"legal_moves": [], "refusals": {}, "view": None}
    view = table.match.view(seat)
    seen = view.to_dict()
    return {"legal_moves": seen["legal_moves"], "refusals": view.refusals(), "view": seen}


def _describe(occupant: Occupant, present: Container[str]) -> Json:
    if occupant is None:
        return {"kind": "free", "name": None, "bot": None, "presence": None, "stand_in": False}
    if isinstance(occupant, Robot):
        return {
            "kind": "bot",
            "name": occupant.name,
            "bot": occupant.bot,
            "presence": None,
            "stand_in": False,
        }
    presence = "here" if occupant.label in present else "away" if occupant.has_followed else "unknown"
    return {
        "kind": "human",
        "name": occupant.name,
        "bot": None,
        "presence": presence,
        "stand_in": occupant.stand_in,
    }


def summary(room: Room[Table], key: str | None) -> Json:
    table, match = room.document, room.document.match
    return {
        "id": room.id,
        "game": match.game.name,
        "title": match.game.title,
        "status": table.status,
        "seat": table.find(key),
        "names": [occupant and occupant.name for occupant in table.seats],
        "turn": table.turn,
        "scores": match.scores,
        "winners": match.winners,
        "deal_number": match.deal_number,
        "updated": table.updated,
        "rematch": table.rematch,
    }


def named_match(table: Table) -> Match:
    """A copy, which a thread can take its time over while play goes on."""
    match = table.match.copy()
    match.names = tuple(
        f"{occupant.name} (bot)" if isinstance(occupant, Robot) else occupant.name if occupant else "Nobody"
        for occupant in table.seats
    )
    return match
