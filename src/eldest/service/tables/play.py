"""Who may move, or take a move back. Each function returns the entry to store, or refuses."""

from eldest import View
from eldest.messages import Message
from eldest.service.refusals import Conflict, Forbidden, Stale
from eldest.service.shapes import Json
from eldest.service.tables.table import Table


def _require_play(table: Table, version: int) -> None:
    if version != table.version:
        raise Stale(Message("service-stale", version=str(table.version)))
    if not table.started:
        raise Conflict(Message("service-not-started"))
    if table.finished:
        raise Conflict(Message("service-match-over"))


def require_turn(table: Table, seat: int) -> None:
    turn = table.turn
    if seat not in table.playing:
        raise Forbidden(Message("service-from-next-deal"))
    if turn != seat:
        mover = None if turn is None else table.player(turn)
        raise Forbidden(
            Message("service-turn-of", name=mover.name) if mover else Message("service-not-your-turn")
        )


def move(table: Table, key: str | None, version: int, text: str) -> Json:
    seat = table.seat_of(key)
    _require_play(table, version)
    require_turn(table, seat)
    entry: Json = {"do": "move", "move": str(table.match.check(text))}
    if len(table.match.legal_moves()) == 1:
        entry["forced"] = True
    return entry


def view_for_hint(table: Table, key: str | None) -> View:
    """The caller's view, if it is their move and this table allows them a hint."""
    seat = table.seat_of(key)
    if not table.allows_hints:
        raise Forbidden(Message("service-hints-off"))
    _require_play(table, table.version)
    require_turn(table, seat)
    return table.match.view(seat).brief()


def moves_to_take_back(table: Table, seat: int) -> int:
    """How far back this seat's last choice lies, or a refusal."""
    if table.practice is not None:
        raise Conflict(Message("daily-no-take-back"))
    revealed = False
    for moves, step in enumerate(reversed(table.steps), 1):
        revealed = revealed or step.revealed
        if step.chosen_by == seat:
            if table.is_solo:
                return moves
            if revealed:
                raise Conflict(Message("service-take-back-cards-seen"))
            for other, person in table.playing.items():
                if person.stand_in and other != seat:
                    raise Conflict(Message("service-take-back-absent", name=person.name))
            if table.take_back is not None:
                raise Conflict(Message("service-take-back-pending"))
            if step.version in table.asked_for:
                raise Conflict(Message("service-take-back-asked-before"))
            return moves
    raise Conflict(Message("service-take-back-no-move"))


def can_take_back(table: Table, seat: int) -> bool:
    try:
        moves_to_take_back(table, seat)
    except Conflict:
        return False
    return True


def take_back(table: Table, key: str | None, version: int) -> Json:
    seat = table.seat_of(key)
    _require_play(table, version)
    moves = moves_to_take_back(table, seat)
    others = [other for other in table.playing if other != seat]
    if others:
        return {"do": "ask", "seat": seat, "moves": moves, "of": others}
    return {"do": "undo", "moves": moves}


def answer(table: Table, key: str | None, agree: bool) -> Json | None:
    seat = table.seat_of(key)
    asked = table.take_back
    if asked is None:
        raise Conflict(Message("service-take-back-not-asked"))
    if seat not in table.playing:
        raise Forbidden(Message("service-from-next-deal"))
    if not agree:
        return {"do": "decline", "seat": seat}
    if asked.waiting == [seat]:
        return {"do": "undo", "moves": asked.moves}
    return {"do": "agree", "seat": seat} if seat in asked.waiting else None
