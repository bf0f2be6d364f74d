"""From a record's text to a match."""

import tomllib
from typing import Any

from eldest.engine import registry
from eldest.engine.deal import NOBODY
from eldest.engine.errors import BadRecord, EldestError
from eldest.engine.game import Setup
from eldest.engine.history import Past, following, replay
from eldest.engine.match import Match, checked_move, first_start
from eldest.engine.secret import secret_from, shuffled


def _deck(setup: Setup, secret: bytes, number: int, listed: dict[str, Any]) -> tuple[tuple[int, ...], int]:
    """The deck, with any unlisted cards shuffled in at the bottom, and how many cards were listed."""
    cards = [card for text in (*listed["hands"], listed.get("stock", "")) for card in setup.pack.read(text)]
    rest = list(setup.pack.deck)
    for card in cards:
        rest.remove(card)
    return (*cards, *shuffled(secret, number, rest)), len(cards)


def read_record(text: str | bytes, seed: int | None = None) -> Match:
    data = tomllib.loads(text if isinstance(text, str) else text.decode())
    setup = registry.find(data["game"]).setup(data.get("players"), data.get("options"))
    secret = secret_from(seed)
    start, past = first_start(setup, secret, data.get("scores")), None
    deal, moves = setup.new_deal(), list[int]()
    for number, listed in enumerate(data.get("deal", []), 1):
        deck, known = _deck(setup, secret, number, listed)
        if number == 1:
            start = start._replace(deck=deck, dealer=listed.get("dealer", start.dealer))
        elif deal.turn != NOBODY or deal.winners:
            raise BadRecord(f"Deal {number} cannot follow the one before it.")
        else:
            past, start = Past(past, start, tuple(moves)), following(deal, deck)
        replay(deal, start, ())
        moves = []
        for place, move in enumerate(listed.get("moves", []), 1):
            try:
                seen = deal.drawn
                moves.append(checked_move(deal, move).code)
                deal.apply(moves[-1])
                if max(seen, deal.needed) > known:
                    raise BadRecord("It needs a card that the stock does not list.")
            except EldestError as error:
                raise BadRecord(f"deal {number}, move {place}: {error}") from None
    match = Match(setup, secret, start, moves, past)
    match.names, match.title, match.date = data.get("names"), data.get("title"), data.get("date")
    return match
