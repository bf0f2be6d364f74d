"""The result that a score sheet or an online table has to report: None until its match is over."""

from collections.abc import Collection

from eldest.events.rounds import Result
from eldest.service.sheets import StoredSheet
from eldest.service.tables.table import Table


def _winner(seats: Collection[int]) -> int | None:
    sides = {seat % 2 for seat in seats}
    return sides.pop() if len(sides) == 1 else None


def of_sheet(sheet: StoredSheet) -> Result | None:
    """A match of several legs is scored in legs."""
    if not sheet.finished or len(sheet.heading.setup.sides) != 2:
        return None
    a, b = (sheet.legs_won if sheet.heading.legs > 1 else sheet.scores)[:2]
    winner = _winner(sheet.winners)
    # The scorer may have put the names in the order in which the players really sat down.
    given, names = sheet.stored_header["heading"]["names"], sheet.heading.names
    if len(set(names[::2]) & set(given[1::2])) > len(set(names[::2]) & set(given[::2])):
        a, b, winner = b, a, None if winner is None else 1 - winner
    return Result("sheet", (a, b), winner)


def of_table(table: Table) -> Result | None:
    match = table.match
    if not match.is_over:
        return None
    deals = tuple(result.change[0] - result.change[1] for result in match.results)
    return Result("online", (match.scores[0], match.scores[1]), _winner(match.winners), deals)
