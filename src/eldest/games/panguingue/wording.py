"""Melds in words: reading them, writing them, naming them, and saying why some cards are not one."""

import re
from typing import Final

from mypy_extensions import i64

from eldest.engine.cards import Pack
from eldest.engine.errors import EldestError, IllegalMove
from eldest.games.panguingue.melds import (
    NO_MELD,
    OUT,
    VALLE,
    cards_of,
    is_sequence,
    joined,
    meld_of,
    melds_of,
    value_of,
)

_BETWEEN_MELDS: Final = re.compile(r"[/|]")


def labels(pack: Pack, cards: list[int]) -> str:
    return " ".join([pack.cards[card].label for card in cards])


def table_text(pack: Pack, table: i64) -> str:
    return " / ".join(
        [" ".join([pack.cards[card].text for card in cards_of(meld)]) for meld in melds_of(table)]
    )


def read_melds(pack: Pack, text: str) -> list[list[int]]:
    """The cards between the strokes of a text, whether or not they make melds."""
    try:
        return [cards for cards in map(pack.read, _BETWEEN_MELDS.split(text)) if cards]
    except EldestError as error:
        raise IllegalMove(str(error)) from None


def table_of(pack: Pack, melds: list[list[int]]) -> i64:
    """The table that some melds make. Raises `IllegalMove`, with the rule, if they make none."""
    if not melds:
        raise IllegalMove(
            "Name the cards of your whole table, with / between the melds: meld 3S 3H 3D / 4C 5C 6C."
        )
    size = sum([len(cards) for cards in melds])
    if size > OUT:
        raise IllegalMove(f"A table holds at most eleven cards, not {size}.")
    for cards in melds:
        if meld_of(cards) == NO_MELD:
            raise IllegalMove(f"{labels(pack, sorted(cards))} is not a meld. {flaw(pack, cards)}")
    table: i64 = 0
    for cards in melds:
        table = joined(table, meld_of(cards))
    return table


def flaw(pack: Pack, cards: list[int]) -> str:
    """The rule that keeps some cards from being a meld, or nothing if they are one."""
    if meld_of(cards) != NO_MELD:
        return ""
    if not 3 <= len(cards) <= OUT:
        return (
            "A meld needs at least three cards." if len(cards) < 3 else "A table holds at most eleven cards."
        )
    ranks = [card.rank for card in pack.cards[::4]]
    if len({card >> 2 for card in cards}) == 1:
        tops = pack.rank_names[ranks[-1]][0]
        return f"A group must be all of one suit or show at least three; only Aces and {tops}s may show two."
    if len({card & 3 for card in cards}) == 1:
        order = " ".join(ranks).replace("T", "10")
        return f"A sequence runs in the order {order}, with no gap, no repeat and no turning the corner."
    return "A meld is a group of one rank, or a sequence in one suit."


def name_of(pack: Pack, meld: i64) -> str:
    """What kind of meld it is, as the table of values has it."""
    cards = cards_of(meld)
    suit = pack.suits[cards[0] & 3].name
    if is_sequence(meld):
        ends = [pack.rank_names[pack.cards[card].rank][0] for card in (cards[0], cards[-1])]
        return f"Sequence in {suit}, {ends[0]} to {ends[1]}"
    kind = "Valle group" if VALLE >> (cards[0] >> 2) & 1 else "Group"
    return f"{kind} in {suit}" if cards[0] == cards[-1] else f"{kind} of mixed suits"


def describe(pack: Pack, table: i64) -> list[dict[str, object]]:
    """A table as JSON data."""
    return [
        {"cards": pack.texts(cards_of(meld)), "name": name_of(pack, meld), "value": value_of(meld)}
        for meld in melds_of(table)
    ]
