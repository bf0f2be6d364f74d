"""TOML as people type it, with the line of every value.

`tomllib` cannot say which line a value came from, and refuses curly quotes, missing quotes and missing commas.
So the structure is read here, and `tomllib` reads the escapes, numbers and dates.
"""

import re
import tomllib
from dataclasses import dataclass
from datetime import date
from typing import TypeAlias

from eldest.engine.errors import quoted
from eldest.engine.typed.words import fold
from eldest.messages import Message, Text, sentences
from eldest.records.faults import Faulty, wrong

Table: TypeAlias = "dict[str, Node]"

_DEEPEST = 6
_BLANK = r"(?:[^\S\n]|[\ufeff\u200b-\u200f\u2060\u202a-\u202e])"
_SPACE = re.compile(rf"{_BLANK}*")
# Comments, and the fences round a record that was pasted into a chat or a bug report.
_GAP = re.compile(rf"(?:\s+|{_BLANK}|#.*|```.*)*")
_DOUBLE, _SINGLE = '"“”„‟«»″', "'‘’‚‛′"
_QUOTES = _DOUBLE + _SINGLE
_ENDS = rf"(?={_BLANK}*(?:[,，;\]}}#\n=:.{_QUOTES}]|\Z))"
# The forms of a quoted text, TOML's own first. Group 1 is what is inside.
_STRINGS = {
    '"': (re.compile(rf'"([^"\\\n]*(?:\\.[^"\\\n]*)*)"{_ENDS}'),),
    "'": (re.compile(rf"'([^'\n]*)'{_ENDS}"),),
}
_LOOSE_DOUBLE = re.compile(rf"[{_DOUBLE}]((?:[^\\\n]|\\.)*?)[{_DOUBLE}](?![{_DOUBLE}]){_ENDS}")
_LOOSE_SINGLE = re.compile(rf"[{_SINGLE}](.*?)[{_SINGLE}](?![{_SINGLE}]){_ENDS}")
_LONG_STRINGS = (
    ('"""', re.compile(r'"""((?:[^\\]|\\.)*?)"""(?!")', re.DOTALL)),
    ("'''", re.compile(r"'''(.*?)'''(?!')", re.DOTALL)),
)
_LOOSE_LONG = re.compile(
    rf"[{_DOUBLE}]{{3}}((?:[^\\]|\\.)*?)[{_DOUBLE}]{{3}}|[{_SINGLE}]{{3}}(.*?)[{_SINGLE}]{{3}}", re.DOTALL
)
_BARE_KEY = re.compile(rf"[^\n=:.,#\[\]{{}}{_QUOTES}]+")
_BARE_VALUE = re.compile(r"[^\n#]+")
_BARE_ITEM = re.compile(r"[^\n#,，\[\]{}]+")
_DEAL_HEADING = re.compile(r"deals?_?\d*")


@dataclass(slots=True)
class Node:
    """A value, and the line that it starts on."""

    value: "str | bool | int | float | date | list[Node] | Table"
    line: int
    typed: str = ""
    """An unquoted value as it was typed: a player may be called 007."""
    spans_lines: bool = False


def parse(text: str) -> Table:
    """The keys of a record, in lower case. The deals are a list under `deal`."""
    return _Parser(text).record()


def _scalar(typed: str) -> str | bool | int | float | date:
    plain = fold(typed).strip().replace("−", "-").replace("–", "-")
    if re.fullmatch(r"[+-]?[0-9]{1,40}", plain):
        return int(plain)
    try:
        value = tomllib.loads(f"_ = {plain}")["_"] if len(plain) < 60 else None
    except ValueError:
        value = None
    return value if isinstance(value, int | float | date) else typed


def _unescaped(inside: str, quotes: str) -> str:
    if "\\" in inside:
        try:
            return str(tomllib.loads(f"_ = {quotes}{inside}{quotes}")["_"])
        except (ValueError, RecursionError):
            pass  # Then the backslash was meant as itself.
    return inside.removeprefix("\n")


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self.line = 1

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self.text, self.at)
        if found:
            self.line += self.text.count("\n", self.at, found.end())
            self.at = found.end()
        return found

    def _next(self, gap: re.Pattern[str] = _SPACE) -> str:
        """The next character past a gap, or nothing at the end."""
        self._take(gap)
        return self.text[self.at : self.at + 1]

    def _skip(self, letters: str) -> bool:
        found = self._next() in tuple(letters)
        self.at += found
        return found

    def _unexpected(self, wanted: Text) -> Faulty:
        rest = self.text[self.at : self.at + 60].partition("\n")[0]
        if not self.text[self.at :].strip():
            return wrong(Message("record-ends-early", wanted=wanted), self.line)
        if not rest:
            return wrong(Message("record-unexpected-line-end", wanted=wanted), self.line)
        return wrong(Message("record-unexpected", wanted=wanted, typed=quoted(rest)), self.line)

    def record(self) -> Table:
        top: Table = {}
        section = top
        while letter := self._next(_GAP):
            if letter == "[":
                section = self._heading(top)
            else:
                self._pair(section, _BARE_VALUE, 0)
            self._skip(",;")
            if self._next() not in ("", "\n", "#"):
                raise self._unexpected(Message("record-want-line-end"))
        return top

    def _heading(self, top: Table) -> Table:
        line, brackets = self.line, self._skip("[") + self._skip("[")
        path = self._path(Message("record-want-heading"))
        if not all(self._skip("]") for _ in range(brackets)):
            raise self._unexpected(Message("record-want-heading-end", brackets="]" * brackets))
        if len(path) > 1 or not _DEAL_HEADING.fullmatch(path[0]):
            return self._table(top, path, line)
        deals = top.setdefault("deal", Node([], line))
        if not isinstance(deals.value, list):
            raise wrong(Message("record-deals-twice", line=deals.line), line)
        deal: Table = {}
        deals.value.append(Node(deal, line))
        return deal

    def _table(self, table: Table, path: list[str], line: int) -> Table:
        for key in path:
            node = table.setdefault(key, Node({}, line))
            if not isinstance(node.value, dict):
                raise wrong(Message("record-key-twice", key=quoted(key), line=node.line), line)
            table = node.value
        return table

    def _path(self, wanted: Text) -> list[str]:
        path: list[str] = []
        while not path or self._skip("."):
            if len(path) == _DEEPEST:
                raise self._unexpected("=")
            if self._next() in tuple(_QUOTES):
                key = str(self._string().value)
            elif found := self._take(_BARE_KEY):
                key = found[0]
            else:
                raise self._unexpected(wanted)
            path.append("_".join(fold(key).replace("-", " ").split()))
        return path

    def _pair(self, table: Table, bare: re.Pattern[str], depth: int) -> None:
        line, start = self.line, self.at
        wanted = Message("record-want-pair")
        *path, key = self._path(wanted)
        if not self._skip("=:"):
            if not self.text[self.at :].strip() and line > 1:
                raise self._unexpected("=")
            self.at = start
            raise self._unexpected(wanted)
        if self._next() in ("", "\n", "#") and self._value_below():
            self._take(_GAP)
        node = self._value(bare, depth, Message("record-want-value", key=quoted(key)))
        if not depth and self._skip(",") and self._next() not in ("", "\n", "#"):
            node = Node([node, *self._items(1, None)], line)
        table = self._table(table, path, line)
        if key in table:
            cure = Message("record-deal-line-missing" if key in ("dealer", "hands") else "record-keep-one")
            raise wrong(
                sentences(Message("record-key-twice", key=quoted(key), line=table[key].line), cure), line
            )
        table[key] = node

    def _value_below(self) -> bool:
        """Whether a list or a text starts on a later line than its key. A heading does not count."""
        gap = _GAP.match(self.text, self.at)
        assert gap is not None
        return re.match(rf"\[?\s*[{_QUOTES}]", self.text[gap.end() : gap.end() + 40]) is not None

    def _value(self, bare: re.Pattern[str], depth: int, wanted: Text) -> Node:
        letter, line = self._next(), self.line
        if letter and letter in _QUOTES:
            return self._string()
        if depth == _DEEPEST:
            raise wrong(Message("record-too-deep"), line)
        if self._skip("["):
            return Node(self._items(depth + 1, line), line)
        if self._skip("{"):
            return Node(self._inline_table(depth + 1), line)
        found = self._take(bare)
        if found is None:
            raise self._unexpected(wanted)
        typed = found[0].strip()
        if bare is _BARE_VALUE:
            typed = typed.rstrip(",;")
        if typed[-1:] in tuple(_DOUBLE) and not any(letter in typed[:-1] for letter in _DOUBLE):
            raise wrong(Message("record-no-opening-quote", typed=quoted(typed)), line)
        return Node(_scalar(typed), line, typed)

    def _items(self, depth: int, opened: int | None) -> list[Node]:
        """A list up to its bracket or, if none was `opened`, to the end of the line."""
        items: list[Node] = []
        while True:
            letter = self._next(_SPACE if opened is None else _GAP)
            if letter in (",", "，", ";"):
                self.at += 1
            elif letter in ("", "\n", "#") if opened is None else self._skip("]"):
                return items
            elif not letter:
                raise wrong(Message("record-list-cut-off"), opened)
            else:
                items.append(self._value(_BARE_ITEM, depth, Message("record-want-item")))
                if "=" in items[-1].typed:
                    raise wrong(Message("record-list-unclosed", line=self.line), opened or self.line)

    def _inline_table(self, depth: int) -> Table:
        table: Table = {}
        while self._next(_GAP):
            if self._skip("}"):
                return table
            if not self._skip(","):
                self._pair(table, _BARE_ITEM, depth)
        raise self._unexpected(Message("record-want-brace"))

    def _string(self) -> Node:
        line, opening = self.line, self.text[self.at : self.at + 3]
        double = opening[0] in _DOUBLE
        if len(opening) == 3 and all(letter in (_DOUBLE if double else _SINGLE) for letter in opening):
            pattern = dict(_LONG_STRINGS).get(opening, _LOOSE_LONG)
            if found := self._take(pattern):
                inside = found[found.lastindex or 1]
                value = _unescaped(inside, '"""') if double else inside.removeprefix("\n")
                return Node(value, line + inside.startswith("\n"), spans_lines=True)
        else:
            for pattern in (*_STRINGS.get(opening[0], ()), _LOOSE_DOUBLE if double else _LOOSE_SINGLE):
                if found := self._take(pattern):
                    return Node(_unescaped(found[1], '"') if double else found[1], line)
        is_last = "\n" not in self.text[self.at :].rstrip()
        raise wrong(Message("record-text-cut-off" if is_last else "record-no-closing-quote"), line)
