"""Who may move, or take a move back. Each function returns the entry to store, or refuses."""

from eldest import View
from eldest.server.live.room import Json
from eldest.server.refusals import Conflict, Forbidden, Stale
from eldest.server.tables.table import Table


def _require_play(table: Table, version: int) -> None:
    if version != table.version:
        raise Stale(f"The table has moved on: it is at version {table.version}.")
    if not table.started:
        raise Conflict("The match has not started yet.")
    if table.finished:
        raise Conflict("The match is over.")


def _require_turn(table: Table, seat: int) -> None:
    turn = table.turn
    if turn != seat:
        mover = None if turn is None else table.seats[turn]
        raise Forbidden(f"It is {mover.name}'s turn, not yours." if mover else "It is not your turn.")


def move(table: Table, key: str | None, version: int, text: str) -> Json:
    seat = table.seat_of(key)
    _require_play(table, version)
    _require_turn(table, seat)
    entry: Json = {"do": "move", "move": str(table.match.check(text))}
    if len(table.match.legal_moves()) == 1:
        entry["forced"] = True
    return entry


def view_for_hint(table: Table, key: str | None) -> View:
    """The caller's view, if it is their move and this table allows them a hint."""
    seat = table.seat_of(key)
    if not table.allows_hints:
        raise Forbidden("Hints are off at this table.")
    _require_play(table, table.version)
    _require_turn(table, seat)
    return table.match.view(seat).brief()


def moves_to_take_back(table: Table, seat: int) -> int:
    """How far back this seat's last choice lies, or a refusal."""
    revealed = False
    for moves, step in enumerate(reversed(table.steps), 1):
        revealed = revealed or step.revealed
        if step.chosen_by == seat:
            if table.is_solo:
                return moves
            if revealed:
                raise Conflict("Cards have been seen since that move, so it cannot be taken back.")
            for other, person in table.people.items():
                if person.stand_in and other != seat:
                    raise Conflict(f"{person.name} is not at the table to agree.")
            if table.take_back is not None:
                raise Conflict("A take-back is being decided already.")
            if step.version in table.asked_for:
                raise Conflict("You have already asked to take that move back.")
            return moves
    raise Conflict("You have no move to take back in this deal.")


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
    others = [other for other in table.people if other != seat]
    if others:
        return {"do": "ask", "seat": seat, "moves": moves, "of": others}
    return {"do": "undo", "moves": moves}


def answer(table: Table, key: str | None, agree: bool) -> Json | None:
    seat = table.seat_of(key)
    asked = table.take_back
    if asked is None:
        raise Conflict("No one is asking to take a move back.")
    if not agree:
        return {"do": "decline", "seat": seat}
    if asked.waiting == [seat]:
        return {"do": "undo", "moves": asked.moves}
    return {"do": "agree", "seat": seat} if seat in asked.waiting else None
