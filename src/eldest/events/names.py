"""Entrants' names, and the players within them."""

import re
import unicodedata
from collections.abc import Iterable

from eldest.events.errors import BadEvent
from eldest.messages import Message

MOST_ENTRANTS = 512
LONGEST_NAME = 80

# A sign is surer than a word: "Puig i Serra & Vila" is two people.
_BETWEEN_PLAYERS = (r"\s*[&+/]\s*", r"\s+[-–]\s+|\s*,\s*", r"\s+(?:and|i|y|et|e|en)\s+")
_JOINERS = "\u200c\u200d"


def tidy(text: str) -> str:
    """On one line, without the unseen characters that chats and spreadsheets put in."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    seen = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(seen).split())


def checked_names(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    known, checked = {name.casefold() for name in taken}, []
    for name in map(tidy, names):
        if not name:
            raise BadEvent(Message("event-name-empty"))
        if len(name) > LONGEST_NAME:
            raise BadEvent(Message("event-name-long", name=f"{name[:30]}…", most=LONGEST_NAME))
        if name.casefold() in known:
            raise BadEvent(Message("event-name-twice", name=name))
        known.add(name.casefold())
        checked.append(name)
        if len(known) > MOST_ENTRANTS:
            raise BadEvent(Message("event-too-many-entrants", most=MOST_ENTRANTS))
    return checked


def _players(name: str, count: int, longest: int) -> list[str]:
    for pattern in _BETWEEN_PLAYERS:
        if len(parts := re.split(pattern, name)) == count and all(parts):
            return [part[:longest].strip() for part in parts]
    if count == 1:
        return [name[:longest].strip()]
    return [f"{name[: longest - 2].strip()} {number}" for number in range(1, count + 1)]


def players_by_seat(sides: Iterable[str], players: int, longest: int) -> list[str]:
    """A different name for each seat: "Ann & Cass" are two players, and "Red Lion" has "Red Lion 1" and 2."""
    by_side = [_players(name, players // 2, longest) for name in sides]
    names: list[str] = []
    for seat in range(players):
        name = by_side[seat % 2][seat // 2]
        number = 1
        while name in names:
            number += 1
            name = f"{by_side[seat % 2][seat // 2][: longest - 2].strip()} {number}"
        names.append(name)
    return names
