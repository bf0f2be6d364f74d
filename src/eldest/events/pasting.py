"""Entrants as they are pasted from a spreadsheet or a chat."""

import csv
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field

from eldest.events.names import tidy

LONGEST_TEXT = 100_000

# Columns' headings in the six languages, without accents.
_SIDES = "pair team entrant parella equip pareja equipo paire equipe coppia squadra koppel ploeg duo parelle coppie"
_PEOPLE = (
    "name player partner nom jugador jugadora company nombre companero joueur partenaire "
    "nome giocatore giocatori compagno naam namen speler maat"
)
_SURNAMES = "surname last cognom apellido cognome achternaam familienaam"
_OTHERS = (
    "no n nr num number numero nummer id phone tel telephone telefon telefono telefoon mobile movil mobil gsm "
    "email mail correu correo courriel paid pagat pagado paye pagato betaald fee town poble pueblo ville citta "
    "gemeente club note notas opmerking date data fecha datum"
)
_FILLERS = "first of the de la del di du a b e"

_STAMP = r"\d{1,4}[./-]\d{1,2}(?:[./-]\d{1,4})?|\d{1,2}[:.]\d\d(?::\d\d)?(?: ?[ap]\.? ?m\.?)?"
_CHAT = re.compile(
    rf"(?:\[(?:{_STAMP}),? (?:{_STAMP})\]|(?:{_STAMP}),? (?:{_STAMP}) -) [^:]{{1,60}}: ", re.IGNORECASE
)
_BULLET = re.compile(
    r"(?:[-–—*•·▪◦] |[•·▪◦]|#?\d{1,3} ?(?:\.-|[.):ºª°]|[-–](?= ))(?!\d) ?|(?:\d\ufe0f?\u20e3)+ ?)"
)
_QUOTED_CELL = re.compile(r'(?<![^\t;,\r\n])"(?:[^"]|"")*"(?![^\t;,\r\n])')
_NO_ROW = re.compile(r"\ufeff?(?:sep=.|```\w*)")
_NO_NAME = re.compile(r"[\d\W_]*|\S+@\S+\.\w+|yes|no|s[ií]|oui|non|ja|nee|x|true|false|n/a", re.IGNORECASE)


@dataclass
class Pasted:
    names: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    """The lines that were taken for titles and headings, to show the organiser."""


def _kind(cell: str) -> str | None:
    """What a column with this heading holds, or None if it is no heading."""
    plain = unicodedata.normalize("NFKD", cell.casefold()).encode("ascii", "ignore").decode()
    words = set(re.findall("[a-z]+", plain)) - set(_FILLERS.split())
    kinds = {"other": _OTHERS, "surname": _SURNAMES, "side": _SIDES, "person": _PEOPLE}
    found = [
        next(
            (kind for kind, known in kinds.items() if {word, word.removesuffix("s")} & set(known.split())),
            None,
        )
        for word in words
    ]
    return next((kind for kind in kinds if kind in found), None) if all(found) else None


def _rows(lines: list[str]) -> list[list[str]]:
    if len(lines) == 1 and "\t" not in lines[0]:
        marks = [mark for mark in ";," if mark in lines[0]]
        return [[cell] for cell in next(csv.reader(lines, delimiter=marks[0]))] if marks else [lines]
    for mark in "\t;|,":
        having = sum(mark in line for line in lines)
        if having > (0 if mark == "\t" else len(lines) / 2):
            return [next(csv.reader([line], delimiter=mark, skipinitialspace=True)) for line in lines]
    return [
        [line[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*"', line) else line] for line in lines
    ]


def _heading(rows: list[list[str]]) -> int | None:
    """Among the first rows. "Team 1" above "Team 2" is an entrant."""
    for place, row in enumerate(rows[:6]):
        kinds = [_kind(cell) for cell in row if cell]
        named = {"side", "person"}.intersection(kinds) and 2 * sum(map(bool, kinds)) >= len(kinds)
        alike = any(other != row and [_kind(cell) for cell in other if cell] == kinds for other in rows[:7])
        if named and not alike and (len(kinds) > 1 or not re.search(r"\d", "".join(row))):
            return place
    return None


def _name(row: list[str], kinds: list[str | None]) -> str:
    cells = list(zip(row, kinds, strict=False)) if kinds else [(cell, "person") for cell in row]
    if len(row) > 1:
        cells = [(cell, kind) for cell, kind in cells if not _NO_NAME.fullmatch(cell)]
    people: list[str] = []
    for cell, kind in cells:
        if kind == "side":
            return cell
        if kind == "surname" and people:
            people[-1] += f" {cell}"
        elif kind in ("person", "surname"):
            people.append(cell)
    return " & ".join(people)


def _unadorned(line: str) -> str:
    """Without a chat's date and sender, or a list's bullet or number. A tab parts cells, so it stays."""
    line = "\t".join(map(tidy, line.split("\t")))
    for adornment in (_CHAT, _BULLET):
        if found := adornment.match(line):
            line = line[found.end() :]
    return line


def read_entrants(text: str) -> Pasted:
    """An entrant a line. The cells of a row are its players; numbers, telephones and addresses are left out."""
    unbroken = _QUOTED_CELL.sub(lambda cell: tidy(cell[0]), text)
    given = [line for line in unbroken.splitlines() if tidy(line) and not _NO_ROW.fullmatch(line)]
    lines = [_unadorned(line) for line in given]
    rows = [[tidy(cell) for cell in row] for row in _rows(lines)] if lines else []
    heading = _heading(rows)
    kinds = [] if heading is None else [_kind(cell) for cell in rows[heading]]
    first = 0 if heading is None else heading + 1
    # Above a numbered list or a table, a line of another shape is its title.
    shapes = [
        (bool(_BULLET.match(tidy(line))), sum(map(bool, row)) > 1)
        for line, row in zip(given, rows, strict=False)
    ]
    if heading is None and len(shapes) == len(rows) > 2:
        usual = Counter(shapes).most_common(1)[0][0]
        first = next(n for n, shape in enumerate(shapes) if shape != (False, False) or shape == usual)
    pasted = Pasted()
    for place, row in enumerate(rows):
        name = _name(row, kinds)
        repeated = heading is not None and row == rows[heading]
        if place >= first and name and not repeated and not name.endswith(":") and name.strip("-=_*. "):
            pasted.names.append(name)
        elif any(row):
            pasted.skipped.append(" ".join(filter(None, row)))
    return pasted
