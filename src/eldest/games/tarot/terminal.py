"""Ottocento in the terminal: a declaration in one word, where the moves show a card at a time."""

from collections.abc import Callable, Iterator
from typing import Any

from eldest.engine.cards import Pack
from eldest.engine.errors import IllegalMove
from eldest.engine.typed.words import EVERY_LANGUAGE, fold, listed_in
from eldest.engine.view import View
from eldest.games.tarot.prospects import declaration
from eldest.messages import Listing, Message, Text


def _shown(pack: Pack, texts: list[str]) -> Listing:
    return Listing((pack.cards[pack.code(text)].message for text in texts), " ")


def steps(view: View, line: str) -> list[str]:
    """What `declare`, alone or with cards, stands for."""
    typed = fold(line).strip()
    for verb in listed_in("tarot-typed-declare", EVERY_LANGUAGE) if view.phase == "declare" else ():
        if typed.startswith(verb) and not typed[len(verb) : len(verb) + 1].isalnum():
            declared = declaration(view, view.setup.pack.read(typed[len(verb) :]) or None)
            if declared.fault:
                raise IllegalMove(declared.fault)
            return declared.moves
    return []


def offer(view: View) -> Iterator[Text | Listing]:
    """The best declaration, with its working."""
    if view.phase == "declare" and (best := declaration(view)).points:
        yield Message("tarot-cli-offer", points=best.points)
        for name, points, cards in best.lines:
            yield Listing([f"{points:5} ", name, "", _shown(view.setup.pack, cards)], " ")


def rows(pack: Pack, seen: dict[str, Any], name: Callable[[int], Text]) -> Iterator[tuple[Text, Text]]:
    for seat, cards in enumerate(seen["table"].get("shown", ())):
        if cards:
            yield (
                Message("tarot-cli-shown"),
                Message("tarot-cli-shown-by", name=name(seat), cards=_shown(pack, cards)),
            )
