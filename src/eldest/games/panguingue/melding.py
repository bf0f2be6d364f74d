"""Melding as a person says it: the new meld or the cards to lay off, where the move names the whole table."""

import re
from collections import Counter
from functools import cache

from eldest.engine.cards import Pack
from eldest.engine.errors import IllegalMove
from eldest.engine.match import Match
from eldest.engine.moves import Move
from eldest.engine.typed.words import EVERY_LANGUAGE, fold, listed_in
from eldest.engine.view import View
from eldest.games.panguingue import wording
from eldest.games.panguingue.finder import MELD
from eldest.games.panguingue.melds import cards_of, fits_of, meld_of, melds_of, merit
from eldest.messages import Message


def _any_of(*ids: str) -> str:
    phrases = {phrase for id in ids for phrase in listed_in(id, EVERY_LANGUAGE)}
    return "|".join(
        phrase.replace(" ", r"\W*") for phrase in sorted(phrases, key=lambda each: (-len(each), each))
    )


@cache
def _line() -> re.Pattern[str]:
    meld, discard = _any_of("panguingue-typed-meld"), _any_of("typed-move-discard")
    return re.compile(
        rf"(?P<before>.*?)[\s,;]*\b(?:{meld})\b(?P<cards>.*?)[\s,;]*(?P<after>\b(?:discard|{discard})\b.*)?"
    )


Melds = list[list[int]]


def parts(view: View, line: str) -> tuple[str, str, str] | None:
    """In a line with a meld: the moves before it, its cards, and the moves after it."""
    if found := _line().fullmatch(fold(line).strip()):
        return found["before"], found["cards"], found["after"] or ""
    try:
        listed = sum(map(len, wording.read_melds(view.setup.pack, line)))
    except IllegalMove:
        return None
    return ("", line, "") if listed > 1 or (listed and view.facts["taken"]) else None


def _tables(view: View) -> dict[Move, Melds]:
    return {m: [cards_of(meld) for meld in melds_of(m.code - MELD)] for m in view.legal if m.verb == "meld"}


def _laid(view: View) -> Melds:
    assert view.seat is not None
    return [view.setup.pack.codes(" ".join(meld["cards"])) for meld in view.facts["melds"][view.seat]]


def _cards(melds: Melds) -> Counter[int]:
    return Counter(card for meld in melds for card in meld)


def _best(tables: dict[Move, Melds], laid: Melds) -> Move:
    return max(tables, key=lambda move: merit(move.code - MELD, laid))


def whole_table(match: Match, text: str) -> Move:
    """The legal move that some cards mean. Raises `IllegalMove`, with the rule, if there is none."""
    view = match.view(match.turn)
    pack, tables, laid = view.setup.pack, _tables(view), _laid(view)
    named = [sorted(cards) for cards in wording.read_melds(pack, text)]
    if not named and tables:
        return _best(tables, laid)
    if not named:
        raise IllegalMove(Message("panguingue-cli-nothing-to-meld", task=view.task))
    as_named = {move: table for move, table in tables.items() if all(cards in table for cards in named)}
    all_new = {move: table for move, table in tables.items() if _cards(table) == _cards(laid + named)}
    reshaped = {move: t for move, t in as_named.items() if _cards(t) == _cards(laid) | _cards(named)}
    for meant in (
        {move: table for move, table in as_named.items() if sorted(table) == sorted(named)},
        {move: table for move, table in as_named.items() if move in all_new},
        reshaped,
        all_new,
    ):
        if meant:
            return _best(meant, laid)
    return match.check(
        "meld " + " / ".join(" ".join(pack.texts(cards)) for cards in _as_said(pack, laid, named))
    )


def _as_said(pack: Pack, laid: Melds, named: Melds) -> Melds:
    """The table taken word for word, so that the engine can say what is wrong with it."""
    table = [list(meld) for meld in laid]
    for cards in named:
        if len(cards) >= 3:
            table = [meld for meld in table if not Counter(meld) <= Counter(cards)] + [cards]
            continue
        for card in cards:
            home = next(
                (meld for meld in table if meld_of(meld) and fits_of(meld_of(meld)) >> card & 1), None
            )
            if home is None:
                raise IllegalMove(Message("panguingue-cli-fits-none", card=pack.cards[card].message))
            home.append(card)
    return table


def additions(view: View) -> list[str]:
    """What the legal `meld` moves would add to the table, each as it can be typed, the most cards first."""
    pack, laid = view.setup.pack, _laid(view)
    added: dict[object, str] = {}
    for table in sorted(_tables(view).values(), key=lambda table: (-_cards(table).total(), len(table))):
        left, groups = _cards(laid), []
        for meld in sorted(table, key=lambda meld: meld not in laid):
            groups.append(sorted((Counter(meld) - left).elements()))
            left -= Counter(meld)
        text = " / ".join(" ".join(pack.texts(cards)) for cards in sorted(groups) if cards)
        added.setdefault(frozenset(_cards(groups).items()), text)
    return list(added.values())
