"""Melds in words: reading them, writing them, naming them, and saying why some cards are not one."""

import re
from typing import Final

from mypy_extensions import i64

from eldest.engine.cards import Pack
from eldest.engine.errors import EldestError, IllegalMove
from eldest.games.panguingue.facts import LaidMeld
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
from eldest.messages import Listing, Message, sentences

_BETWEEN_MELDS: Final = re.compile(r"[/|]")


def labels(pack: Pack, cards: list[int]) -> Listing:
    return Listing([pack.cards[card].message for card in cards], " ")


def table_labels(pack: Pack, table: i64) -> Listing:
    parts = [part for meld in melds_of(table) for part in ("/", labels(pack, cards_of(meld)))]
    return Listing(parts[1:], " ")


def table_text(pack: Pack, table: i64) -> str:
    return " / ".join(
        [" ".join([pack.cards[card].text for card in cards_of(meld)]) for meld in melds_of(table)]
    )


def read_melds(pack: Pack, text: str) -> list[list[int]]:
    """The cards between the strokes of a text, whether or not they make melds."""
    try:
        return [cards for cards in map(pack.read, _BETWEEN_MELDS.split(text)) if cards]
    except EldestError as error:
        raise IllegalMove(error.message) from None


def table_of(pack: Pack, melds: list[list[int]]) -> i64:
    """The table that some melds make. Raises `IllegalMove`, with the rule, if they make none."""
    if not melds:
        raise IllegalMove(Message("panguingue-name-your-table"))
    size = sum([len(cards) for cards in melds])
    if size > OUT:
        raise IllegalMove(Message("panguingue-table-too-big", size=size))
    for cards in melds:
        if meld_of(cards) == NO_MELD:
            not_one = Message("panguingue-not-a-meld", cards=labels(pack, sorted(cards)))
            raise IllegalMove(sentences(not_one, flaw(pack, cards)))
    table: i64 = 0
    for cards in melds:
        table = joined(table, meld_of(cards))
    return table


def flaw(pack: Pack, cards: list[int]) -> Message | None:
    """The rule that keeps some cards from being a meld, if they are not one."""
    if meld_of(cards) != NO_MELD:
        return None
    if not 3 <= len(cards) <= OUT:
        return Message("panguingue-meld-too-small") if len(cards) < 3 else Message("panguingue-meld-too-big")
    ranks = [pack.rank_message(card.rank) for card in pack.cards[::4]]
    if len({card >> 2 for card in cards}) == 1:
        return Message("panguingue-bad-group", rank=ranks[-1])
    if len({card & 3 for card in cards}) == 1:
        order = Listing([Message("panguingue-index", rank=rank) for rank in ranks], " ")
        return Message("panguingue-bad-sequence", order=order)
    return Message("panguingue-group-or-sequence")


def name_of(pack: Pack, meld: i64) -> Message:
    """What kind of meld it is, as the table of values has it."""
    cards = cards_of(meld)
    suit = pack.suits[cards[0] & 3].message
    if is_sequence(meld):
        low, high = pack.ranks[pack.cards[cards[0]].rank], pack.ranks[pack.cards[cards[-1]].rank]
        return Message("panguingue-sequence", suit=suit, low=low, high=high)
    is_valle = VALLE >> (cards[0] >> 2) & 1
    if cards[0] == cards[-1]:
        return Message("panguingue-valle-group" if is_valle else "panguingue-group", suit=suit)
    return Message("panguingue-mixed-valle-group" if is_valle else "panguingue-mixed-group")


def describe(pack: Pack, table: i64) -> list[LaidMeld]:
    """A table as JSON data."""
    melds: list[LaidMeld] = []
    for meld in melds_of(table):
        cards, name = pack.texts(cards_of(meld)), name_of(pack, meld)
        melds.append(
            {"cards": cards, "name": str(name), "name_message": name.to_dict(), "value": value_of(meld)}
        )
    return melds
