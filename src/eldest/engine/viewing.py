"""Putting a seat's `View` together from the events that it has seen."""

from eldest.engine.bits import has
from eldest.engine.deal import NOBODY, Deal
from eldest.engine.history import Past, Start
from eldest.engine.knowledge import held_cards
from eldest.engine.view import View


def view_of(deal: Deal, seat: int | None, start: Start, past: Past | None) -> View:
    """A seat's view of a deal that has a log. Once the deal is over, all of it is public."""
    assert deal.log is not None
    over, cards = deal.turn == NOBODY, deal.pack.cards
    events = deal.log.seen_by(seat, over)
    held = [] if seat is None else held_cards(events, seat)
    hand = sorted([deal.sort_key(card) * 256 + card for card in held])
    legal = deal.legal_moves().to_list() if seat == deal.turn else []
    return View(
        seat,
        None if over else deal.turn,
        deal.decision.name,
        tuple([cards[key % 256] for key in hand]),
        tuple([deal.held(other) for other in range(deal.players)]),
        tuple([deal.scores[deal.side(other)] for other in range(deal.players)]),
        tuple([other for other in range(deal.players) if has(deal.winners, deal.side(other))]),
        deal.setup,
        start if over else Start(start.number, start.dealer, start.scores, start.carry, ()),
        events,
        deal.decision.task,
        deal.decision.control,
        deal.facts(),
        tuple([deal.move(code) for code in legal]),
        past,
    )
