"""What a reader is told about a table. Cards come only from `match.view`."""

from collections.abc import Container
from typing import cast

from eldest import Match, View
from eldest.messages import Message, Text
from eldest.service import game_shapes
from eldest.service.documents import Duty
from eldest.service.opened import WATCHER, Opened
from eldest.service.shapes import Json, MessageData, to_json
from eldest.service.tables.occupants import Occupant, Person, Robot
from eldest.service.tables.play import can_take_back
from eldest.service.tables.shapes import Outline, Seat, Seen, Standing, Summary
from eldest.service.tables.table import Table


def _data(text: Text) -> MessageData | None:
    return cast(MessageData, text.to_dict()) if isinstance(text, Message) else None


def _outline(opened: Opened[Table], seat: int | None) -> Outline:
    table, match = opened.document, opened.document.match
    winners = match.winners
    return {
        "id": opened.id,
        "game": match.game.name,
        "title": match.game.title,
        "title_message": _data(match.game.title_message),
        "status": table.status,
        "seat": seat,
        "host": table.find(table.host.key) if table.host else None,
        "turn": table.turn,
        "deal_number": match.deal_number,
        "sides": match.sides,
        "scores": match.scores,
        "winners": winners,
        "drawn": sum(side[0] in winners for side in match.sides) > 1,
        "rematch": table.rematch,
        "event": table.header.get("event"),
        "previous": table.header.get("previous"),
        "last_chat": table.last_chat,
    }


def summary(opened: Opened[Table], key: str | None) -> Summary:
    table = opened.document
    names = [occupant.name if occupant else None for occupant in table.seats]
    return {**_outline(opened, table.find(key)), "names": names, "updated": table.updated}


def state_json(
    opened: Opened[Table], seat: int | None, duty: Duty | None, claim_in: float | None, now: float
) -> str:
    """The JSON of a `State`. The view is most of it, and changes less often, so its text is kept."""
    table, match = opened.document, opened.document.match
    present, asked = opened.present(), table.take_back
    left = max(0.0, round(duty.due - now, 1)) if duty and duty.bot is None else None
    standing: Standing = {
        **_outline(opened, seat),
        "players": match.players,
        "options": match.options,
        "house_rules": table.house_rules,
        "version": table.version,
        "revision": opened.revision,
        "over": match.is_over,
        "seats": [_seat(occupant, present, match.deal_number) for occupant in table.seats],
        "former_names": match.names,
        "host_claim_in": None if seat is None or table.seats[seat] is table.host else claim_in,
        "watchers": present[WATCHER],
        "hold": table.hold,
        "timer": table.timer,
        "seconds_left": None if asked else left,
        "hints": seat is not None and table.allows_hints,
        "from_record": "record" in table.header,
        "shared_deals": table.header.get("shared_deals", False),
        "practice": table.practice,
        "can_take_back": seat is not None and can_take_back(table, seat),
        "take_back": {"seat": asked.seat, "moves": asked.moves, "waiting": asked.waiting} if asked else None,
        "take_back_seconds_left": left if asked else None,
        "take_back_ended": table.take_back_ended,
        "taken_back": table.taken_back,
        "notices": list(table.notices),
    }
    viewer = seat if seat is not None and isinstance(table.player(seat), Person) else None
    if viewer not in table.view_cache:
        table.view_cache[viewer] = to_json(_seen(table, viewer))[1:]
    return f"{to_json(standing)[:-1]},{table.view_cache[viewer]}"


def shown(table: Table, view: View) -> Json:
    """Where other tables play the same cards, a deal that has ended shows no more than it did in play."""
    seen = view.to_dict()
    if table.header.get("sealed"):
        seen["dealt"] = None
        for event in seen["history"]:
            if event["type"] == "receive" and event["seat"] != view.seat:
                event["cards"] = []
            elif (
                event["type"] == "move"
                and event["seat"] != view.seat
                and event["move"].startswith("discard ")
            ):
                event["move"] = "discard"
    return seen


def _seen(table: Table, viewer: int | None) -> Seen:
    # Places can still be swapped in the lobby, so no one may see a hand there.
    if not table.started:
        return {"legal_moves": [], "refusals": {}, "refusal_messages": {}, "view": None}
    view = table.match.view(viewer)
    seen = shown(table, view)
    refusals = view.refusal_messages()
    return {
        "legal_moves": [] if table.finished else seen["legal_moves"],
        "refusals": {card: str(why) for card, why in refusals.items()},
        "refusal_messages": {card: data for card, why in refusals.items() if (data := _data(why))},
        "view": cast(game_shapes.View, seen),
    }


_FREE: Seat = {
    "kind": "free",
    "name": None,
    "bot": None,
    "presence": None,
    "stand_in": False,
    "stand_in_reason": None,
    "from_deal": None,
    "ready": False,
}


def _seat(occupant: Occupant, present: Container[str], deal: int) -> Seat:
    if occupant is None:
        return _FREE
    if isinstance(occupant, Robot):
        return {**_FREE, "kind": "bot", "name": occupant.name, "bot": occupant.bot, "ready": True}
    return {
        "kind": "human",
        "name": occupant.name,
        "bot": occupant.waits_for.bot if occupant.waits_for else None,
        "presence": "here" if occupant.label in present else "away" if occupant.has_followed else "unknown",
        "stand_in": occupant.stand_in is not None,
        "stand_in_reason": occupant.stand_in,
        "from_deal": deal + 1 if occupant.waits_for else None,
        "ready": occupant.ready,
    }


def named_match(table: Table) -> Match:
    """A copy, which a thread can take its time over while play goes on."""
    match = table.match.copy()
    match.names = tuple(
        f"{occupant.name} (bot)" if isinstance(occupant, Robot) else occupant.name if occupant else "Nobody"
        for occupant in table.seats
    )
    return match
