"""What has to be done at a table unasked, and when. It follows from the entries alone."""

from eldest.service.documents import Duty
from eldest.service.tables.occupants import Robot
from eldest.service.tables.table import Table

STAND_IN = "strong"
ANSWER_SECONDS = 30
_READING_THE_SCORE = 15


def next_duty(table: Table, server_started: float) -> Duty | None:
    turn = table.turn
    if turn is None:
        return None
    if table.take_back is not None:
        allowed = max(ANSWER_SECONDS, table.timer or 0)
        return Duty(max(table.take_back.asked_at, server_started) + allowed, {"do": "decline"})
    mover = table.player(turn)
    if mover is None:
        return None
    if isinstance(mover, Robot) or mover.stand_in:
        # A match need never end, so bots left to themselves stop after the deal.
        deserted = all(person.stand_in for person in table.people.values())
        if deserted and table.match.deal_number > table.deserted_in:
            return None
        return Duty(table.turn_began, bot=mover.bot if isinstance(mover, Robot) else STAND_IN)
    if table.timer is None:
        return None
    grace = _READING_THE_SCORE if table.deal_is_fresh and table.match.deal_number > 1 else 0
    # No one loses time to the server's being down.
    due = max(table.turn_began + grace, server_started) + table.timer
    return Duty(due, {"do": "stand_in", "seat": turn, "reason": "timer"})
