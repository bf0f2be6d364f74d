"""A sheet as CSV.

A spreadsheet runs a cell that starts like a formula, and the usual cure, an apostrophe, shows. So no cell
starts with anything that a user typed: names come after words of our own, and read as themselves.
"""

import csv
import io
import re
from collections.abc import Iterator

from eldest.messages import ENGLISH, Listing, Message, Text, render
from eldest.scoring.deals import Line, SheetDeal
from eldest.scoring.sheet import Sheet

# Where the decimal mark is a comma, a spreadsheet starts a new cell after a semicolon, even inside quotes.
_AFTER_SEMICOLON = re.compile(r';(?=["=+\-@])')


def _note(deal: SheetDeal, line: Line) -> Text:
    if line.fault:
        return Message("sheet-csv-not-counted", reason=line.fault.message)
    if not deal.winners or line is not [other for other in deal.lines if not other.fault][-1]:
        return ""
    names = deal.heading.side_names
    if len(deal.winners) == len(names):
        return Message("sheet-csv-draw")
    return Message("sheet-csv-won-by", names=Listing(names[side] for side in deal.winners))


def _rows(sheet: Sheet) -> Iterator[list[Text | int]]:
    sides = sheet.heading.side_names
    yield [
        *map(Message, ("sheet-csv-leg", "sheet-csv-deal", "sheet-csv-dealer", "sheet-entry")),
        *(Message("sheet-csv-change", name=name) for name in sides),
        *(Message("sheet-csv-score", name=name) for name in sides),
        Message("sheet-csv-note"),
    ]
    for deal in sheet.deals:
        dealer = Message("sheet-csv-dealt-by", name=sheet.heading.names[deal.start.dealer])
        for line in deal.lines:
            form = sheet.forms.get(line.entry.form)
            # The words of an entry that is not counted start with its title already.
            entry = (
                Message("sheet-csv-entry", title=form.title, text=line.text)
                if form and not line.fault
                else line.text
            )
            yield [deal.leg, deal.start.number, dealer, entry, *line.change, *line.scores, _note(deal, line)]


def to_csv(sheet: Sheet, language: str = ENGLISH) -> str:
    """One row an entry. It starts with a byte-order mark, without which Excel misreads accents."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [cell if isinstance(cell, int) else render(cell, language) for cell in row] for row in _rows(sheet)
    )
    return "\ufeff" + _AFTER_SEMICOLON.sub("; ", text.getvalue())
