"""The dealer and the cards of one deal in a record."""

import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from eldest.engine.errors import EldestError, quoted
from eldest.engine.typed.words import WORD, fold
from eldest.messages import Listing, Message, Text, sentences
from eldest.records.faults import blame, wrong
from eldest.records.heading import Terms, one_for_each_seat
from eldest.records.syntax import Node, Table
from eldest.records.values import leaves, number_in, text_in, whole


class Listed(NamedTuple):
    """A card, and the line that lists it."""

    code: int
    line: int


def read_dealer(terms: Terms, deal: Node, keys: Table, due: int | None) -> int:
    """`due` is who the rules say should deal, or None in the first deal."""
    last = terms.setup.players - 1
    node = keys.get("dealer")
    if node is None:
        if due is None:
            raise wrong(Message("record-no-dealer", last=last), deal.line)
        return due
    names = [fold(name).strip() for name in terms.heading.names or ()]
    name = fold(node.value).strip() if isinstance(node.value, str) and whole(node.value) is None else None
    dealer = (
        names.index(name)
        if name and names.count(name) == 1
        else number_in(node, Message("record-what-dealer"))
    )
    if not 0 <= dealer < terms.setup.players:
        raise wrong(Message("record-no-such-dealer", last=last, typed=quoted(dealer)), node.line)
    if due not in (None, dealer):
        assert due is not None
        raise wrong(
            Message("record-wrong-dealer", due=terms.who(due), who=terms.who(dealer), seat=due), node.line
        )
    return dealer


def read_cards(terms: Terms, deal: Node, keys: Table) -> tuple[list[int], list[int]]:
    """The cards that are listed, in the deck's order, and those of the pack that are not."""
    if "hands" not in keys:
        raise wrong(Message("record-no-hands"), deal.line)
    piles = [
        (Message("record-place-hand", who=terms.who(seat)), hand)
        for seat, hand in enumerate(_hands(terms, keys["hands"]))
    ]
    if "stock" in keys:
        piles.append(
            (Message("record-place-stock"), _cards(terms, keys["stock"], _within("record-in-stock")))
        )
    left = Counter(terms.setup.pack.deck)
    for _, pile in piles:
        for card in pile:
            left[card.code] -= 1
            if left[card.code] < 0:
                raise wrong(_too_many(terms, card.code, piles), card.line)
    return [card.code for _, pile in piles for card in pile], list(left.elements())


def _too_many(terms: Terms, code: int, piles: list[tuple[Message, list[Listed]]]) -> Text:
    pack = terms.setup.pack
    listed = Counter(card.code for _, pile in piles for card in pile)
    places = Listing(place for place, pile in piles if any(card.code == code for card in pile))
    missing = [pack.cards[other].message for other in Counter(pack.deck) - listed]
    card, copies = pack.cards[code].message, pack.deck.count(code)
    return sentences(
        Message("record-too-many-copies", card=card, times=listed[code], places=places, copies=copies),
        Message("record-not-listed", cards=Listing(missing)) if 0 < len(missing) <= 4 else None,
    )


def _within(place: str, **arguments: Text) -> Callable[[Text], Text]:
    return lambda reason: Message(place, reason=reason, **arguments)


def _cards(terms: Terms, node: Node, where: Callable[[Text], Text]) -> list[Listed]:
    cards = []
    for leaf, text in leaves(node, Message("record-what-card")):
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
    hands = [
        _cards(terms, part, _within("record-in-hand", who=terms.who(seat))) for seat, part in enumerate(parts)
    ]
    for seat, hand in enumerate(hands):
        if len(hand) != size:
            fault = Message("record-hand-size", who=terms.who(seat), count=len(hand), size=size)
            cure = Message("record-later-cards") if len(hand) > size else None
            raise wrong(sentences(fault, cure), parts[seat].line)
    return hands


def _divided(node: Node, players: int) -> list[Node]:
    """The hands in a single text, by whichever mark divides it into one for each player."""
    text = text_in(node, Message("record-what-hands"))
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
        runs = [_cards(terms, part, _within("record-in-hands")) for part in parts]
    except EldestError:
        if len(parts) == 1:
            raise
        runs = []
    cards = [card for run in runs for card in run]
    if len(parts) == 1 or (runs and all(len(run) == 1 for run in runs)):
        if len(cards) == players * size:
            return [cards[seat * size : (seat + 1) * size] for seat in range(players)]
        counts = {"count": len(cards), "players": players, "size": size, "total": players * size}
        raise wrong(Message("record-cards-count", **counts), node.line)
    fault = Message("record-hands-count", count=len(parts), players=players)
    raise wrong(sentences(fault, one_for_each_seat(terms.setup, len(parts))), node.line)
