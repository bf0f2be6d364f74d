"""Pan in the terminal: the melds on the table, and melding as a person says it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from eldest.engine.cards import Pack
from eldest.engine.match import Match
from eldest.engine.moves import Move
from eldest.engine.view import View
from eldest.games.panguingue import melding
from eldest.messages import Listing, Message, Text

HELP = Message("panguingue-cli-help")
TOLD = {
    "meld": "panguingue-cli-melds",
    "take": "panguingue-cli-takes",
    "stay": "panguingue-cli-stays",
    "force": "panguingue-cli-forces",
    "drop": "panguingue-cli-drops",
}


def steps(view: View, line: str) -> list[str | Callable[[Match], Move]]:
    if not (found := melding.parts(view, line)):
        return []
    before, cards, after = found
    return [step for step in (before, partial(melding.whole_table, text=cards), after) if step]


def choices(view: View, verb: str) -> list[str]:
    return melding.additions(view) if verb == "meld" else []


def rows(
    pack: Pack, seen: dict[str, Any], name: Callable[[int], Text]
) -> Iterator[tuple[Text, Text | Listing]]:
    def shown(*texts: str) -> Listing:
        return Listing((text if text == "/" else pack.cards[pack.code(text)].message for text in texts), " ")

    table = seen["table"]
    for seat, spread in enumerate(table["melds"]):
        if spread:
            melds = shown(*" / ".join(" ".join(meld["cards"]) for meld in spread).split())
            yield name(seat), Message("panguingue-cli-spread", melds=melds, worth=table["values"][seat])
        elif not table["in"][seat]:
            yield name(seat), Message("panguingue-cli-dropped")
    yield (
        Message("panguingue-cli-stock"),
        Message("panguingue-cli-stock-and-tops", cards=table["stock"], tops=table["tops"]),
    )
    if table["discard"]:
        discard = Message(
            "panguingue-cli-top-discard", card=shown(table["discard"]), dead=table["discard_is_dead"]
        )
        yield Message("panguingue-cli-discard"), discard
    if table["card"]:
        yield (
            Message("panguingue-cli-taken" if table["taken"] else "panguingue-cli-drawn"),
            shown(table["card"]),
        )
