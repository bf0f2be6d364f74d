"""The expert's belief, as a pull on the hidden cards of a sampler."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.model.expert import Opinion
from eldest.bots.model.network import odds
from eldest.bots.model.picture import Picture
from eldest.bots.model.plays import place_of
from eldest.bots.model.rows import NO_HAND, PLACES
from eldest.engine.arrangement import HOLDERS, Arrangement
from eldest.engine.bits import has

_LEAST_ODDS: Final = 1000
"""People do the unexpected, so no card is ruled out of a hand that the rules allow it."""


def pull_on(hidden: Arrangement, opinion: Opinion, picture: Picture) -> vec[float]:
    """`opinion` is of the picture last drawn."""
    deal, order = picture.deal, picture.memory.order
    by_row = [opinion.places(row) for row in range(opinion.suits)]
    places, pull = vec[i64]([NO_HAND] * HOLDERS), vec[float]([0.0] * (hidden.size * HOLDERS))
    for seat in range(deal.players):
        places[seat] = place_of((seat + deal.players - deal.turn) % deal.players, deal.players)
    for token in range(hidden.size):
        card, holders = hidden.card[token], hidden.holders_for(token)
        ratings, at = by_row[picture.rows[order.suit[card]]], order.depth[card] * PLACES
        top: i64 = -1 << 40
        for holder in range(HOLDERS):
            top = max(top, ratings[at + places[holder]]) if has(holders, holder) else top
        for holder in range(HOLDERS):
            if has(holders, holder):
                pull[token * HOLDERS + holder] = float(odds(top - ratings[at + places[holder]]) + _LEAST_ODDS)
    return pull
