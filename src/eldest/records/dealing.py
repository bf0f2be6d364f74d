"""The dealer and the cards of one deal in a record."""

import re
from collections import Counter
from typing import NamedTuple

from eldest.engine.cards import WORD, fold
from eldest.engine.errors import EldestError, listing, quote
from eldest.records.faults import blame, counted, wrong
from eldest.records.heading import Terms, players_hint
from eldest.records.syntax import Node, Table
from eldest.records.values import leaves, number_in, text_in, whole


class Listed(NamedTuple):
    """A card, and the line that lists it."""

    code: int
    line: int


def read_dealer(terms: Terms, deal: Node, keys: Table, due: int | None) -> int:
    """`due` is who the rules say should deal, or None in the first deal."""
    seats = f"a seat from 0 to {terms.setup.players - 1}"
    node = keys.get("dealer")
    if node is None:
        if due is None:
            raise wrong(
                f"The first deal must say who dealt it: add a line dealer = N, with {seats}.", deal.line
            )
        return due
    names = [fold(name).strip() for name in terms.heading.names or ()]
    name = fold(node.value).strip() if isinstance(node.value, str) and whole(node.value) is None else None
    dealer = names.index(name) if name and names.count(name) == 1 else number_in(node, "The dealer")
    if not 0 <= dealer < terms.setup.players:
        raise wrong(f"The dealer must be {seats}, not {quote(dealer)}.", node.line)
    if due not in (None, dealer):
        assert due is not None
        raise wrong(
            f"By the rules the dealer is now {terms.who(due)}, not {terms.who(dealer)}. "
            f"Write dealer = {due}, or check whether a deal is missing.",
            node.line,
        )
    return dealer


def read_cards(terms: Terms, deal: Node, keys: Table) -> tuple[list[int], list[int]]:
    """The cards that are listed, in the deck's order, and those of the pack that are not."""
    if "hands" not in keys:
        raise wrong("The deal has no hands = [...], so the record may have been cut off.", deal.line)
    piles = [
        (f"the hand of {terms.who(seat)}", hand) for seat, hand in enumerate(_hands(terms, keys["hands"]))
    ]
    if "stock" in keys:
        piles.append(("the stock", _cards(terms, keys["stock"], "In the stock, ")))
    left = Counter(terms.setup.pack.deck)
    for _, pile in piles:
        for card in pile:
            left[card.code] -= 1
            if left[card.code] < 0:
                raise wrong(_too_many(terms, card.code, piles), card.line)
    return [card.code for _, pile in piles for card in pile], list(left.elements())


def _too_many(terms: Terms, code: int, piles: list[tuple[str, list[Listed]]]) -> str:
    pack = terms.setup.pack
    listed = Counter(card.code for _, pile in piles for card in pile)
    places = listing(f"in {place}" for place, pile in piles if any(card.code == code for card in pile))
    times = "twice" if listed[code] == 2 else f"{listed[code]} times"
    missing = [pack.cards[other].label for other in Counter(pack.deck) - listed]
    hint = f" Not listed: {listing(missing)}." if 0 < len(missing) <= 4 else ""
    copies = pack.deck.count(code)
    return f"{pack.cards[code].label} is listed {times}, {places}, but the pack has only {copies}.{hint}"


def _cards(terms: Terms, node: Node, where: str) -> list[Listed]:
    cards = []
    for leaf, text in leaves(node, "A card"):
        for below, row in enumerate(text.split("\n") if leaf.spans_lines else [text]):
            with blame(leaf.line + below, where):
                cards += [Listed(code, leaf.line + below) for code in terms.setup.pack.read(row)]
    return cards


def _hands(terms: Terms, node: Node) -> list[list[Listed]]:
    players, size = terms.setup.players, terms.setup.blank.hand_size
    parts = node.value if isinstance(node.value, list) else [node]
    if len(parts) == 1 and not isinstance(parts[0].value, list):
        parts = _divided(parts[0], players)
    if len(parts) != players:
        return _cut_from_one_run(terms, node, parts)
    hands = [_cards(terms, part, f"In the hand of {terms.who(seat)}, ") for seat, part in enumerate(parts)]
    for seat, hand in enumerate(hands):
        if len(hand) != size:
            raise wrong(
                f"The hand of {terms.who(seat)} has {counted(len(hand), 'card')}, but each player is dealt "
                f"{size}.{' Any that are taken up later go in stock.' if len(hand) > size else ''}",
                parts[seat].line,
            )
    return hands


def _divided(node: Node, players: int) -> list[Node]:
    """The hands in a single text, by whichever mark divides it into one for each player."""
    text = text_in(node, "The hands")
    for mark in ("[/|;]", "\n", "[/|;\n]", ","):
        parts, line = [], node.line
        for part in re.split(f"({mark})", text) if len(text) < 10_000 else ():
            if WORD.search(part):
                parts.append(Node(part, line, spans_lines=node.spans_lines))
            line += part.count("\n") if node.spans_lines else 0
        if len(parts) == players:
            return parts
    return [node]


def _cut_from_one_run(terms: Terms, node: Node, parts: list[Node]) -> list[list[Listed]]:
    """Hands with nothing to divide them are safe to read only if the count is exactly right."""
    players, size = terms.setup.players, terms.setup.blank.hand_size
    try:
        runs = [_cards(terms, part, "In the hands, ") for part in parts]
    except EldestError:
        if len(parts) == 1:
            raise
        runs = []
    cards = [card for run in runs for card in run]
    if len(parts) == 1 or (runs and all(len(run) == 1 for run in runs)):
        if len(cards) == players * size:
            return [cards[seat * size : (seat + 1) * size] for seat in range(players)]
        raise wrong(
            f"hands lists {counted(len(cards), 'card')}, but {players} hands of {size} make {players * size}. "
            'Give each hand in quotes of its own: hands = ["...", "..."].',
            node.line,
        )
    raise wrong(
        f"hands lists {counted(len(parts), 'hand')} for {players} players. "
        f"Give one for each seat{players_hint(terms.setup, len(parts))}.",
        node.line,
    )
