"""Ottocento in mid-deal, as one seat sees it: what a declaration would score, and what each side can still make."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from eldest.engine.errors import IllegalMove
from eldest.engine.events import Moved, Won
from eldest.engine.moves import DISCARD, PLAY, UNSEEN, number_of, verb_of
from eldest.engine.packs import BOLOGNESE
from eldest.engine.view import View
from eldest.games.tarot.combinations import ANGEL, MATTO, MOOR, Combination, combinations, counting
from eldest.games.tarot.declaring import BUSSO
from eldest.messages import Listing, Message, Text

_PACK = Counter(BOLOGNESE.deck)


class Line(NamedTuple):
    name: Text
    points: int
    cards: list[str]


class Declaration(NamedTuple):
    cards: list[str]
    points: int
    lines: list[Line]
    fault: Text | None
    moves: list[str]
    """The moves that make it, or none if it has a fault."""


class Prospect(NamedTuple):
    """A combination that a side has, or may yet have."""

    name: Text
    points: int
    most: int
    cards: list[str]
    """The cards with which it would score the most."""
    won: list[str]


class Prospects(NamedTuple):
    points: int
    """The combinations in the side's pile so far, with any doubling."""
    doublings: list[Line]
    combinations: list[Prospect]
    lost: list[Text]


def has_combinations(view: View) -> bool:
    return view.setup.pack is BOLOGNESE


def _lines(cards: Counter[int]) -> list[Line]:
    found: list[Combination] = []
    combinations(BOLOGNESE.bits(list(+cards)), cards[MOOR], found)
    return [Line(name, points, BOLOGNESE.texts(codes)) for name, points, codes in found]


def _counting(cards: Counter[int]) -> Counter[int]:
    bits = counting(BOLOGNESE.bits(list(+cards)), cards[MOOR])
    return Counter({card: copies for card, copies in cards.items() if bits >> card & 1})


def _shown(view: View, seat: int) -> Counter[int]:
    return Counter(map(BOLOGNESE.code, view.facts["shown"][seat]))


def declaration(view: View, cards: Sequence[int] | None = None) -> Declaration:
    """The declaration of these cards and any already shown; by default, the best that the hand holds."""
    if view.phase != "declare" or view.seat is None or view.seat != view.turn:
        raise IllegalMove(Message("tarot-declare-not-now"))
    hand, shown = Counter(card.code for card in view.hand), _shown(view, view.seat)
    chosen = (_counting(hand) if cards is None else Counter(cards)) | shown
    if missing := chosen - hand:
        raise IllegalMove(Message("tarot-declare-not-held", cards=_labels(missing)))
    lines, idle = _lines(chosen), chosen - _counting(chosen)
    fault = Message("tarot-declare-idle", cards=_labels(idle)) if idle else None
    moves = [f"show {card}" for card in BOLOGNESE.texts((chosen - shown).elements())]
    return Declaration(
        BOLOGNESE.texts(chosen.elements()),
        sum(line.points for line in lines),
        lines,
        fault,
        [] if fault else [*moves, "done"],
    )


def _labels(cards: Counter[int]) -> Listing:
    return Listing(BOLOGNESE.cards[card].message for card in cards)


def _piles(view: View, tricks: int | None) -> tuple[list[Counter[int]], list[Counter[int]]]:
    """By side: the cards known to be in its pile, and others that the opponents can never have."""
    piles: list[Counter[int]] = [Counter(), Counter()]
    known = [_shown(view, seat) for seat in range(view.players)]
    if view.seat is not None:
        known[view.seat].update(card.code for card in view.hand)
    taken = 0
    for event in view.events:
        if isinstance(event, Won):
            if taken == tricks:
                break
            taken += 1
            piles[event.seat % 2].update(card for card in event.cards if card != MATTO)
        elif isinstance(event, Moved):
            verb, card = verb_of(event.move), number_of(event.move)
            if (verb == DISCARD and card != UNSEEN) or event.move == MATTO:
                piles[event.seat % 2][card] += 1
            elif verb == PLAY or verb >= BUSSO:
                known[event.seat][card] += 1
    # Nothing beats the Angel, and nothing takes the Matto.
    unbeatable = Counter([ANGEL, MATTO])
    return piles, [(known[side] + known[side + 2]) & unbeatable for side in range(2)]


def prospects(view: View, tricks: int | None = None) -> list[Prospects]:
    """By side, after so many tricks or else all so far. Each side is taken to win a trick in the end."""
    piles, safe = _piles(view, tricks)
    every = [line.name for line in _lines(_PACK) if line.cards]
    sides = []
    for side, pile in enumerate(piles):
        made, won = _lines(pile), Counter(BOLOGNESE.texts(pile.elements()))
        points = {line.name: line.points for line in made}
        rows = [
            Prospect(name, points.get(name, 0), most, cards, list((Counter(cards) & won).elements()))
            for name, most, cards in _lines(_PACK - piles[1 - side] - safe[1 - side])
            if cards
        ]
        lost = [name for name in every if name not in [row.name for row in rows]]
        sides.append(Prospects(sum(points.values()), [line for line in made if not line.cards], rows, lost))
    return sides
