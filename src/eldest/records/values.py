"""Getting the kind of value that a key needs out of whatever was typed."""

import re
from collections.abc import Iterator, Sequence

from eldest.engine.cards import fold
from eldest.engine.errors import listing, quote, suggest
from eldest.records.faults import wrong
from eldest.records.syntax import Node, Table

TOP_KEYS = ("format", "game", "players", "scores", "names", "title", "date", "options", "deal")
DEAL_KEYS = ("dealer", "hands", "stock", "moves")


def shown(node: Node) -> str:
    if isinstance(node.value, list | dict):
        return "a list" if isinstance(node.value, list) else "a table"
    return quote(text_in(node, ""))


def text_in(node: Node, what: str) -> str:
    if isinstance(node.value, list | dict):
        raise wrong(f"{what} must be a text in quotes, not {shown(node)}.", node.line)
    return node.typed or str(node.value)


def whole(value: object) -> int | None:
    """A whole number, even if it is quoted or ends in `.0`."""
    if isinstance(value, str) and re.fullmatch(r"[-+−–]?[0-9]{1,40}", digits := fold(value).strip()):
        return int(re.sub("[−–]", "-", digits))
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def number_in(node: Node, what: str) -> int:
    number = whole(node.value)
    if number is None:
        raise wrong(f"{what} must be a whole number, not {shown(node)}.", node.line)
    return number


def leaves(node: Node, what: str) -> Iterator[tuple[Node, str]]:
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
            raise wrong(f"{key} belongs at the top of the record, above [options] and [[deal]].", node.line)
        if key in DEAL_KEYS:
            raise wrong(f"{key} belongs to a deal: put a line [[deal]] above it.", node.line)
        if key in options:
            raise wrong(f"{key} is an option: put it under a line [options], before the deals.", node.line)


def refuse_unknown(table: Table, here: Sequence[str], options: Sequence[str], owner: str) -> None:
    refuse_misplaced(table, here, options)
    for key, node in table.items():
        if key not in here:
            hint = suggest(key, [*here, *options])
            raise wrong(f"{owner} has no key {quote(key)}.{hint} Its keys are {listing(here)}.", node.line)
