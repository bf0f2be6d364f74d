"""A view's events and facts as plain JSON data. A busy server does this for every seat after every move."""

from typing import Any

from eldest.engine.deal import Deal
from eldest.engine.events import Answered, Event, Moved, Received, Scored, Turned, Won
from eldest.engine.moves import DISCARD, UNSEEN
from eldest.engine.results import item_of


def move_text(rules: Deal, move: int) -> str:
    return "discard" if move == DISCARD + UNSEEN else rules.move(move).text


def history_of(rules: Deal, events: tuple[Event, ...]) -> list[dict[str, Any]]:
    pack = rules.pack
    told: list[dict[str, Any]] = []
    for event in events:
        if type(event) is Moved:
            told.append({"type": "move", "seat": event.seat, "move": move_text(rules, event.move)})
        elif type(event) is Won:
            told.append({"type": "trick", "seat": event.seat, "cards": pack.texts(event.cards)})
        elif type(event) is Received:
            count = len(event.slots or event.cards)
            told.append(
                {"type": "receive", "seat": event.seat, "count": count, "cards": pack.texts(event.cards)}
            )
        elif type(event) is Scored and event.counted:
            told.append({"type": "score", **item_of(rules.setup, event).to_dict()})
        elif type(event) is Turned:
            told.append({"type": "turn_up", "card": pack.cards[event.card].text})
        elif type(event) is Answered:
            told.append({"type": "answer", "seat": event.seat, "answer": event.answer})
    return told


def copied(data: Any) -> Any:
    """A deep copy of JSON data, with lists for any tuples."""
    if isinstance(data, dict):
        return {key: copied(value) for key, value in data.items()}
    return [copied(item) for item in data] if isinstance(data, (list, tuple)) else data
