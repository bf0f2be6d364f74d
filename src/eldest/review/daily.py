"""Today's deals: what makes them, and the bots' replies, the same on every device."""

import hashlib
from collections.abc import Sequence
from time import monotonic
from typing import Any

import eldest
from eldest.engine.match import Match, new_match
from eldest.engine.registry import find
from eldest.engine.view import View
from eldest.review.deals import played_deals

DEALS = 3
PLAYOUTS = 400


def _number_from(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:7], "big")


def seed_for(game: str, day: str) -> int:
    return _number_from(f"daily {game} {day}")


def match_for(game: str, day: str) -> Match:
    found = find(game)
    return new_match(found.setup(None, found.page_options), seed_for(found.name, day))


def steady_move(view: View, bot: str) -> str:
    """It follows from the view alone: not from the clock, and not from any hidden card."""
    return str(eldest.bot(bot, seed=_number_from(view.key()), iterations=PLAYOUTS).choose(view))


def par(game: str, day: str, seat: int, so_far: Sequence[str], seconds: float) -> dict[str, Any]:
    """The strong bot plays every seat, on from the moves so far, for about that long."""
    match, moves, due = match_for(game, day), list(so_far), monotonic() + seconds
    for move in moves:
        match.play(move)
    while not match.is_over and match.deal_number <= DEALS:
        if len(moves) > len(so_far) and monotonic() >= due:
            return {"moves": moves, "deals": None}
        moves.append(match.play(steady_move(match.view(match.turn).brief(), "strong")).text)
    return {
        "moves": moves,
        "deals": [deal.score(seat) for deal in played_deals(match, finished=True)[:DEALS]],
    }
