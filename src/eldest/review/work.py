"""What a server's worker runs for the review page. Each call is short, so that others get their turn."""

from contextlib import suppress
from dataclasses import asdict, replace
from functools import lru_cache
from time import monotonic
from typing import Any

from eldest.engine.errors import BadOption, BadRecord
from eldest.engine.match import checked_move
from eldest.messages import Message
from eldest.records import check, examine
from eldest.records.decoding import text_of
from eldest.records.faults import Faulty
from eldest.records.reader import cards_listed
from eldest.review.deals import PlayedDeal, played_deals, record_until
from eldest.review.explaining import explain
from eldest.review.judging import judgements
from eldest.review.sharing import SharedDeal, code_for
from eldest.review.themes import theme_of

MOST_MOVES = 1500
"""In a deal that is to be stepped through."""

Source = str | list[PlayedDeal]
"""A record's text, or a match's deals."""


def verdict(record: str | bytes) -> dict[str, Any]:
    """`eldest.records.check`, and the record as text if it is text at all."""
    found = check(record)
    try:
        return found | {"record": text_of(record)}
    except Faulty:
        return found | {"record": None}


@lru_cache(maxsize=4)
def _read(record: str) -> list[PlayedDeal]:
    match, fault = examine(record, seed=0)
    if match is None:
        raise BadRecord(fault.to_dict()["message"] if fault else "That is not a record.")
    return played_deals(match)


def _as_far_as(source: Source, number: int) -> list[PlayedDeal]:
    deals = _read(source) if isinstance(source, str) else source
    wanted = [deal for deal in deals if deal.start.number <= number]
    if not wanted or wanted[-1].start.number != number:
        raise BadOption(Message("explain-no-such-deal", deal=number, deals=len(deals)))
    if len(wanted[-1].moves) > MOST_MOVES:
        raise BadOption(Message("explain-deal-too-long", most=MOST_MOVES))
    return wanted


def steps(source: Source, number: int) -> dict[str, Any]:
    return _as_far_as(source, number)[-1].steps()


def some_judgements(source: Source, number: int, seat: int, first: int, seconds: float) -> dict[str, Any]:
    """A seat's moves from the one numbered `first`: at least one, and more while there is time."""
    deal, due = _as_far_as(source, number)[-1], monotonic() + seconds
    deal.require_seat(seat)
    left = [place for place, mover in enumerate(deal.movers(), 1) if mover == seat and place >= first]
    judged = []
    for judgement in judgements(deal, set(left)):
        judged.append(asdict(judgement))
        if monotonic() >= due:
            break
    return {"judgements": judged, "next": left[len(judged)] if len(judged) < len(left) else None}


def explanation(source: Source, number: int, move: int, better: str) -> dict[str, Any]:
    """Why `better` beats the move numbered `move`."""
    played = _as_far_as(source, number)[-1]
    deal, view, made = played.choice(move)
    return explain(view, made, checked_move(deal, better), played.before(move)).to_dict()


def summary(played: PlayedDeal, seat: int, mistakes: list[int]) -> dict[str, Any]:
    """What a player's own record keeps of a finished deal."""
    played.require_seat(seat)
    themes, code = [theme_of(played.choice(number)[1]) for number in mistakes], None
    if mistakes:
        with suppress(BadOption):  # A deal too long for a code gives no puzzles.
            code = code_for(SharedDeal(played, seat, "", ("strong",) * played.setup.players))
    return {"themes": themes, "code": code}


def position(source: Source, number: int, moves: int) -> str:
    deals = _as_far_as(source, number)
    if moves > len(deals[-1].moves):
        raise BadOption(Message("explain-no-such-move", deal=number, moves=len(deals[-1].moves)))
    if isinstance(source, str):
        # Cards that were shuffled in would be known to anyone, and a table would take them as given.
        deals = [
            replace(deal, start=deal.start._replace(deck=deal.start.deck[:listed]))
            for deal, listed in zip(deals, cards_listed(source), strict=False)
        ]
    return record_until(deals, moves)
