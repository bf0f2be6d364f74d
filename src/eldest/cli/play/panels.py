"""What a player needs in sight when it is his turn.

A panel is a function from the view, as plain data, to labelled rows. It goes by the facts that the view has,
never by the game's name. To show more, add one to `PANELS`.
"""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

from rich.table import Table
from rich.text import Text

from eldest.cli.cards import show_card, show_cards, show_suit
from eldest.cli.scores import Company

Seen = dict[str, Any]
Rows = Iterator[tuple[str, Text | str]]


def _by_seat(company: Company, values: list[Any]) -> str:
    return " · ".join(
        f"{company.name(seat)}: {value}" for seat, value in enumerate(values) if value is not None
    )


def score(company: Company, seen: Seen) -> Rows:
    goal = f"  (to {seen['target']})" if seen["target"] else ""
    yield "Score", company.score_line(seen["scores"]) + goal


def contract(company: Company, seen: Seen) -> Rows:
    table = seen["table"]
    if table.get("bidder") is not None:
        terms = f"{table['bid']}"
        if "needs" in table:
            terms = f"{table['needs']} points, for a stake of {table['stake']}"
        yield "Bid", f"{company.name(table['bidder'])}, {terms}"
    if any(bid is not None for bid in table.get("bids", ())):
        yield "Bids", _by_seat(company, table["bids"])
    if table.get("multiplier", 1) > 1:
        yield "Stakes", " ".join([f"×{table['multiplier']}", *table["doubles"][-1:]])
    if table.get("carry"):
        yield "Carried", str(table["carry"])


def trumps(company: Company, seen: Seen) -> Rows:
    pack, table = company.setup.pack, seen["table"]
    if table.get("trump") == "none":
        yield "Trumps", "none"
    elif table.get("trump") not in (None, "T"):
        order = Text(" ").join(show_card(pack, card, dim=True) for card in table["trump_order"])
        yield "Trumps", Text.assemble(show_suit(pack, table["trump"]), "  ", order)
    if table.get("turn_up"):
        yield "Turn-up", show_card(pack, table["turn_up"])
    if table.get("widow") and not table["trick"] and not table["last_trick"]:
        yield "Widow", Text(f"{table['widow']} cards  ") + show_cards(pack, table.get("widow_up", ()))


def takings(company: Company, seen: Seen) -> Rows:
    pack, table = company.setup.pack, seen["table"]
    label = "Taken"
    for side, taken in zip(seen["sides"], table["captured"], strict=True) if table.get("last_trick") else ():
        tricks = sum(table["tricks"][seat] for seat in side)
        if tricks or taken["counters"]:
            line = f"{company.side(side)}: {tricks} trick{'s' * (tricks != 1)}"
            line += f", {taken['points']} point{'s' * (taken['points'] != 1)}" if taken["points"] else ""
            line += f", {table['for_game'][side[0]]} for game" if "for_game" in table else ""
            yield label, Text(f"{line}  ") + show_cards(pack, taken["counters"])
            label = ""
    for seat, cards in enumerate(table.get("shown", ())):
        if cards:
            yield "Shown", Text(f"{company.name(seat)}: ") + show_cards(pack, cards)


def melds(company: Company, seen: Seen) -> Rows:
    pack, table = company.setup.pack, seen["table"]
    if "melds" not in table:
        return
    for seat, spread in enumerate(table["melds"]):
        cards = Text(" / ").join(show_cards(pack, meld["cards"]) for meld in spread)
        worth = f"  (worth {table['values'][seat]})" if table["values"][seat] else ""
        if spread or not table["in"][seat]:
            yield company.name(seat), cards + worth if spread else "dropped"
    yield (
        "Stock",
        f"{table['stock']} cards" + (f" · {table['tops']} chips on the tops" if table["tops"] else ""),
    )
    if table["discard"]:
        yield "Discard", show_card(pack, table["discard"], dim=table["discard_is_dead"])
    if table["card"]:
        yield "Taken" if table["taken"] else "Drawn", show_card(pack, table["card"])


def trick(company: Company, seen: Seen) -> Rows:
    table = seen["table"]
    plays = [
        Text.assemble(
            f"{company.name(play['seat'])} ",
            show_card(company.setup.pack, play["card"]),
            " (winning)" if play["seat"] == table["winning"] else "",
        )
        for play in table.get("trick", ())
    ]
    if plays:
        yield "Trick", Text(" · ").join(plays)


def hand(company: Company, seen: Seen) -> Rows:
    """In the game's own order. Cards that cannot be used now are dim."""
    pack, table = company.setup.pack, seen["table"]
    usable = {word for move in seen["legal_moves"] for word in move.split()} & set(seen["hand"])

    def suit(text: str) -> str:
        is_trump = text in table.get("trump_order", ())
        return str(table["trump"]) if is_trump and table["trump"] else pack.cards[pack.code(text)].suit or "T"

    def shown(cards: Iterator[str]) -> Text:
        return Text(" ").join(show_card(pack, card, bool(usable) and card not in usable) for card in cards)

    if "keep" in table:
        yield "Discard", f"down to {table['keep']} cards, from {len(seen['hand'])}"
    if "trick" not in table:
        yield "Hand", shown(iter(seen["hand"]))
    elif pack.art == "french":
        yield "Hand", Text("   ").join(shown(cards) for _, cards in groupby(seen["hand"], suit))
    else:
        for row, (letter, cards) in enumerate(groupby(seen["hand"], suit)):
            name = next((each.name for each in pack.suits if each.letter == letter), "trumps")
            yield "" if row else "Hand", Text.assemble((f"{name:7}", "dim"), shown(cards))


PANELS: tuple[Callable[[Company, Seen], Rows], ...] = (score, contract, trumps, takings, melds, trick, hand)


def table_of(company: Company, seen: Seen) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="dim", no_wrap=True)
    grid.add_column()
    for panel in PANELS:
        for label, row in panel(company, seen):
            grid.add_row(Text(label), Text(row) if isinstance(row, str) else row)
    return grid
