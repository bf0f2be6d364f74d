"""Getting the kind of value that a key needs out of whatever was typed."""

import re
from collections.abc import Iterator, Sequence

from eldest.engine.errors import quoted, suggestion
from eldest.engine.typed.words import fold
from eldest.messages import Listing, Message, Text, sentences
from eldest.records.faults import wrong
from eldest.records.syntax import Node, Table

TOP_KEYS = ("format", "game", "players", "scores", "names", "title", "date", "language", "options", "deal")
DEAL_KEYS = ("dealer", "hands", "stock", "moves")


def shown(node: Node) -> Text:
    if isinstance(node.value, list | dict):
        return Message("record-a-list" if isinstance(node.value, list) else "record-a-table")
    return quoted(text_in(node, ""))


def text_in(node: Node, what: Text) -> str:
    if isinstance(node.value, list | dict):
        raise wrong(Message("record-needs-text", what=what, typed=shown(node)), node.line)
    return node.typed or str(node.value)


def whole(value: object) -> int | None:
    """A whole number, even if it is quoted or ends in `.0`."""
    if isinstance(value, str) and re.fullmatch(r"[-+−–]?[0-9]{1,40}", digits := fold(value).strip()):
        return int(re.sub("[−–]", "-", digits))
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def number_in(node: Node, what: Text) -> int:
    number = whole(node.value)
    if number is None:
        raise wrong(Message("record-needs-number", what=what, typed=shown(node)), node.line)
    return number


def leaves(node: Node, what: Text) -> Iterator[tuple[Node, str]]:
    """The texts in a value: itself, or those in a list, or in a list of lists."""
    if isinstance(node.value, list):
        for item in node.value:
            yield from leaves(item, what)
    else:
        yield node, text_in(node, what)


def refuse_misplaced(table: Table, here: Sequence[str], options: Sequence[str]) -> None:
    """A key that is right, but under the wrong heading."""
    for key, node in table.items():
        if key in here:
            continue
        if key in TOP_KEYS:
            raise wrong(Message("record-key-belongs-on-top", key=key), node.line)
        if key in DEAL_KEYS:
            raise wrong(Message("record-key-belongs-to-deal", key=key), node.line)
        if key in options:
            raise wrong(Message("record-key-is-option", key=key), node.line)


def refuse_unknown(table: Table, here: Sequence[str], options: Sequence[str]) -> None:
    refuse_misplaced(table, here, options)
    for key, node in table.items():
        if key not in here:
            unknown = Message(
                "record-no-such-key" if here == TOP_KEYS else "record-no-such-deal-key", key=quoted(key)
            )
            known = Message("record-keys", keys=Listing(here))
            raise wrong(sentences(unknown, suggestion(key, [*here, *options]), known), node.line)
