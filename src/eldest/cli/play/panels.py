"""What a player needs in sight when it is his turn.

A panel is a function from the view, as plain data, to labelled rows. It goes by the facts that the view has,
never by the game's name. To show more, add one to `PANELS`, or rows to a family's part "terminal".
"""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

from rich.table import Table
from rich.text import Text

from eldest import messages
from eldest.cli.cards import show_card, show_cards, show_suit, styled
from eldest.cli.language import message_in, words
from eldest.cli.play import own
from eldest.cli.scores import Seating
from eldest.messages import Listing, Message

Seen = dict[str, Any]
Rows = Iterator[tuple[messages.Text, Text | Listing | messages.Text]]


def score(seating: Seating, seen: Seen) -> Rows:
    goal = "  " + words(Message("cli-to-target", target=seen["target"])) if seen["target"] else ""
    yield Message("cli-score"), seating.score_line(seen["scores"]) + goal


def contract(seating: Seating, seen: Seen) -> Rows:
    table = seen["table"]
    if table.get("bidder") is not None:
        name = seating.name(table["bidder"])
        if "needs" in table:
            yield (
                Message("cli-bid"),
                Message("cli-bid-for-stake", name=name, points=table["needs"], stake=table["stake"]),
            )
        else:
            yield Message("cli-bid"), Message("cli-bid-of", name=name, bid=table["bid"])
    if bids := [
        (seating.name(seat), bid) for seat, bid in enumerate(table.get("bids", ())) if bid is not None
    ]:
        yield Message("cli-all-bids"), seating.labelled(bids)
    if table.get("multiplier", 1) > 1:
        calls = map(Message.from_dict, table["doubles_message"][-1:])
        yield Message("cli-stakes"), Listing([f"×{table['multiplier']}", *calls], " ")
    if table.get("carry"):
        yield Message("cli-carried"), str(table["carry"])
    if out := [seating.name(seat) for seat, folded in enumerate(table.get("folded", ())) if folded]:
        yield Message("cli-folded"), Listing(out)


def trumps(seating: Seating, seen: Seen) -> Rows:
    pack, table = seating.setup.pack, seen["table"]
    if table.get("trump") == "none":
        yield (
            Message("cli-trumps"),
            message_in(table, "no_trumps_name") if "no_trumps_name" in table else Message("cli-none"),
        )
    elif table.get("trump") not in (None, "T"):
        order = Text(" ").join(show_card(pack, card, dim=True) for card in table["trump_order"])
        yield Message("cli-trumps"), Text.assemble(show_suit(pack, table["trump"]), "  ", order)
    if table.get("turn_up"):
        yield Message("cli-turn-up"), show_card(pack, table["turn_up"])
    if table.get("widow") and not table["trick"] and not table["last_trick"]:
        size = words(Message("cli-cards", count=table["widow"]))
        yield Message("cli-widow"), Text(f"{size}  ") + show_cards(pack, table.get("widow_up", ()))


def takings(seating: Seating, seen: Seen) -> Rows:
    pack, table = seating.setup.pack, seen["table"]
    label: messages.Text = Message("cli-taken")
    for side, taken in zip(seen["sides"], table["captured"], strict=True) if table.get("last_trick") else ():
        tricks = sum(table["tricks"][seat] for seat in side)
        if tricks or taken["counters"]:
            counts = [Message("cli-tricks", count=tricks)]
            counts += [Message("cli-points", count=taken["points"])] if taken["points"] else []
            counts += (
                [Message("cli-for-game", count=table["for_game"][side[0]])] if "for_game" in table else []
            )
            line = seating.labelled([(seating.side(side), Listing(counts, ", "))])
            yield label, Text(f"{line}  ") + show_cards(pack, taken["counters"])
            label = ""


def family_rows(seating: Seating, seen: Seen) -> Rows:
    yield from own(seating.setup, "rows")(seating.setup.pack, seen, seating.name)


def trick(seating: Seating, seen: Seen) -> Rows:
    pack, table = seating.setup.pack, seen["table"]
    plays = [
        styled(
            pack,
            Message(
                "cli-in-trick", name=seating.name(play["seat"]), winning=play["seat"] == table["winning"]
            ),
            card=show_card(pack, play["card"]),
        )
        for play in table.get("trick", ())
    ]
    if plays:
        yield Message("cli-trick"), Text(" · ").join(plays)


def hand(seating: Seating, seen: Seen) -> Rows:
    """In the game's own order. Cards that cannot be used now are dim."""
    pack, table = seating.setup.pack, seen["table"]
    usable = {word for move in seen["legal_moves"] for word in move.split()} & set(seen["hand"])

    def suit(text: str) -> str:
        is_trump = text in table.get("trump_order", ())
        return str(table["trump"]) if is_trump and table["trump"] else pack.cards[pack.code(text)].suit or "T"

    def shown(cards: Iterator[str]) -> Text:
        return Text(" ").join(show_card(pack, card, bool(usable) and card not in usable) for card in cards)

    if "keep" in table:
        yield Message("cli-discard"), Message("cli-down-to", keep=table["keep"], held=len(seen["hand"]))
    if "trick" not in table:
        yield Message("cli-hand"), shown(iter(seen["hand"]))
    elif pack.art == "french":
        yield Message("cli-hand"), Text("   ").join(shown(cards) for _, cards in groupby(seen["hand"], suit))
    else:
        width = max(len(words(pack.suit_message(letter))) for letter in "SBCDT")
        for row, (letter, cards) in enumerate(groupby(seen["hand"], suit)):
            name = words(pack.suit_message(letter))
            yield "" if row else Message("cli-hand"), Text.assemble((f"{name:{width}} ", "dim"), shown(cards))


PANELS: tuple[Callable[[Seating, Seen], Rows], ...] = (
    score,
    contract,
    trumps,
    takings,
    family_rows,
    trick,
    hand,
)


def table_of(seating: Seating, seen: Seen) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="dim", no_wrap=True)
    grid.add_column()
    for panel in PANELS:
        for label, row in panel(seating, seen):
            grid.add_row(
                Text(words(label)), row if isinstance(row, Text) else styled(seating.setup.pack, row)
            )
    return grid
