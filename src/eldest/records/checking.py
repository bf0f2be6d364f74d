"""The verdict on a record, as plain data."""

from typing import Any

from eldest.engine.events import Scored
from eldest.engine.match import Match
from eldest.engine.results import item_of
from eldest.messages import said
from eldest.records.reader import examine


def check(source: str | bytes) -> dict[str, Any]:
    """Replay a record as far as its first fault. No record makes this raise: see `ok` and `fault`."""
    match, fault = examine(source, seed=0)
    verdict = {"ok": fault is None, "fault": fault.to_dict() if fault else None}
    return verdict | (_standing(match) if match else {})


def _standing(match: Match) -> dict[str, Any]:
    view = match.view(None)
    moves = sum(event["type"] == "move" for event in view.to_dict()["history"])
    pegged = [
        item_of(view.setup, event) for event in view.events if isinstance(event, Scored) and event.counted
    ]
    in_progress = {
        "number": match.deal_number,
        "dealer": match.dealer,
        "moves": moves,
        "turn": match.turn,
        **said("task", view.task),
        "items": [item.to_dict() for item in pegged],
    }
    return {
        "game": match.game.name,
        "players": match.players,
        "options": match.options,
        "sides": [list(side) for side in match.sides],
        "names": list(match.names) if match.names else None,
        "title": match.title,
        "date": None if match.date is None else str(match.date),
        "results": [result.to_dict() for result in match.results],
        "in_progress": in_progress if moves and not match.is_over else None,
        "scores": list(match.scores),
        "over": match.is_over,
        "winners": list(match.winners),
    }
