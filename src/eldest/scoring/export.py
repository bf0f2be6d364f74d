"""A sheet as CSV.

A spreadsheet runs a cell that starts like a formula, and the usual cure, an apostrophe, shows. So no cell
starts with anything that a user typed: names come after words of our own, and read as themselves.
"""

import csv
import io
import re

from eldest.scoring.sheet import Sheet

# Where the decimal mark is a comma, a spreadsheet starts a new cell after a semicolon, even inside quotes.
_AFTER_SEMICOLON = re.compile(r';(?=["=+\-@])')


def to_csv(sheet: Sheet) -> str:
    """One row an entry. It starts with a byte-order mark, without which Excel misreads accents."""
    heading = sheet.heading
    sides = heading.side_names
    rows: list[list[object]] = [
        [
            "Leg",
            "Deal",
            "Dealer",
            "Entry",
            *(f"Change for {n}" for n in sides),
            *(f"Score of {n}" for n in sides),
            "Note",
        ]
    ]
    for deal in sheet.deals:
        won_by = [line for line in deal.lines if not line.fault][-1:] if deal.winners else []
        for line in deal.lines:
            note = f"Not counted: {line.fault}" if line.fault else ""
            if line in won_by:
                note = f"Won by {' and '.join(sides[side] for side in deal.winners)}"
            form = sheet.forms.get(line.entry.form)
            entry = f"{form.title if form else 'Entry'}: {line.text}"
            dealer = f"Dealt by {heading.names[deal.start.dealer]}"
            rows.append([deal.leg, deal.start.number, dealer, entry, *line.change, *line.scores, note])
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return "\ufeff" + _AFTER_SEMICOLON.sub("; ", text.getvalue())
