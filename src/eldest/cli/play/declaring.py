"""Ottocento's declaration in one word, where the moves show a card at a time."""

import re
from collections.abc import Iterator

from rich.text import Text

from eldest import IllegalMove, View
from eldest.cli.play.narration import show_move

_LINE = re.compile(r"declare\b(?P<cards>.*)", re.IGNORECASE)


def _may_declare(view: View) -> bool:
    return view.game.part("prospects") is not None and view.phase == "declare"


def moves(view: View, line: str) -> list[str]:
    """What `declare`, alone or with cards, stands for. Any other line gives nothing."""
    found = _may_declare(view) and _LINE.fullmatch(line.strip())
    if not found:
        return []
    declared = view.game.part("prospects").declaration(view, view.setup.pack.read(found["cards"]) or None)
    if declared.fault:
        raise IllegalMove(declared.fault)
    return declared.moves


def offer(view: View) -> Iterator[Text]:
    """The best declaration, with its working."""
    if not _may_declare(view) or not (best := view.game.part("prospects").declaration(view)).points:
        return
    yield Text.assemble(
        "Type ", ("declare", "bold"), f" to score {best.points}, or declare CARDS to show only some:"
    )
    for name, points, cards in best.lines:
        yield Text.assemble(f"{points:5}  {name}  ", show_move(view.setup.pack, " ".join(cards)))
