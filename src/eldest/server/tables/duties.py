"""What the server has to do at a table unasked, and when. It follows from the entries alone."""

from typing import NamedTuple

from eldest.server.live.room import Json
from eldest.server.tables.table import Robot, Table

STAND_IN = "strong"
ANSWER_SECONDS = 30
_READING_THE_SCORE = 15


class Duty(NamedTuple):
    due: float
    entry: Json | None = None
    """What to store when it is due, unless it is a bot's move."""
    bot: str | None = None


def next_duty(table: Table, server_started: float) -> Duty | None:
    turn = table.turn
    if turn is None:
        return None
    if table.take_back is not None:
        return Duty(max(table.take_back.asked_at, server_started) + ANSWER_SECONDS, {"do": "decline"})
    mover = table.seats[turn]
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
    return Duty(max(table.turn_began + grace, server_started) + table.timer, {"do": "stand_in", "seat": turn})
